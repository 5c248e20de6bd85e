"""Keeping the last matches whole, within the room that they may take."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from spades.app.model.past import PastMatch
from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest
from spades.app.saves.records import read_sitting, write_sitting
from spades.app.text.names import full_title
from spades.core.errors import SpadesError
from spades.fields import compact_json

MATCHES_KEPT = 20
CHARACTERS_KEPT = 400_000
"""Of the five million that browsers allow a site."""


def opened(past: PastMatch) -> Contest:
    """A resigned match comes back with its finished hands alone, and is not `over`."""
    return _replayed(compact_json(past.record))


@lru_cache(maxsize=1)
def _replayed(record: str) -> Contest:
    """Par, the recap and Show me each send a run of commands about one match."""
    if not isinstance(match := read_sitting(json.loads(record)), Contest):
        raise SpadesError("it is not a whole match")
    return match


def is_damaged(past: PastMatch) -> bool:
    """A past match is not replayed at the start, so a damaged one can be stored, and exported."""
    try:
        opened(past)
    except SpadesError:
        return True
    return False


def kept_ids(profile: Profile) -> set[str]:
    """The matches whose hands can still be opened: the past ones, and those under way."""
    return {*(it.id for it in profile.past), *(it.id for it in profile.under_way(Contest))}


def kept_match(profile: Profile, match: str) -> Contest:
    for under_way in profile.under_way(Contest):
        if under_way.id == match:
            return under_way
    for past in profile.past:
        if past.id == match:
            return opened(past)
    raise SpadesError("that match is no longer kept")


def sound_match(profile: Profile, match: str) -> Contest | None:
    """For work that goes through many matches, which one that is damaged or gone must not stop."""
    try:
        return kept_match(profile, match)
    except SpadesError:
        return None


def with_past(profile: Profile, match: Contest) -> Profile:
    """With a match that has just ended. It takes the oldest's place, even if an import brought more."""
    if not match.hands_over:
        return profile
    match = replace(match, match=match.match._replace(hands=match.finished_hands))
    scores = match.hand.standing.scores
    past = PastMatch(match.id, full_title(match), profile.today, scores, write_sitting(match))
    latest = latest_first(profile, (past, *profile.past))
    return profile._replace(past=within_room(latest[: max(MATCHES_KEPT, len(profile.past))]))


def latest_first(profile: Profile, matches: Iterable[PastMatch]) -> tuple[PastMatch, ...]:
    """One copy of each match. The ledger gives their order, and leaves out any that is under way again."""
    entries, copies = profile.ledger.entries, defaultdict(list)
    for it in matches:
        copies[it.id].append(it)
    ended = [_best_of(copies[match]) for match in copies if match not in entries or entries[match].ended]
    ended.sort(key=lambda it: (entries[it.id].order if it.id in entries else 0, it.day, it.id), reverse=True)
    return tuple(ended)


def within_room(latest: tuple[PastMatch, ...]) -> tuple[PastMatch, ...]:
    sizes = accumulate(len(compact_json(it.record)) + len(it.title) for it in latest)
    return tuple(it for it, size in zip(latest, sizes, strict=True) if size <= CHARACTERS_KEPT)


def _best_of(copies: list[PastMatch]) -> PastMatch:
    """As in the ledger, a win stands over a loss, and either over a resignation."""
    first = copies[0]
    return first if all(it == first for it in copies) else max(copies, key=_progress)


def _progress(past: PastMatch) -> tuple[object, ...]:
    try:
        match = opened(past)
    except SpadesError:
        # A sound copy must win over a damaged one.
        return ()
    return match.won, match.over, match.hands_over, -past.hands_without_par, past.scores, past.day
