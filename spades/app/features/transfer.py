"""Export and Import, and what taking in a file would change."""

from collections.abc import Callable, Iterator, Sized
from typing import Literal, TypedDict

from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest, Saved
from spades.app.model.totals import AllTotals
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.saves.exports import read_export, write_export
from spades.app.saves.losses import losses, within_limits
from spades.app.saves.merging import merged
from spades.app.saves.records import write_hand
from spades.app.text import transfer as words
from spades.app.views.common_hands import CommonHandsQuestion, common_hands_questions

# What is compared is the things themselves, since two devices may have as many, and yet different ones.
_HOLDINGS: dict[str, Callable[[Profile], Sized]] = {
    "won": lambda it: it.progress.won,
    "stars": lambda it: it.progress.stars,
    "lessons": lambda it: it.progress.lessons,
    "puzzles": lambda it: it.progress.puzzles,
    "days": lambda it: {**it.days},
    "presets": lambda it: {**it.presets},
    "unopened": lambda it: {**it.unopened},
}


class Export(TypedDict):
    name: str
    text: str


class ImportEffect(TypedDict):
    changes: list[str]
    losses: list[str]
    """What can't be kept."""


class ImportPreview(TypedDict):
    merge: ImportEffect
    replace: ImportEffect
    questions: list[CommonHandsQuestion]
    """Their answers come back as `shared`."""


@command("export")
def export(state: State) -> Outcome[Export]:
    name = f"spades-{state.profile.today.isoformat()}.json"
    return Outcome(state, {"name": name, "text": write_export(state.profile)})


@command("preview-import")
def preview_import(
    state: State, *, text: str, shared: dict[str, int] | None = None
) -> Outcome[ImportPreview]:
    ours, theirs = state.profile, read_export(text).on(state.profile.today)
    open_here = {it.pair for it in ours.totals.doubts}
    questions = [
        it for it in common_hands_questions(ours.totals.joined(theirs.totals)) if it["pair"] not in open_here
    ]
    merge, replace = _merging(ours, theirs, shared)[1], _replacing(ours, theirs)[1]
    return Outcome(state, {"merge": merge, "replace": replace, "questions": questions})


@command("import")
def import_file(
    state: State, *, text: str, mode: Literal["merge", "replace"], shared: dict[str, int] | None = None
) -> Outcome[ImportEffect]:
    ours, theirs = state.profile, read_export(text).on(state.profile.today)
    profile, effect = _merging(ours, theirs, shared) if mode == "merge" else _replacing(ours, theirs)
    return Outcome(State(profile), effect)


def _merging(ours: Profile, theirs: Profile, shared: dict[str, int] | None) -> tuple[Profile, ImportEffect]:
    """Of the file's matches, only those that are begun and count are worth a place here."""
    worth_it = (
        it for it in theirs.under_way(Saved) if not isinstance(it, Contest) or (it.begun and it.on_record)
    )
    totals = theirs.totals.joined(AllTotals(shared=shared or {}))
    theirs = theirs._replace(sittings=tuple(worth_it), reopens=None, totals=totals)
    kept = within_limits(merged(ours, theirs), ours)
    return kept, {"changes": _changes(ours, kept), "losses": losses(ours, theirs, kept)}


def _replacing(ours: Profile, theirs: Profile) -> tuple[Profile, ImportEffect]:
    """A save that can't be opened stays, since the player has not been shown what is in it."""
    blank = Profile(unopened=ours.unopened, today=ours.today)
    kept = within_limits(merged(blank, theirs), blank)
    return kept, {"changes": _changes(ours, kept), "losses": losses(blank, theirs, kept)}


def _changes(old: Profile, new: Profile) -> list[str]:
    added = len({past.id for past in new.past} - {past.id for past in old.past})
    settings = len(new.settings.chosen.items() - old.settings.chosen.items())
    lines = [
        *(
            words.change(name, len(of(old)), len(of(new)))
            for name, of in _HOLDINGS.items()
            if of(old) != of(new)
        ),
        *([words.change("hands", old.total["hands"], new.total["hands"])] if old.total != new.total else []),
        *([words.past_matches(added)] if added else []),
        *_changes_to_matches(old, new),
        *([words.settings(settings)] if settings else []),
        *([words.LAST_PRESET] if old.draft != new.draft else []),
        *([words.SETUP] if old.setup.entries != new.setup.entries else []),
    ]
    return lines or [words.TIPS] * (old.progress != new.progress)


def _changes_to_matches(old: Profile, new: Profile) -> Iterator[str]:
    before, after = ({it.id: it for it in each.under_way(Saved) if it.begun} for each in (old, new))
    for match, sitting in {**before, **after}.items():
        if match not in after:
            yield words.match_ends(sitting, elsewhere=new.ledger.ends(match, sitting.hands_over))
        elif match not in before:
            yield words.match_arrives(sitting, waits=new.in_place_of(sitting) is not sitting)
        elif write_hand(sitting.hand) != write_hand(before[match].hand):
            yield words.match_moves_on(sitting)
