"""Export and import: the whole profile as one file, and what taking in such a file would change."""

import json
from collections.abc import Callable, Iterator, Sized
from functools import partial
from typing import TypedDict

from spades.app.game import Game, score_line
from spades.app.merging import merged
from spades.app.profile import Profile
from spades.app.saves.formats import format_of, in_reading_order, parts_of
from spades.app.saves.records import NEWEST, check_version, read_game, write_hand
from spades.app.state import Commands, Outcome, State
from spades.core.errors import SpadesError
from spades.fields import Json, day, field, one_of, optional, parse_json, text

_MARK = "spades-export"
_MEGABYTES = 5
# What is compared is the things themselves, since two devices may have as many, and yet different ones.
_HOLDINGS: dict[str, Callable[[Profile], Sized]] = {
    "Levels won": lambda it: it.progress.won,
    "Stars": lambda it: it.progress.stars,
    "Lessons done": lambda it: {name for name in it.progress.taught if name.startswith("lesson:")},
    "Puzzles solved": lambda it: {name for name in it.progress.taught if name.startswith("puzzle:")},
    "Daily deals": lambda it: {**it.days},
    "Saved tables": lambda it: {**it.tables},
}


class ImportPreview(TypedDict):
    merge: list[str]
    replace: list[str]


def export(state: State, request: Json) -> Outcome:
    name = f"spades-{field(request, 'today', day).isoformat()}.json"
    return Outcome(state, answer={"name": name, "text": write_export(state.profile)})


def import_(state: State, request: Json) -> Outcome:
    """Without a mode, only says what each mode would change."""
    ours, theirs = state.profile, read_export(field(request, "text", text)).on(state.profile.today)
    profiles = {"merge": merged(ours, theirs), "replace": theirs}
    if mode := field(request, "mode", optional(one_of(profiles))):
        return Outcome(State(profiles[mode]), answer={"imported": _changes(ours, profiles[mode])})
    preview = ImportPreview(merge=_changes(ours, profiles["merge"]), replace=_changes(ours, theirs))
    return Outcome(state, answer=preview)


def write_export(profile: Profile) -> str:
    """Its version is the highest of its parts'."""
    parts = {name: format_of(name).dump(part) for name, part in parts_of(profile).items()}
    version = max(part["version"] for part in parts.values())
    return json.dumps({"format": _MARK, "version": version, **parts}, indent=1)


def read_export(source: str) -> Profile:
    """All or nothing: one damaged part refuses the file."""
    try:
        return _read(source)
    except SpadesError as error:
        raise SpadesError(f"this file can't be imported: {error}") from None


def _read(source: str) -> Profile:
    if len(source) > _MEGABYTES * 10**6:
        raise SpadesError(f"it is over {_MEGABYTES} MB")
    source = source.removeprefix("\ufeff")
    if not source.lstrip().startswith("{"):
        raise SpadesError("it is not an export from Spades, which is a .json file of UTF-8 text")
    data = parse_json(source)
    if data.get("format") != _MARK:
        raise SpadesError("it is not an export from Spades")
    check_version(data, NEWEST)
    profile = Profile()
    # What an empty profile has, every export must have.
    for name in in_reading_order({*data, *parts_of(profile)}):
        profile = field(data, name, partial(format_of(name).load, profile))
    for past in profile.past:
        field({"past": past.record}, "past", read_game)
    return profile


def _changes(old: Profile, new: Profile) -> list[str]:
    added = len({past.id for past in new.past} - {past.id for past in old.past})
    hands = old.total["hands"], new.total["hands"]
    lines = [
        *(
            _change(label, len(of(old)), len(of(new)))
            for label, of in _HOLDINGS.items()
            if of(old) != of(new)
        ),
        *([_change("Hands played", *hands)] if old.total != new.total else []),
        *([f"Past matches: {added} from the file"] if added else []),
        *_changes_to_matches(old, new),
        *(["Settings: as in the file"] if old.settings != new.settings else []),
    ]
    return lines or ["Which tips you have seen"] * (old.progress.taught != new.progress.taught)


def _change(label: str, before: int, after: int) -> str:
    return f"{label}: {before} → {after}" if before != after else f"{label}: still {after}, but not the same"


def _changes_to_matches(old: Profile, new: Profile) -> Iterator[str]:
    before, after = ({game.id: game for game in it.under_way if game.begun} for it in (old, new))
    for match, game in {**before, **after}.items():
        if match not in after:
            ended = new.ledger.ends(match, game.hands_over)
            yield f"{game.title}: {'ended on the other device' if ended else 'dropped'}"
        elif match not in before:
            waits = ", waiting until yours ends" if new.in_place_of(game) is not game else ""
            yield f"{game.title}: from the file{waits} ({_standing(game)})"
        elif write_hand(game.hand) != write_hand(before[match].hand):
            yield f"{game.title}: as far as the file has it ({_standing(game)})"


def _standing(game: Game) -> str:
    line = score_line(game)
    return line[0].lower() + line[1:]


COMMANDS: Commands = {"export": export, "import": import_}
