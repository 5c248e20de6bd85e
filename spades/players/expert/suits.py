"""How the net sees the suits. Side suits are interchangeable, and only live cards have a rank."""

from typing import TypeAlias

from spades.core.cards import SPADES, Card, Suit
from spades.players.expert.position import PLAYED, Position

Slots: TypeAlias = tuple[Suit, Suit, Suit, Suit]


def is_live(position: Position, card: Card) -> bool:
    """Whether a card still matters: it is unplayed, or it is winning the trick."""
    return position.place[card] < PLAYED or card == position.best


def slots_of(position: Position) -> Slots:
    """The suits in the net's order: a side suit that was led, longer before shorter, and spades last."""
    clubs, diamonds, hearts = _order(position, 0), _order(position, 1), _order(position, 2)
    first, last = max(clubs, diamonds, hearts), min(clubs, diamonds, hearts)
    return first % 4, (clubs + diamonds + hearts - first - last) % 4, last % 4, SPADES


def _order(position: Position, suit: Suit) -> int:
    length = strength = live = 0
    place, seat = position.place, position.seat
    for card in range(suit * 32 + 14, suit * 32 + 1, -1):
        if place[card] == seat:
            length += 1
            strength += 4096 >> live
        if place[card] < PLAYED:
            live += 1
    if suit == position.led:
        length = 14
    return ((length * 8192 + strength) * 16 + live) * 4 + suit
