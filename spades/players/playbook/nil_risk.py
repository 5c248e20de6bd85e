"""How likely a Nil bidder is to be forced over a card, from what its bid and its play have shown."""

from math import prod

from spades.core.cards import SPADES, SUITS, Card, Suit, beats, suit_of
from spades.core.seats import Seat
from spades.players.playbook.position import Position

_HOLDS_A_CARD = 1 / 3
_HOLDS_A_CARD_IT_DENIED = 0.02


def forced_over(position: Position, bidder: Seat, card: Card) -> float:
    """The chance that `bidder` holds the suit of `card`, and nothing under that card."""
    suit = suit_of(card)
    if not position.may_hold(bidder, suit):
        return 0
    denied = _denied(position, bidder, suit)
    lacks = [1 - (_HOLDS_A_CARD_IT_DENIED if out in denied else _HOLDS_A_CARD) for out in position.out(suit)]
    below = position.below(card)
    return prod(lacks[:below]) * (1 - prod(lacks[below:]))


def trick_risk(position: Position, bidder: Seat) -> float:
    """The chance that `bidder`, who has yet to play, must beat the trick as it stands."""
    trick = position.trick
    return forced_over(position, bidder, trick.best) if suit_of(trick.best) == trick.suit else 0


def best_attack(position: Position, bidder: Seat) -> float:
    """The best chance that this seat's lowest card of any suit gives."""
    return max(forced_over(position, bidder, position.mine[suit][0]) for suit in SUITS if position.mine[suit])


def _denied(position: Position, bidder: Seat, suit: Suit) -> set[Card]:
    """A careful Nil plays its top losing card, so it lacks any higher one that would have lost too."""
    denied: set[Card] = set()
    if position.view.care[bidder] < 1:
        return denied
    for trick in position.view.table.finished:
        place = (bidder - trick.leader) % 4
        played = trick.cards[place]
        if place and suit_of(played) == suit:
            earlier = [card for card in trick.cards[:place] if suit_of(card) in (trick.suit, SPADES)]
            best = max(earlier)
            denied.update(card for card in position.out(suit) if card > played and not beats(card, best))
    return denied
