"""A reason: what a move leads to, and then the fact about the cards behind that."""

from typing import NamedTuple


class Reason(NamedTuple):
    effect: str | None
    fact: str | None

    @property
    def text(self) -> str:
        return " ".join(filter(None, self))
