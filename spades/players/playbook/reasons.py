"""Reasons, and the small rules that carry them."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from spades.core.moves import Move
from spades.players.playbook.situation import Situation

_T = TypeVar("_T")


class Reason(NamedTuple):
    why: str
    """The fixed id."""
    say: str
    means: str
    """One sentence that is true whenever this id is given."""

    def given_for(self, choice: int) -> Move:
        return Move(choice, self.why, self.say)


class Tactic(NamedTuple, Generic[_T]):
    reason: Reason
    choose: Callable[[Situation], _T]


def tactic(why: str, say: str, means: str) -> Callable[[Callable[[Situation], _T]], Tactic[_T]]:
    """Puts a reason beside the function that chooses its card."""
    return lambda choose: Tactic(Reason(why, say, means), choose)
