"""The ways that the unseen cards can lie, given all that a seat's view proves."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from math import gcd, prod, sqrt
from typing import TypeAlias

from spades.core.cards import Card
from spades.core.seats import Seat, with_seat
from spades.players.deduction import Knowledge
from spades.players.unseen import pockets_of, unseen_cards

Layout: TypeAlias = list[tuple[Card, Seat]]
Holders: TypeAlias = Mapping[Card, Sequence[float]]
"""Each unseen card's chance of being at each seat."""
_Room: TypeAlias = tuple[int, ...]

_GOLDEN_SECTION = 0.618034
_FEW = 250
"""Layouts: so many can all be searched."""
_STRIDES = [sqrt(number) for number in range(2, 170) if all(number % factor for factor in range(2, number))]
"""The roots of the first 39 primes, whose multiples keep no step with one another."""


class Layouts:
    """Numbers every layout, so that they can be visited in an order of which any start is a fair sample."""

    def __init__(self, known: Knowledge) -> None:
        self.cards, pockets = unseen_cards(known.view), pockets_of(known.view)
        self._seats = [pocket.seat for pocket in pockets]
        self._pockets = [
            [at for at, pocket in enumerate(pockets) if card in pocket.cards] for card in self.cards
        ]
        self._room = tuple(pocket.size for pocket in pockets)
        self._places, self._ways = cache(self._places_for), cache(self._count)
        self.count = self._ways(0, self._room) if min(self._room) >= 0 else 0

    def __iter__(self) -> Iterator[Layout]:
        stride = round(_GOLDEN_SECTION * self.count) or 1
        while self.count and gcd(stride, self.count) > 1:
            stride += 1
        return (self._numbered((self.count // 2 + step * stride) % self.count) for step in range(self.count))

    @property
    def few(self) -> bool:
        return self.count <= _FEW

    def weighted(self, holders: Holders) -> Iterator[tuple[Layout, float]]:
        """Each of a few, with its weight. Of many, an endless sample in which the likelier come oftener."""
        if self.few:
            return ((layout, prod(holders[card][seat] for card, seat in layout)) for layout in self)
        return ((layout, 1.0) for layout in self._drawn(holders))

    def _count(self, dealt: int, room: _Room) -> int:
        if dealt == len(self.cards):
            return 1
        return sum(self._ways(dealt + 1, rest) for _, rest in self._places(dealt, room))

    def _places_for(self, dealt: int, room: _Room) -> list[tuple[Seat, _Room]]:
        return [
            (self._seats[at], with_seat(room, at, room[at] - 1)) for at in self._pockets[dealt] if room[at]
        ]

    def _numbered(self, number: int) -> Layout:
        layout, room = [], self._room
        for dealt, card in enumerate(self.cards):
            for seat, rest in self._places(dealt, room):
                if number < (ways := self._ways(dealt + 1, rest)):
                    layout.append((card, seat))
                    room = rest
                    break
                number -= ways
        return layout

    def _drawn(self, holders: Holders) -> Iterator[Layout]:
        """Each card has its own evenly spread run of fractions, so there is no chance in it."""

        @cache
        def branches(dealt: int, room: _Room) -> list[tuple[float, Seat, _Room]]:
            chances, last = holders[self.cards[dealt]], dealt + 1 == len(self.cards)
            return [
                (
                    chances[seat] * (1 if last else sum(each[0] for each in branches(dealt + 1, rest))),
                    seat,
                    rest,
                )
                for seat, rest in self._places(dealt, room)
            ]

        for step in count(1):
            layout, room = [], self._room
            for dealt, card in enumerate(self.cards):
                possible = [each for each in branches(dealt, room) if each[0]]
                point = step * _STRIDES[dealt] % 1 * sum(each[0] for each in possible)
                while len(possible) > 1 and point >= possible[-1][0]:
                    point -= possible.pop()[0]
                _, seat, room = possible[-1]
                layout.append((card, seat))
            yield layout
