"""A hand that the player sets up. It is kept as it was typed, so that a slip loses nothing."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from spades.app.model.guide import Button, Guide
from spades.core.hand import Hand
from spades.core.moves import PASS, Move


class Setup(NamedTuple):
    entries: Mapping[str, str] = MappingProxyType({})
    """By the name of its control, such as "cards" or "bid-1". An empty one is left out."""
    at: int | None = None
    """The moment that the player has stepped back to, counted from 0. None is the latest."""

    def entry(self, name: str) -> str:
        return self.entries.get(name, "")

    def entering(self, name: str, value: str) -> "Setup":
        return Setup({it: text for it, text in {**self.entries, name: value}.items() if text})

    @property
    def begun(self) -> bool:
        return bool(self.entries.keys() - {"game"})


class Retracing(Guide):
    """The other seats keep to the moves that were entered, for as long as the player does."""

    label = "Set-up hand"
    leave = Button("Edit", {"do": "next"})

    def __init__(self, entered: Hand) -> None:
        self._entered = entered

    def reply(self, hand: Hand) -> Move | None:
        seat, entered = hand.turn, self._entered
        # A bid stands even after another of the player's, unless it only came of going blind.
        if hand.bidding and not entered.blind[seat] and entered.bids[seat] in hand.view(seat).choices:
            return Move(entered.bids[seat] or 0)
        return next(map(Move, self.choices_entered(hand)), None)

    def choices_entered(self, hand: Hand) -> list[int]:
        """The next move that was entered, or a whole pass. There is none once play has gone another way."""
        made, entered = ([move.choice for move in it.moves] for it in (hand, self._entered))
        size = hand.rules.pass_cards if hand.phase == PASS else 1
        return entered[len(made) :][:size] if entered[: len(made)] == made else []
