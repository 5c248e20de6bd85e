"""The profile, divided into the parts in which it is stored and exported. docs/saves.md describes them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from spades.app.model.levels import ALL_LEVELS
from spades.app.model.past import PastMatch
from spades.app.model.preset import Preset
from spades.app.model.profile import Profile
from spades.app.model.progress import Progress, Rung
from spades.app.model.settings import SETTING_READERS, Settings
from spades.app.model.sitting import Saved
from spades.app.saves import statistics
from spades.app.saves.draft import read_draft, write_draft
from spades.app.saves.records import read_preset, read_sitting, write_preset, write_sitting
from spades.app.saves.setup import read_setup, write_setup
from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.fields import Json, day, field, keyed, listed, one_of, optional, record, whole, word

MATCH = "match:"
"""Begins the name of each sitting's part, before its id."""


class Queue(NamedTuple):
    """The sittings' ids, the last played first, and the one that opening the page returns to."""

    order: tuple[str, ...] = ()
    reopens: str | None = None


def parts_of(profile: Profile) -> dict[str, Any]:
    """By name. A part that is still as it began is left out."""
    parts, unused = _fixed_parts(profile), _fixed_parts(Profile())
    used = {name: part for name, part in parts.items() if part != unused[name]}
    return used | {MATCH + sitting.id: sitting for sitting in profile.sittings}


def _fixed_parts(profile: Profile) -> dict[str, Any]:
    return {
        "progress": profile.progress,
        "settings": profile.settings,
        "presets": profile.presets,
        "lastPreset": profile.draft,
        "setup": profile.setup,
        "ledger": profile.ledger,
        "totals": profile.totals,
        "days": profile.days,
        "past": profile.past,
        "queue": Queue(tuple(it.id for it in profile.sittings), profile.reopens),
    }


def profile_of(parts: dict[str, Any]) -> Profile:
    """The reverse of `parts_of`."""
    parts = _fixed_parts(Profile()) | parts
    queue: Queue = parts["queue"]
    places = {match: place for place, match in enumerate(queue.order)}
    sittings: list[Saved] = [part for name, part in parts.items() if name.startswith(MATCH)]
    return Profile(
        progress=parts["progress"],
        settings=parts["settings"],
        presets=parts["presets"],
        draft=parts["lastPreset"],
        setup=parts["setup"],
        ledger=parts["ledger"],
        totals=parts["totals"],
        days=parts["days"],
        past=parts["past"],
        sittings=tuple(sorted(sittings, key=lambda it: (places.get(it.id, len(places)), it.id))),
        reopens=queue.reopens if any(it.id == queue.reopens for it in sittings) else None,
    )


def read_part(name: str, value: object) -> object:
    if name.startswith(MATCH):
        sitting = read_sitting(value)
        if name != MATCH + sitting.id:
            raise SpadesError("it lies under another match's name")
        return sitting
    return _FORMATS[one_of(_FORMATS)(name)].read(record(value))


def write_part(name: str, part: Any) -> object:  # noqa: ANN401
    return write_sitting(part) if name.startswith(MATCH) else _FORMATS[name].write(part)


def _read_progress(data: Json) -> Progress:
    def rungs(value: object) -> frozenset[Rung]:
        ladders = keyed(listed(one_of(ALL_LEVELS)))(value)
        return frozenset((one_of(GAMES)(game), level) for game, levels in ladders.items() for level in levels)

    lessons, puzzles, tips = (
        frozenset(field(data, it, listed(word))) for it in ("lessons", "puzzles", "tips")
    )
    offer = field(data, "carefulAceOffer", optional(word))
    return Progress(field(data, "won", rungs), field(data, "stars", rungs), lessons, puzzles, tips, offer)


def _write_progress(progress: Progress) -> Json:
    def ladders(rungs: frozenset[Rung]) -> Json:
        return {game: sorted(level for it, level in rungs if it == game) for game, _ in sorted(rungs)}

    return {
        "won": ladders(progress.won),
        "stars": ladders(progress.stars),
        "lessons": sorted(progress.lessons),
        "puzzles": sorted(progress.puzzles),
        "tips": sorted(progress.tips),
        "carefulAceOffer": progress.careful_ace_offer,
    }


def _read_settings(data: Json) -> Settings:
    # A setting that is absent keeps its default, so that adding one needs no new version.
    return Settings({name: field(data, name, read) for name, read in SETTING_READERS.items() if name in data})


def _write_presets(presets: dict[str, Preset]) -> Json:
    return {name: write_preset(preset) for name, preset in presets.items()}


def _read_past(data: Json) -> tuple[PastMatch, ...]:
    def match(value: object) -> PastMatch:
        data = record(value)
        kept = field(data, "record", record)
        field(kept, "hands", listed(record))
        facts = field(data, "title", word), field(data, "day", day), field(data, "scores", listed(whole()))
        return PastMatch(field(kept, "id", word), *facts, kept)

    return field(data, "matches", listed(match))


def _write_past(past: tuple[PastMatch, ...]) -> Json:
    return {
        "matches": [
            {"title": it.title, "day": it.day.isoformat(), "scores": it.scores, "record": it.record}
            for it in past
        ]
    }


def _read_queue(data: Json) -> Queue:
    return Queue(field(data, "order", listed(word)), field(data, "reopens", optional(word)))


class _Format(NamedTuple):
    read: Callable[[Json], object]
    write: Callable[[Any], object]


_FORMATS = {
    "progress": _Format(_read_progress, _write_progress),
    "settings": _Format(_read_settings, lambda settings: {**settings.changed}),
    "presets": _Format(keyed(read_preset), _write_presets),
    "lastPreset": _Format(read_draft, write_draft),
    "setup": _Format(read_setup, write_setup),
    "ledger": _Format(statistics.read_ledger, statistics.write_ledger),
    "totals": _Format(statistics.read_totals, statistics.write_totals),
    "days": _Format(statistics.read_days, statistics.write_days),
    "past": _Format(_read_past, _write_past),
    "queue": _Format(_read_queue, Queue._asdict),
}
