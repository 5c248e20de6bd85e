"""The ways that the unseen cards can lie, given the voids shown and the cards passed."""

from collections.abc import Iterator
from functools import cache
from math import gcd

from spades.core.cards import SUITS, Card, suit_of
from spades.core.seats import SEATS, Seat, in_turn_from, with_seat
from spades.players.deduction import Knowledge

_GOLDEN_SECTION = 0.618


class Layouts:
    """Numbers every layout, so that they can be visited in an order of which any start is a fair sample."""

    def __init__(self, known: Knowledge) -> None:
        others = in_turn_from(known.view.seat)[1:]
        self.cards = [card for suit in SUITS for card in known.out(suit)]
        self._holders = [
            [seat for seat in others if card in known.could_hold(seat, suit_of(card))] for card in self.cards
        ]
        self._room = tuple(
            known.tricks_left - known.has_played(seat) if seat in others else 0 for seat in SEATS
        )
        self._ways = cache(self._count)
        self.count = self._ways(0, self._room)

    def __iter__(self) -> Iterator[list[tuple[Card, Seat]]]:
        stride = round(_GOLDEN_SECTION * self.count) or 1
        while self.count and gcd(stride, self.count) > 1:
            stride += 1
        return (self._numbered((self.count // 2 + step * stride) % self.count) for step in range(self.count))

    def _count(self, dealt: int, room: tuple[int, ...]) -> int:
        if dealt == len(self.cards):
            return 1
        return sum(self._ways(dealt + 1, rest) for _, rest in self._places(dealt, room))

    def _places(self, dealt: int, room: tuple[int, ...]) -> list[tuple[Seat, tuple[int, ...]]]:
        return [(seat, with_seat(room, seat, room[seat] - 1)) for seat in self._holders[dealt] if room[seat]]

    def _numbered(self, number: int) -> list[tuple[Card, Seat]]:
        layout, room = [], self._room
        for dealt, card in enumerate(self.cards):
            for seat, rest in self._places(dealt, room):
                if number < (ways := self._ways(dealt + 1, rest)):
                    layout.append((card, seat))
                    room = rest
                    break
                number -= ways
        return layout
