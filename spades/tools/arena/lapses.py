"""The plain lapses in any player's finished hands."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.core.hand import Hand
from spades.core.view import View
from spades.players.lapses import lapses_of


class Lapse(NamedTuple):
    kind: str
    view: View
    choice: int


def lapses_in(hand: Hand) -> Iterator[Lapse]:
    """Every seat's lapses, in the order made."""
    for position, move in zip(hand.positions(), hand.moves, strict=True):
        view = position.view(position.turn)
        yield from (Lapse(kind, view, move.choice) for kind in lapses_of(view, move.choice))
