"""How the net sees the suits. Side suits are interchangeable, and only live cards have a rank."""

from typing import TypeAlias

from spades.core.cards import ACE, BIG_JOKER, SPADES, Card, Suit, card_of, suit_of
from spades.players.expert.position import PLAYED, Position

Slots: TypeAlias = tuple[Suit, Suit, Suit, Suit]
LONGEST_SUIT = 16
_LOWEST_RANK = 2
_SUITS = 4
_STRENGTHS = 1 << 13


def falling(suit: Suit) -> range:
    """Every card that some pack has in a suit, highest first."""
    return range(card_of(suit, BIG_JOKER if suit == SPADES else ACE), card_of(suit, _LOWEST_RANK - 1), -1)


def rising(suit: Suit) -> range:
    return range(card_of(suit, _LOWEST_RANK), card_of(suit, BIG_JOKER if suit == SPADES else ACE) + 1)


def is_live(position: Position, card: Card) -> bool:
    """Whether a card still matters: it is unplayed, or it is winning the trick."""
    return position.place[card] < PLAYED or card == position.best


def live_above(position: Position, card: Card) -> int:
    above = 0
    for other in falling(suit_of(card)):
        above += other > card and is_live(position, other)
    return above


def length_of(position: Position, suit: Suit) -> int:
    length = 0
    for card in falling(suit):
        length += position.place[card] == position.seat
    return length


def sure_spades_of(position: Position, without: int) -> int:
    """The spade tricks that the seat can't lose, once so many of its highest spades have gone elsewhere."""
    sure = ahead = 0
    for card in falling(SPADES):
        if position.place[card] == position.seat and without <= 0:
            ahead += 1
            sure = max(sure, ahead)
        elif is_live(position, card):
            ahead -= 1
        without -= position.place[card] == position.seat
    return sure


def slots_of(position: Position) -> Slots:
    """The suits in the net's order: a side suit that was led, longer before shorter, and spades last."""
    clubs, diamonds, hearts = _order(position, 0), _order(position, 1), _order(position, 2)
    first, last = max(clubs, diamonds, hearts), min(clubs, diamonds, hearts)
    return first % _SUITS, (clubs + diamonds + hearts - first - last) % _SUITS, last % _SUITS, SPADES


def _order(position: Position, suit: Suit) -> int:
    """A key that sorts by length, strength and live cards, and ends with the suit."""
    length = strength = live = 0
    place, seat = position.place, position.seat
    for card in falling(suit):
        if place[card] == seat:
            length += 1
            strength += _STRENGTHS >> live + 1
        if place[card] < PLAYED:
            live += 1
    if suit == position.led:
        length = LONGEST_SUIT
    return ((length * _STRENGTHS + strength) * LONGEST_SUIT + live) * _SUITS + suit
