"""The plain blunders in any player's finished hands."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.core.hand import Hand
from spades.core.view import View
from spades.players.blunders import blunders_of


class Blunder(NamedTuple):
    kind: str
    view: View
    choice: int


def blunders_in(hand: Hand) -> Iterator[Blunder]:
    """Every seat's blunders, in the order made."""
    for position, move in zip(hand.positions(), hand.moves, strict=True):
        view = position.view(position.turn)
        yield from (Blunder(kind, view, move.choice) for kind in blunders_of(view, move.choice))
