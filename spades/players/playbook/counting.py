"""Counting aloud, under team bidding: "I've got three and a possible"."""

from math import floor

from spades.core.cards import HAND_SIZE
from spades.core.moves import Move
from spades.core.view import View
from spades.players.deduction import sure_spades
from spades.players.playbook.estimate import estimate
from spades.players.playbook.reasons import Reason

# The shouts are filled in with the count.
PLAIN = Reason("count-tricks", "I've got {}.", "It told its partner how many tricks it expected to take.")
WITH_A_POSSIBLE = Reason(
    "count-possible",
    "I've got {}.",
    "It told its partner how many tricks it expected to take, and that it had a fair chance of one more.",
)
COUNT_REASONS = (PLAIN, WITH_A_POSSIBLE)

_A_POSSIBLE = 0.5  # of a trick
_NUMBERS = [
    "nothing",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
]


def count(view: View) -> Move:
    """It goes by the cards alone, so that partner can rely on it. The rest is for partner to weigh."""
    return count_explained(view, min(floor(_tricks(view)), HAND_SIZE))


def count_explained(view: View, tricks: int) -> Move:
    """Any player's count, with "and a possible" if the hand is worth half a trick more."""
    possible = tricks < HAND_SIZE and _tricks(view) - tricks >= _A_POSSIBLE
    reason = WITH_A_POSSIBLE if possible else PLAIN
    return Move(tricks, reason.why, reason.say.format(count_words(tricks, reason.why)))


def count_words(tricks: int, why: str | None) -> str:
    """As in "three and a possible", from a stored move. It reads well after "I've got" or "Ace has"."""
    if why != WITH_A_POSSIBLE.why:
        return _NUMBERS[tricks]
    return f"{_NUMBERS[tricks]} and a possible" if tricks else "just a possible"


def _tricks(view: View) -> float:
    holding, pack = view.holding, view.rules.pack
    return max(round(estimate(holding, pack).tricks, 2), sure_spades(holding, pack))
