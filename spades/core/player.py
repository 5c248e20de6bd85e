"""What a computer player is."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from spades.core.chance import Chance
from spades.core.moves import Move
from spades.core.view import View

Strategy: TypeAlias = Callable[[View, Chance], Move]


class Player(NamedTuple):
    name: str
    strategy: Strategy
    care: float = 1.0
    """The share of its moves that are considered. The whole table knows it."""

    def move(self, view: View, seed: str) -> Move:
        return self.strategy(view, Chance.for_view(seed, view))
