"""The last matches, kept whole so that they can be opened again."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate

from spades.app.game import FIRST_LADDER, Game
from spades.app.profile import PastMatch, Profile
from spades.app.saves.records import read_game, write_game
from spades.core.errors import SpadesError
from spades.core.house import GAMES
from spades.fields import compact_json

MATCHES_KEPT = 20
CHARACTERS_KEPT = 400_000
"""Of the five million that browsers allow a site."""


def past_game(profile: Profile, match: str) -> Game:
    """A resigned match comes back with its finished hands alone, and is not `over`."""
    for past in profile.past:
        if past.id == match:
            return read_game(past.record)
    raise SpadesError("that match is no longer kept")


def with_past(profile: Profile, game: Game) -> Profile:
    """With a match that has just ended."""
    if not game.hands_over:
        return profile
    game = game._replace(match=game.match._replace(hands=game.match.hands[: game.hands_over]))
    past = PastMatch(game.id, _title(game), profile.today, game.hand.standing.scores, write_game(game))
    return keeping_latest(profile, (past, *profile.past))


def _title(game: Game) -> str:
    named = game.ladder and game.ladder != FIRST_LADDER
    return f"{GAMES[str(game.ladder)].title}, {game.title.lower()}" if named else game.title


def keeping_latest(profile: Profile, matches: Iterable[PastMatch]) -> Profile:
    """One copy of each match. The ledger says which have ended."""
    entries = profile.ledger.entries
    copies = defaultdict(list)
    for it in matches:
        copies[it.id].append(it)
    ended = [match for match in reversed([*entries]) if match in copies and entries[match].result]
    latest = [_best_of(copies[match]) for match in ended[:MATCHES_KEPT]]
    sizes = accumulate(len(compact_json(it.record)) for it in latest)
    kept = (it for it, size in zip(latest, sizes, strict=True) if size <= CHARACTERS_KEPT)
    return profile._replace(past=tuple(kept))


def hands_without_par(past: PastMatch) -> int:
    return sum(hand.get("par") is None for hand in past.record["hands"])


def _best_of(copies: list[PastMatch]) -> PastMatch:
    """As in the ledger, a win stands over a loss, and either over a resignation."""
    first = copies[0]
    return first if all(it == first for it in copies) else max(copies, key=_progress)


def _progress(past: PastMatch) -> tuple[object, ...]:
    try:
        game = read_game(past.record)
    except SpadesError:
        return ()
    return game.won, game.over, len(past.record["hands"]), -hands_without_par(past), past.scores, past.day
