"""How the net sees the suits. Side suits are interchangeable, and only live cards have a rank."""

from typing import TypeAlias

from spades.core.cards import SPADES, Suit, rank_of, suit_of
from spades.players.expert.position import Position
from spades.players.expert.ranks import Ranks, above, highest, less_highest, size
from spades.players.expert.signs import cell

Slots: TypeAlias = tuple[Suit, Suit, Suit, Suit]
LONGEST_SUIT = 16
_SUITS = 4
_STRENGTHS = 1 << 13


def held_in(position: Position, suit: Suit) -> Ranks:
    return position.held[cell(position.seat, suit)]


def unseen_in(position: Position, suit: Suit) -> Ranks:
    return position.unplayed[suit] & ~held_in(position, suit)


def live_in(position: Position, suit: Suit) -> Ranks:
    """Those that still matter: they are unplayed, or winning the trick."""
    return position.unplayed[suit] | (suit_of(position.best) == suit) << rank_of(position.best)


def length_of(position: Position, suit: Suit) -> int:
    return size(held_in(position, suit))


def sure_spades_of(position: Position, without: int) -> int:
    """The spade tricks that the seat can't lose, once so many of its highest spades have gone elsewhere."""
    held, sure = held_in(position, SPADES), 0
    for _ in range(min(without, size(held))):
        held = less_highest(held)
    others, ours = live_in(position, SPADES) & ~held, 0
    while held:
        ours += 1
        sure, held = max(sure, ours - above(others, highest(held))), less_highest(held)
    return sure


def slots_of(position: Position) -> Slots:
    """The suits in the net's order: a side suit that was led, longer before shorter, and spades last."""
    clubs, diamonds, hearts = _order(position, 0), _order(position, 1), _order(position, 2)
    first, last = max(clubs, diamonds, hearts), min(clubs, diamonds, hearts)
    return first % _SUITS, (clubs + diamonds + hearts - first - last) % _SUITS, last % _SUITS, SPADES


def _order(position: Position, suit: Suit) -> int:
    """A key that sorts by length, strength and live cards, and ends with the suit."""
    held, unplayed, strength = held_in(position, suit), position.unplayed[suit], 0
    length = LONGEST_SUIT if suit == position.led else size(held)
    while held:
        strength += _STRENGTHS >> above(unplayed, highest(held)) + 1
        held = less_highest(held)
    return ((length * _STRENGTHS + strength) * LONGEST_SUIT + size(unplayed)) * _SUITS + suit
