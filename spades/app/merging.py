"""Joining another device's profile to this one's, in any order and any number of times."""

from collections.abc import Mapping
from itertools import count

from spades.app.game import Game
from spades.app.old_stats import distinct, ended_matches
from spades.app.past import keeping_latest
from spades.app.profile import Profile, Progress
from spades.app.settings import FreeTable, Settings


def merged(ours: Profile, theirs: Profile) -> Profile:
    unused = ours.settings == Settings() and not (ours.progress.won or ours.total["hands"])
    profile = ours._replace(
        progress=Progress(
            ours.progress.won | theirs.progress.won,
            ours.progress.stars | theirs.progress.stars,
            ours.progress.taught | theirs.progress.taught,
            ours.progress.last_played,
        ),
        settings=theirs.settings if unused else ours.settings,
        tables=_tables(ours.tables, theirs.tables),
        ledger=ours.ledger.joined(theirs.ledger),
        old_stats=distinct((*ours.old_stats, *theirs.old_stats)),
    )
    for day, result in theirs.days.items():
        profile = profile.with_day(day, result)
    for game in theirs.under_way:
        if game.begun and game.counted and not _has_ended(profile, game):
            profile = _with_copy(profile, game)
    for game in profile.under_way:
        if _has_ended(profile, game):
            profile = profile.without(game)
    return keeping_latest(profile, (*theirs.past, *ours.past))


def _with_copy(profile: Profile, game: Game) -> Profile:
    """Of one match, the copy that is further along. A different match waits behind the one begun here."""
    if any(own.id == game.id for own in profile.matches):
        further = (max(own, game, key=_progress) if own.id == game.id else own for own in profile.matches)
        return profile._replace(matches=tuple(further))
    tried = (own.day for own in profile.under_way if own.counted and own.begun)
    if game.day and game.day in (*profile.days, *tried):
        return profile
    if (own := profile.in_place_of(game)) and not own.begun:
        profile = profile.without(own)
    return profile._replace(matches=(*profile.matches, game))


def _has_ended(profile: Profile, game: Game) -> bool:
    if game.id in profile.ledger.entries:
        return profile.ledger.ends(game.id, game.hands_over)
    return game.id in ended_matches(profile.old_stats)


def _progress(game: Game) -> tuple[int, ...]:
    return game.over, len(game.match.hands), len(game.hand.moves)


def _tables(ours: Mapping[str, FreeTable], theirs: Mapping[str, FreeTable]) -> dict[str, FreeTable]:
    """Where one name stands for two tables, theirs is numbered."""
    tables = {**ours}
    for name, table in theirs.items():
        if name not in tables or table not in tables.values():
            names = (name if number == 1 else f"{name} ({number})" for number in count(1))
            tables[next(free for free in names if free not in tables)] = table
    return tables
