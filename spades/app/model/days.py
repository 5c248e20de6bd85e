"""The results of the daily deals."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

DAILY_HANDS = 4


class DailyHand(NamedTuple):
    gap: int
    """The player's margin less the Expert's."""
    cost: int | None = None
    """Of the player's decisions, if they were priced."""


class Day(NamedTuple):
    """The first try at a daily deal."""

    hands: tuple[DailyHand, ...]

    @property
    def gap(self) -> int:
        return sum(hand.gap for hand in self.hands)

    @property
    def cost(self) -> int | None:
        costs = [hand.cost for hand in self.hands if hand.cost is not None]
        return sum(costs) if costs else None

    def better(self, other: "Day") -> "Day":
        """Of two first tries, which two devices can each make."""
        return max(self, other, key=lambda it: (it.cost is not None, -(it.cost or 0), it.gap, repr(it)))


Days: TypeAlias = Mapping[date, Day]
