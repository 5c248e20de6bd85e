"""How likely a Nil bidder is to be forced over a card, from what its play has shown."""

from bisect import bisect_left
from math import prod

from spades.core.cards import SPADES, Card, Suit, beats, suit_of
from spades.core.seats import Seat
from spades.players.playbook.situation import Situation

_LACKS_A_CARD = 2 / 3
_LACKS_A_CARD_IT_DENIED = 0.98


def forced_over(situation: Situation, bidder: Seat, card: Card) -> float:
    """The chance that `bidder` holds the suit of `card`, and nothing under that card."""
    suit = suit_of(card)
    if situation.is_top(card) or not situation.may_hold(bidder, suit):
        return 0
    if (bidder, suit) not in situation.chances_of_lacking:
        situation.chances_of_lacking[bidder, suit] = _chances_of_lacking(situation, bidder, suit)
    lacks, below = situation.chances_of_lacking[bidder, suit], bisect_left(situation.out(suit), card)
    return prod(lacks[:below]) * (1 - prod(lacks[below:]))


def trick_risk(situation: Situation, bidder: Seat) -> float:
    """The chance that `bidder`, who has yet to play, must beat the trick as it stands."""
    best = situation.trick.best
    return forced_over(situation, bidder, best) if suit_of(best) == situation.trick.suit else 0


def _chances_of_lacking(situation: Situation, bidder: Seat, suit: Suit) -> list[float]:
    """For each unseen card. A careful Nil plays its top losing card, so it lacks any higher loser."""
    out = situation.out(suit)
    lacks = [_LACKS_A_CARD] * len(out)
    for trick in situation.view.table.finished if situation.view.care[bidder] == 1 else ():
        place = (bidder - trick.leader) % 4
        played = trick.cards[place]
        if place and suit_of(played) == suit:
            suits = (trick.suit, SPADES)
            best = max([card for card in trick.cards[:place] if suit_of(card) in suits])
            for index in range(bisect_left(out, played), len(out)):
                if not beats(out[index], best):
                    lacks[index] = _LACKS_A_CARD_IT_DENIED
    return lacks
