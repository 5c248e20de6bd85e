"""One layout, played perfectly by the seat's side and against it. Cards are bits here, for speed."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import inf

from spades.core.cards import SPADES, Card, suit_of
from spades.core.seats import SEATS, Seat
from spades.core.view import View

_A_TRICK = (1, 16, 256, 4096)
"""By seat. The tricks taken from here on are kept in one number, four bits a seat."""


class Solver:
    """Spades must be free to be led. What it learns of one layout's last tricks, it keeps for the next."""

    def __init__(self, view: View, value: Callable[[Sequence[int]], float]) -> None:
        """`value` is of a finished hand to the seat's side, given the tricks by seat."""
        trick, won = view.table.trick, view.table.won
        cards = sorted((*view.table.unplayed, *trick.cards))
        self._view, self._bits = view, {card: 1 << place for place, card in enumerate(cards)}
        self._spades = self._bits_of(card for card in cards if suit_of(card) == SPADES)
        self._suits = {
            bit: self._bits_of(other for other in cards if suit_of(other) == suit_of(card))
            for card, bit in self._bits.items()
        }
        self._ours = [view.rules.sides.of(seat) == view.side for seat in SEATS]
        self._value = cache(lambda taken: value([won[seat] + taken // _A_TRICK[seat] % 16 for seat in SEATS]))
        self._bounds: dict[tuple[int, ...], tuple[float, float]] = {}
        self._hands = [0] * len(SEATS)
        self.work = 0
        """Positions visited. A search is limited by this, and not by a clock, so that it repeats."""

    def values(self, layout: Iterable[tuple[Card, Seat]], cards: Sequence[Card]) -> list[float]:
        """Of playing each of `cards`."""
        seat, trick = self._view.seat, self._view.table.trick
        self._hands = [0] * len(SEATS)
        for card, holder in (*layout, *((card, seat) for card in self._view.holding)):
            self._hands[holder] |= self._bits[card]
        best = self._bits[trick.best] if trick.cards else 0
        led = self._suits[self._bits[trick.cards[0]]] if trick.cards else 0
        return [
            self._best_of(self._bits[card], seat, len(trick.cards), led, best, trick.winner, 0, -inf, inf)
            for card in cards
        ]

    def _bits_of(self, cards: Iterable[Card]) -> int:
        return sum(map(self._bits.__getitem__, cards))

    def _best_of(
        self,
        choices: int,
        seat: Seat,
        place: int,
        led: int,
        best: int,
        winner: Seat,
        taken: int,
        low: float,
        high: float,
    ) -> float:
        """Alpha-beta, where `seat` plays one of `choices` after `place` cards of the trick."""
        self.work += 1
        hands, ours, after = self._hands, self._ours[seat], (seat + 1) & 3
        held, found = hands[seat], -inf if ours else inf
        while choices and low < high:
            card = choices & -choices
            choices ^= card
            suit = led or self._suits[card]
            if (card << 1) & choices & self._suits[card]:
                continue  # The next card up does the same work.
            top, ahead = (card, seat) if card > best and card & (suit | self._spades) else (best, winner)
            hands[seat] = held ^ card
            if place == 3:
                value = self._from_lead(ahead, taken + _A_TRICK[ahead], low, high)
            else:
                legal = hands[after] & suit or hands[after]
                value = self._best_of(legal, after, place + 1, suit, top, ahead, taken, low, high)
            if ours and value > found:
                found, low = value, max(low, value)
            elif not ours and value < found:
                found, high = value, min(high, value)
        hands[seat] = held
        return found

    def _from_lead(self, leader: Seat, taken: int, low: float, high: float) -> float:
        hands = self._hands
        lead = hands[leader]
        if not lead & (lead - 1):
            winners = self._suits[lead] | self._spades
            best = max(hands[0] & winners, hands[1] & winners, hands[2] & winners, hands[3] & winners)
            return self._value(taken + _A_TRICK[hands.index(best)])
        key = (*hands, leader, taken)
        least, most = self._bounds.get(key, (-inf, inf))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        value = self._best_of(lead, leader, 0, 0, 0, leader, taken, low, high)
        self._bounds[key] = (value if value > low else least, value if value < high else most)
        return value
