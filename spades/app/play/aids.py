"""Who may have hints, undo and warnings, and what taking them costs."""

from dataclasses import replace

from spades.app.model.progress import Progress
from spades.app.model.sitting import DailyDeal, LadderMatch, Sitting
from spades.app.play.state import State
from spades.app.text import aids as words
from spades.core.errors import IllegalMoveError
from spades.core.moves import OVER


def why_unaided(sitting: Sitting) -> str | None:
    if not sitting.guide.helps:
        return words.UNAIDED
    return words.UNAIDED_DAILY if isinstance(sitting, DailyDeal) and sitting.first_try else None


def check_aided(sitting: Sitting) -> None:
    if refusal := words.OUT_OF_PHASE[OVER] if sitting.hand.over else why_unaided(sitting):
        raise IllegalMoveError(refusal)


def helped(sitting: Sitting) -> Sitting:
    """The sitting once the player has taken help."""
    check_aided(sitting)
    return replace(sitting, helped=True) if isinstance(sitting, LadderMatch) else sitting


def taking_help(state: State) -> tuple[State, str | None]:
    """The state once the player has taken help, and what that has cost."""
    return state.playing(helped(state.on_table)), forfeit(state.on_table, state.profile.progress)


def forfeit(sitting: Sitting, progress: Progress) -> str | None:
    """What help costs now, if it is the match's first and costs anything."""
    if (
        not isinstance(sitting, LadderMatch)
        or sitting.helped
        or (sitting.game, sitting.level) in progress.stars
    ):
        return None
    return words.GIVES_UP_SKIP if could_skip(sitting, progress) else words.GIVES_UP_STAR


def could_skip(sitting: Sitting, progress: Progress) -> bool:
    """Whether this is a challenge of a locked level that has had no help."""
    return isinstance(sitting, LadderMatch) and sitting.level > progress.highest_open and not sitting.helped
