"""The stored form of each part of the profile, as docs/saves.md describes it, and its localStorage key.

A save that can't be read is set aside, never thrown away.
"""

from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias, TypedDict

from spades.app.game import RUNGS, SAVED_KINDS
from spades.app.profile import Days, Profile, Progress, Stats, Tally
from spades.app.saves.records import NewerSaveError, check_version, read_game, read_rules, write_game
from spades.app.settings import SETTING_READERS, FreeTable, Settings
from spades.core.errors import SpadesError
from spades.core.house import choices_of
from spades.fields import (
    Json,
    compact_json,
    day,
    field,
    keyed,
    listed,
    one_of,
    optional,
    parse_json,
    record,
    text,
    whole,
)


class Format(NamedTuple):
    label: str
    read: Callable[[Json], Any]
    write: Callable[[Any], Json]
    version: int = 1

    def load(self, value: object) -> object:
        data = record(value)
        check_version(data, self.version)
        return self.read(data)

    def dump(self, part: object) -> Json:
        return {"version": self.version, **self.write(part)}

    def stored(self, part: object) -> str | None:
        """None for a match that is not there."""
        return None if part is None else compact_json(self.dump(part))


def _read_progress(data: Json) -> Progress:
    levels = listed(one_of(RUNGS))
    return Progress(
        frozenset(field(data, "won", levels)),
        frozenset(field(data, "stars", levels)),
        frozenset(field(data, "taught", listed(text))),
        field(data, "lastPlayed", optional(one_of(SAVED_KINDS))),
    )


def _write_progress(progress: Progress) -> Json:
    return {
        "won": sorted(progress.won),
        "stars": sorted(progress.stars),
        "taught": sorted(progress.taught),
        "lastPlayed": progress.last_played,
    }


def read_free_table(value: object) -> FreeTable:
    data, level = record(value), one_of(RUNGS)
    return FreeTable(
        field(data, "rivals", level), field(data, "ace", level), field(data, "rules", read_rules)
    )


class FreeTableView(TypedDict):
    rivals: int
    ace: int
    rules: dict[str, str]


def write_free_table(table: FreeTable) -> FreeTableView:
    return {"rivals": table.rivals, "ace": table.ace, "rules": choices_of(table.rules)}


def _read_settings(data: Json) -> Settings:
    # A setting that is absent keeps its default, so that adding one needs no new version.
    chosen = {name: field(data, name, read) for name, read in SETTING_READERS.items() if name in data}
    return Settings(Settings().chosen | chosen, field(data, "freeTable", read_free_table))


def _write_settings(settings: Settings) -> Json:
    return settings.chosen | {"freeTable": write_free_table(settings.free_table)}


def _read_tally(value: object) -> Tally:
    return Tally(*(field(record(value), name, whole()) for name in Tally._fields))


def _read_stats(data: Json) -> Stats:
    pairs = keyed(listed(whole(0), 2))
    return Stats(
        field(data, "total", _read_tally),
        field(data, "trend", listed(_read_tally)),
        field(data, "matches", pairs),
        field(data, "mistakes", pairs),
    )


def _write_stats(stats: Stats) -> Json:
    return {
        "total": stats.total._asdict(),
        "trend": [block._asdict() for block in stats.trend],
        "matches": dict(stats.matches),
        "mistakes": dict(stats.mistakes),
    }


def _read_days(data: Json) -> Days:
    return {day(name): gaps for name, gaps in field(data, "gaps", keyed(listed(whole()))).items()}


def _write_days(days: Days) -> Json:
    return {"gaps": {played.isoformat(): gaps for played, gaps in sorted(days.items())}}


# By the profile's field names. Progress comes before the matches, so a win is stored before its match goes.
FORMATS = {
    "progress": Format("ladder progress", _read_progress, _write_progress),
    "settings": Format("settings", _read_settings, _write_settings),
    "stats": Format("statistics", _read_stats, _write_stats),
    "days": Format("daily results", _read_days, _write_days),
    "ladder": Format("ladder match", partial(read_game, "ladder"), write_game),
    "free": Format("free-play match", partial(read_game, "free"), write_game),
    "daily": Format("daily deal", partial(read_game, "daily"), write_game),
}

Writes: TypeAlias = dict[str, str | None]
"""In the order to be made. None removes a key."""


class Loaded(NamedTuple):
    profile: Profile
    writes: Writes
    notices: list[str]


def load_profile(stored: Mapping[str, str]) -> Loaded:
    profile = Profile()
    writes: Writes = {}
    notices = []
    for name, form in FORMATS.items():
        if (saved := stored.get(_key(name))) is None:
            continue
        try:
            profile = profile.with_part(name, form.load(parse_json(saved)))
        except SpadesError as error:
            # Named by its content, so that one copy never overwrites another.
            copy = _key(f"kept:{name}:{sha256(saved.encode(errors='replace')).hexdigest()[:8]}")
            writes[copy] = saved
            # A newer save stays where the newer release will look for it, until play replaces it.
            if not isinstance(error, NewerSaveError):
                writes[_key(name)] = None
            notices.append(
                f"Your {form.label} could not be opened: {error}. A copy is kept in this browser as {copy}."
            )
    return Loaded(profile, writes, notices)


def changes(old: Profile, new: Profile) -> Writes:
    writes: Writes = {}
    for name, form in FORMATS.items():
        if (part := getattr(new, name)) != getattr(old, name):
            writes[_key(name)] = form.stored(part)
    return writes


def _key(name: str) -> str:
    return f"spades:{name}"
