"""The parts in which the profile is stored and exported, as docs/saves.md describes them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from spades.app.game import FIRST_LADDER, RUNGS, SAVED_KINDS, Game
from spades.app.ledger import Ledger
from spades.app.old_stats import OldStats, distinct
from spades.app.profile import Day, Days, Ladder, PastMatch, Profile, Rung
from spades.app.saves.records import (
    NEWEST,
    check_version,
    read_free_table,
    read_game,
    version_for,
    write_free_table,
    write_game,
)
from spades.app.saves.tallies import read_ledger, read_old_stats, write_ledger, write_old_stats
from spades.app.settings import SETTING_READERS, FreeTable, Settings
from spades.fields import Json, day, field, keyed, listed, one_of, optional, record, text, whole


class Format(NamedTuple):
    label: str
    read: Callable[[Profile, Json], Profile]
    write: Callable[[Any], Json]
    newest: int = 1
    """The highest version that is understood."""

    def load(self, profile: Profile, value: object) -> Profile:
        data = record(value)
        check_version(data, self.newest)
        return self.read(profile, data)

    def dump(self, part: object) -> Json:
        return {"version": 1, **self.write(part)}


def parts_of(profile: Profile) -> dict[str, Any]:
    """By name, leaving out the newer parts while they are empty."""
    progress, resumed = profile.progress, profile.resumed
    others = {name: progress.ladder(name) for name, _ in sorted(progress.won) if name != FIRST_LADDER}
    newer = {
        "ladders": others,
        "tables": profile.tables,
        "ledger": (profile.ledger, profile.old_stats)
        if profile.ledger.entries or profile.old_stats
        else None,
        "past": profile.past,
    }
    return {
        "progress": (progress.ladder(FIRST_LADDER), progress.taught, resumed and (resumed.kind, resumed.id)),
        "settings": profile.settings,
        "stats": profile.old_stats[0] if profile.old_stats else OldStats(),
        "days": profile.days,
        **{name: part for name, part in newer.items() if part},
        **_named_matches(profile.matches),
    }


def _named_matches(matches: Iterable[Game]) -> dict[str, Game]:
    """One match of each kind lies where the first release looks for it."""
    named: dict[str, Game] = {}
    for game in matches:
        first = game.kind not in named and not game.over and game.ladder in (None, FIRST_LADDER)
        named[game.kind if first else f"match:{game.id}"] = game
    return named


def in_reading_order(names: Iterable[str]) -> list[str]:
    """Those of `names` that are parts."""
    return [name for kind in FORMATS for name in sorted(names) if _kind_of(name) == kind]


def format_of(name: str) -> Format:
    return FORMATS[_kind_of(name)]


def _kind_of(name: str) -> str:
    return "match:" if name.startswith("match:") else name


def _with_ladders(profile: Profile, ladders: Mapping[str, Json]) -> Profile:
    def rungs(which: str) -> set[Rung]:
        levels = listed(one_of(RUNGS))
        return {(name, level) for name, data in ladders.items() for level in field(data, which, levels)}

    progress = profile.progress
    won, stars = progress.won | rungs("won"), progress.stars | rungs("stars")
    return profile._replace(progress=progress._replace(won=won, stars=stars))


def _write_ladder(ladder: Ladder) -> Json:
    return {"won": sorted(ladder.won), "stars": sorted(ladder.stars)}


def _read_progress(profile: Profile, data: Json) -> Profile:
    progress = _with_ladders(profile, {FIRST_LADDER: data}).progress._replace(
        taught=frozenset(field(data, "taught", listed(text))),
        last_played=field(data, "lastPlayed", optional(one_of(SAVED_KINDS))),
    )
    matches = sorted(profile.matches, key=lambda game: game.id != data.get("lastMatch"))
    return profile._replace(progress=progress, matches=tuple(matches))


def _write_progress(part: tuple[Ladder, frozenset[str], tuple[str, str] | None]) -> Json:
    ladder, taught, resumed = part
    kind, match = resumed or (None, None)
    return _write_ladder(ladder) | {"taught": sorted(taught), "lastPlayed": kind, "lastMatch": match}


def _read_ladders(profile: Profile, data: Json) -> Profile:
    return _with_ladders(profile, field(data, "games", keyed(record)))


def _write_ladders(ladders: Mapping[str, Ladder]) -> Json:
    return {"version": 2, "games": {name: _write_ladder(ladder) for name, ladder in ladders.items()}}


def _read_settings(profile: Profile, data: Json) -> Profile:
    # A setting that is absent keeps its default, so that adding one needs no new version.
    chosen = {name: field(data, name, read) for name, read in SETTING_READERS.items() if name in data}
    settings = Settings(Settings().chosen | chosen, field(data, "freeTable", read_free_table))
    return profile._replace(settings=settings)


def _write_settings(settings: Settings) -> Json:
    table = settings.free_table
    return {"version": version_for(table.rules), **settings.chosen, "freeTable": write_free_table(table)}


def _read_tables(profile: Profile, data: Json) -> Profile:
    return profile._replace(tables=field(data, "named", keyed(read_free_table)))


def _write_tables(tables: Mapping[str, FreeTable]) -> Json:
    named = {name: write_free_table(table) for name, table in tables.items()}
    return {"version": max(version_for(table.rules) for table in tables.values()), "named": named}


def _read_stats(profile: Profile, data: Json) -> Profile:
    return profile._replace(old_stats=distinct([read_old_stats(data)]))


def _read_ledger(profile: Profile, data: Json) -> Profile:
    old_stats = distinct((*field(data, "old", listed(read_old_stats)), *profile.old_stats))
    return profile._replace(ledger=read_ledger(data), old_stats=old_stats)


def _write_ledger(part: tuple[Ledger, tuple[OldStats, ...]]) -> Json:
    ledger, old_stats = part
    return write_ledger(ledger) | {"old": [*map(write_old_stats, old_stats)]}


def _read_days(profile: Profile, data: Json) -> Profile:
    by_day = keyed(listed(whole()))
    gaps, costs = field(data, "gaps", by_day), field(data, "costs", optional(by_day)) or {}
    return profile._replace(days={day(name): Day(gaps[name], costs.get(name, ())) for name in gaps})


def _write_days(days: Days) -> Json:
    named = {played.isoformat(): days[played] for played in sorted(days)}
    costs = {name: result.costs for name, result in named.items() if result.costs}
    return {"gaps": {name: result.gaps for name, result in named.items()}, "costs": costs}


def _read_past(profile: Profile, data: Json) -> Profile:
    def match(value: object) -> PastMatch:
        data = record(value)
        kept = field(data, "record", record)
        field(kept, "version", whole(1))
        field(kept, "hands", listed(record))
        facts = field(data, "title", text), field(data, "day", day), field(data, "scores", listed(whole()))
        return PastMatch(field(kept, "id", text), *facts, kept)

    return profile._replace(past=field(data, "matches", listed(match)))


def _write_past(past: tuple[PastMatch, ...]) -> Json:
    return {
        "version": max(it.record["version"] for it in past),
        "matches": [
            {"title": it.title, "day": it.day.isoformat(), "scores": it.scores, "record": it.record}
            for it in past
        ],
    }


def _match_format(label: str, kind: str | None = None) -> Format:
    def read(profile: Profile, data: Json) -> Profile:
        game = read_game(data | {"kind": kind} if kind else data)
        if "id" not in data:
            profile, game = _adopted(profile, game)
        others = (other for other in profile.matches if other.id != game.id)
        return profile._replace(matches=(*others, game))

    return Format(label, read, write_game, newest=NEWEST)


def _adopted(profile: Profile, game: Game) -> tuple[Profile, Game]:
    """A match that the first release stored. Its finished hands are in that release's statistics."""
    game = game._replace(counted=game.day not in profile.days)
    if game.begun and game.counted:
        noted = (it._replace(under_way={**it.under_way, game.id: game.table}) for it in profile.old_stats)
        profile = profile._replace(old_stats=tuple(noted))
    return profile, game


# In the order of reading: some parts are understood in the light of those above them.
FORMATS = {
    "stats": Format("earlier statistics", _read_stats, write_old_stats),
    "days": Format("daily results", _read_days, _write_days),
    "ladder": _match_format("ladder match", "ladder"),
    "free": _match_format("free-play match", "free"),
    "daily": _match_format("daily deal", "daily"),
    "match:": _match_format("match"),
    "progress": Format("ladder progress", _read_progress, _write_progress),
    "ladders": Format("other games’ ladders", _read_ladders, _write_ladders, newest=2),
    "settings": Format("settings", _read_settings, _write_settings, newest=NEWEST),
    "tables": Format("saved tables", _read_tables, _write_tables, newest=NEWEST),
    "ledger": Format("statistics", _read_ledger, _write_ledger),
    "past": Format("past matches", _read_past, _write_past, newest=NEWEST),
}
