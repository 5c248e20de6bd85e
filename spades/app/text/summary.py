"""The summary's notes and buttons. `headlines.py` has its headline, and `scoring.py` its sum."""

from collections.abc import Sequence

from spades.app.model.levels import EXPERT_LEVEL
from spades.app.model.sitting import FriendsDeal, Retry
from spades.app.text.english import count
from spades.app.text.names import FRIEND, level_name
from spades.app.text.par import outcome_of
from spades.core.seats import WEST
from spades.players.ladder import LEVELS

NEXT_HAND, REMATCH, PLAY_AGAIN, DONE = "Next hand", "Rematch", "Play again", "Done"
WAITING_MATCH = "Your other match"
DEALT_TO_FIT = "The unseen cards were dealt to fit, so this is only one way that it could go."
NO_SKIP = "Win without help to skip ahead."
STAR = "No help, so you get a star."


def to_review(grades: Sequence[str]) -> str | None:
    """The worst kind of fault that the review lists. Slips are folded away there, so they go unsaid."""
    worst = next((grade for grade in ("blunder", "mistake") if grade in grades), None)
    return worst and count(grades.count(worst), worst)


def ladder_win(level: int) -> tuple[str, str]:
    """The headline, and the button that leads on."""
    if level == EXPERT_LEVEL:
        return "You beat the Experts!", PLAY_AGAIN
    if level == LEVELS[-1]:
        return "You topped the ladder!", "Face the Experts"
    return "You win!", f"Play {level_name(level + 1).lower()}"


def comparison(sitting: Retry | FriendsDeal) -> str:
    original = sitting.original
    if sitting.hand.deal != original.deal:
        before = f"{'Duke' if original.rules.solo else 'Duke and Vex'} {outcome_of(original, WEST)}"
    elif isinstance(sitting, FriendsDeal):
        before = f"{FRIEND} {outcome_of(original)}"
    else:
        before = f"The first time, you {outcome_of(original)}"
    return f"With these cards you {outcome_of(sitting.hand)}. {before}."
