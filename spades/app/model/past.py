"""A match that has ended, and is kept whole so that it can be opened again."""

from datetime import date
from typing import NamedTuple

from spades.fields import Json


class PastMatch(NamedTuple):
    id: str
    title: str
    day: date
    scores: tuple[int, ...]
    record: Json
    """As stored. Replaying twenty matches would slow the start, so each is read when it is opened."""

    @property
    def hands_without_par(self) -> int:
        return sum(hand.get("par") is None for hand in self.record["hands"])
