"""Export and import: the whole profile as one file, and joining a file's profile to the player's own."""

import json
from collections.abc import Callable

from spades.app.game import SAVED_KINDS, Game, score_line
from spades.app.profile import Profile, Progress
from spades.app.saves.records import check_version
from spades.app.saves.storage import FORMATS
from spades.app.state import Commands, Outcome, State
from spades.app.words import count
from spades.core.errors import SpadesError
from spades.fields import Json, day, field, one_of, optional, parse_json, text

_VERSION = 1

_MARK = "spades-export"

_MEGABYTES = 5


def export(state: State, request: Json) -> Outcome:
    name = f"spades-{field(request, 'today', day).isoformat()}.json"
    return Outcome(state, answer={"name": name, "text": write_export(state.profile)})


def import_(state: State, request: Json) -> Outcome:
    """Without a mode, only says what each mode would change."""
    theirs = read_export(field(request, "text", text))
    profiles = {"merge": merged(state.profile, theirs), "replace": theirs}
    if mode := field(request, "mode", optional(one_of(profiles))):
        return Outcome(State(profiles[mode]))
    return Outcome(
        state, answer={mode: changes_in_words(state.profile, new) for mode, new in profiles.items()}
    )


def write_export(profile: Profile) -> str:
    parts = {
        name: form.dump(part)
        for name, form in FORMATS.items()
        if (part := getattr(profile, name)) is not None
    }
    return json.dumps({"format": _MARK, "version": _VERSION, **parts}, indent=1)


def read_export(source: str) -> Profile:
    """All or nothing: one damaged part refuses the file."""
    try:
        return _read(source)
    except SpadesError as error:
        raise SpadesError(f"this file can't be imported: {error}") from None


def _read(source: str) -> Profile:
    if len(source) > _MEGABYTES * 10**6:
        raise SpadesError(f"it is over {_MEGABYTES} MB")
    data = parse_json(source.removeprefix("\ufeff"))
    if data.get("format") != _MARK:
        raise SpadesError("it is not an export from Spades")
    check_version(data, _VERSION)
    profile = Profile()
    for name, form in FORMATS.items():
        # Only a match may be absent.
        if name in data or getattr(profile, name) is not None:
            profile = profile.with_part(name, field(data, name, form.load))
    return profile


def merged(ours: Profile, theirs: Profile) -> Profile:
    """Keeps the better of each part, so that nothing the player has won is lowered."""
    profile = ours._replace(
        progress=Progress(
            ours.progress.won | theirs.progress.won,
            ours.progress.stars | theirs.progress.stars,
            ours.progress.taught | theirs.progress.taught,
            ours.progress.last_played or theirs.progress.last_played,
        ),
        settings=theirs.settings,
        # Two records may hold the same hands, so adding them up could count a hand twice.
        stats=max(ours.stats, theirs.stats, key=lambda stats: stats.total.hands),
        days={**theirs.days, **ours.days},
    )
    for kind in SAVED_KINDS:
        own, other = ours.match_of(kind), theirs.match_of(kind)
        # The file's match may be one that has since been finished here, and would then count twice.
        if other and not (own and own.begun) and theirs.stats.total.hands >= ours.stats.total.hands:
            profile = profile.with_part(kind, other)
    return profile


def _match(game: Game | None) -> str:
    return f"{game.title} ({score_line(game).lower()})" if game else "none"


_IN_WORDS: dict[str, Callable[[Profile], str]] = {
    "progress": lambda it: (
        f"{count(len(it.progress.won), 'level')} won, {count(len(it.progress.stars), 'star')}"
    ),
    "stats": lambda it: count(it.stats.total.hands, "hand"),
    "days": lambda it: count(len(it.days), "day"),
    "ladder": lambda it: _match(it.ladder),
    "free": lambda it: _match(it.free),
    "daily": lambda it: _match(it.daily),
}


def changes_in_words(old: Profile, new: Profile) -> list[str]:
    # Which match was last played, and which prompts were seen, are not worth a line.
    new = new._replace(progress=old.progress._replace(won=new.progress.won, stars=new.progress.stars))
    lines = []
    for name, form in FORMATS.items():
        if form.stored(getattr(old, name)) != form.stored(getattr(new, name)):
            words = _IN_WORDS.get(name)
            change = (
                f"{words(old)} → {words(new)}" if words and words(old) != words(new) else "as in the file"
            )
            lines.append(f"{form.label.capitalize()}: {change}")
    return lines


COMMANDS: Commands = {"export": export, "import": import_}
