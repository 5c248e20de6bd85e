"""The moves that the net chooses between. Touching cards are one move.

The net scores a move as the sum of three traits, so what it learns of "the cheapest winner" in one
position carries over to the next, whichever card that is.
"""

from typing import TypeAlias

from spades.core.cards import SPADES, Card, Suit, beats
from spades.core.moves import NIL
from spades.players.expert.position import NO_CARD, NO_SUIT, PLAYED, Position
from spades.players.expert.suits import Slots, is_live

Option: TypeAlias = tuple[int, int, int, int]
"""A bid or a card, then its three traits."""

_RANK = 0  # by slot, the live cards above it
_ORDER = _RANK + 4 * 13  # by slot, where it stands among the seat's own
_EFFECT = _ORDER + 4 * 5  # leads, loses or wins; spade or not; the top or bottom card that does so
_BID = _EFFECT + 3 * 2 * 4
_LOWER_PAIR = _BID + 14  # neighbouring bids share a trait
_UPPER_PAIR = _LOWER_PAIR + 8
TRAITS = _UPPER_PAIR + 8
MOST_OPTIONS = 14


def options_of(position: Position, slots: Slots) -> list[Option]:
    options = [
        (bid, _BID + bid, _LOWER_PAIR + (bid + 1) // 2, _UPPER_PAIR + bid // 2 + (bid != NIL))
        for bid in range(0 if position.nil_value else 1, 14 if position.bidding else 0)
    ]
    if not position.bidding:
        suits = playable_suits(position)
        for slot in range(4):
            if suits >> slots[slot] & 1:
                _add_cards(options, position, slot, slots[slot])
    return options


def option_for(position: Position, options: list[Option], choice: int) -> int:
    """The place in `options` of a legal bid, or of a legal card or one that touches it."""
    bottom = top = choice
    if not position.bidding:
        for high, low, _ in runs_in(position, choice // 32):
            if low <= choice <= high:
                bottom, top = low, high
    return [bottom <= option[0] <= top for option in options].index(True)


def playable_suits(position: Position) -> int:
    """A bit for each suit that the seat holds and may play."""
    place, seat, held = position.place, position.seat, 0
    broken = position.lead_spades_any_time
    for card in range(111):
        if place[card] == seat:
            held |= 1 << card // 32
        elif place[card] >= PLAYED and card // 32 == SPADES:
            broken = True
    if position.led != NO_SUIT:
        return held & 1 << position.led or held
    return held if broken else held & ~(1 << SPADES) or held


def _add_cards(options: list[Option], position: Position, slot: int, suit: Suit) -> None:
    runs = runs_in(position, suit)
    last, winners = len(runs) - 1, 0
    for top, _, _ in runs:
        winners += position.best == NO_CARD or beats(top, position.best)
    partner_to_play = (position.seat - position.leader) % 4 < 2
    for index in range(len(runs)):
        top, bottom, above = runs[index]
        wins = index < winners
        effect = 0 if position.best == NO_CARD else 1 + wins
        ends = 2 * (index in (0, winners)) + (index in (last, winners - 1))
        order = 0 if last == 0 else 1 if index == last else 2 if index == 0 else 3 if index == 1 else 4
        options.append(
            (
                # The top of a run shows partner that the trick is in hand.
                top if wins and partner_to_play else bottom,
                _RANK + slot * 13 + above,
                _ORDER + slot * 5 + order,
                _EFFECT + (effect * 2 + (suit == SPADES)) * 4 + ends,
            )
        )


def runs_in(position: Position, suit: Suit) -> list[tuple[Card, Card, int]]:
    """The seat's touching cards, highest run first: its top, its bottom and the live cards above it."""
    runs = [(0, 0, 0) for _ in range(0)]  # Empty, in a way that tells Numba its type.
    above, touching = 0, False
    for card in range(suit * 32 + 14, suit * 32 + 1, -1):
        if is_live(position, card):
            mine = position.place[card] == position.seat
            if mine and touching:
                runs[-1] = (runs[-1][0], card, runs[-1][2])
            elif mine:
                runs.append((card, card, above))
            above, touching = above + 1, mine
    return runs
