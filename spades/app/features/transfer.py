"""Export and Import, and what taking in a file would change."""

from collections.abc import Callable, Iterator, Sized
from datetime import date
from typing import Literal, NamedTuple, TypedDict

from spades.app.model.profile import Profile
from spades.app.model.sitting import Saved
from spades.app.model.totals import AllTotals
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.saves.exports import read_export, write_export
from spades.app.saves.limits import within_limits
from spades.app.saves.losses import losses
from spades.app.saves.merging import merged
from spades.app.saves.past import is_damaged, kept_ids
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


class _File(NamedTuple):
    profile: Profile
    left_out: list[str]
    """A line for each past match that is damaged, which is no reason to refuse the rest."""


@command("export")
def export(state: State) -> Outcome[Export]:
    name = f"spades-{state.profile.today.isoformat()}.json"
    return Outcome(state, {"name": name, "text": write_export(state.profile)})


@command("preview-import")
def preview_import(
    state: State, *, text: str, shared: dict[str, int] | None = None
) -> Outcome[ImportPreview]:
    ours, file = state.profile, _read(text, state.profile.today)
    open_here = {it.pair for it in ours.totals.doubts}
    doubts = common_hands_questions(ours.totals.joined(file.profile.totals))
    questions = [it for it in doubts if it["pair"] not in open_here]
    merge, replace = _merging(ours, file, shared)[1], _replacing(ours, file)[1]
    return Outcome(state, {"merge": merge, "replace": replace, "questions": questions})


@command("import")
def import_file(
    state: State, *, text: str, mode: Literal["merge", "replace"], shared: dict[str, int] | None = None
) -> Outcome[ImportEffect]:
    ours, file = state.profile, _read(text, state.profile.today)
    profile, effect = _merging(ours, file, shared) if mode == "merge" else _replacing(ours, file)
    return Outcome(State(profile), effect)


def _read(text: str, today: date) -> _File:
    profile = read_export(text).on(today)
    damaged = {it.id: words.recap_is_damaged(it) for it in profile.past if is_damaged(it)}
    sound = tuple(it for it in profile.past if it.id not in damaged)
    return _File(profile._replace(past=sound), [*damaged.values()])


def _merging(ours: Profile, file: _File, shared: dict[str, int] | None) -> tuple[Profile, ImportEffect]:
    theirs = file.profile._replace(
        sittings=tuple(it for it in file.profile.under_way(Saved) if it.worth_keeping),
        reopens=None,
        totals=file.profile.totals.joined(AllTotals(shared=shared or {})),
    )
    kept = within_limits(merged(ours, theirs), ours)
    return kept, {"changes": _changes(ours, kept), "losses": losses(ours, theirs, kept) + file.left_out}


def _replacing(ours: Profile, file: _File) -> tuple[Profile, ImportEffect]:
    """A save that can't be opened stays, since the player has not been shown what is in it."""
    blank, theirs = Profile(unopened=ours.unopened, today=ours.today), file.profile
    kept = within_limits(merged(blank, theirs), blank)
    return kept, {"changes": _changes(ours, kept), "losses": losses(blank, theirs, kept) + file.left_out}


def _changes(old: Profile, new: Profile) -> list[str]:
    added = len({past.id for past in new.past} - {past.id for past in old.past})
    dropped = len({past.id for past in old.past} - kept_ids(new))
    settings = len(new.settings.chosen.items() - old.settings.chosen.items())
    lines = [
        *(
            words.change(name, len(of(old)), len(of(new)))
            for name, of in _HOLDINGS.items()
            if of(old) != of(new)
        ),
        *([words.statistics(old.total["hands"], new.total["hands"])] if old.total != new.total else []),
        *([words.past_matches(added)] if added else []),
        *([words.past_matches_dropped(dropped)] if dropped else []),
        *_changes_to_matches(old, new),
        *([words.settings(settings)] if settings else []),
        *([words.LAST_PRESET] if old.draft != new.draft else []),
        *([words.SETUP] if old.setup.entries != new.setup.entries else []),
    ]
    return lines or [words.TIPS] * (old.progress != new.progress)


def _changes_to_matches(old: Profile, new: Profile) -> Iterator[str]:
    before, after = ({it.id: it for it in each.under_way(Saved) if it.worth_keeping} for each in (old, new))
    for match, sitting in {**before, **after}.items():
        ahead = new.in_place_of(sitting) or sitting
        if match not in after:
            yield words.match_ends(sitting, elsewhere=new.ledger.ends(match, sitting.hands_over))
        elif match not in before and ahead is sitting:
            yield words.match_arrives(sitting)
        elif match not in before:
            yield words.match_waits(sitting, behind_ours=ahead.id in before)
        elif write_hand(sitting.hand) != write_hand(before[match].hand):
            yield words.match_moves_on(sitting)
