"""The considered bid: the tricks that the hand should take, or Nil when that pays better."""

from math import prod

from spades.core.cards import ACE, HAND_SIZE, SPADES, Cards, card_of, rank_of
from spades.core.moves import NIL, Bid, Move
from spades.core.rules import BIG_BID
from spades.core.seats import partner_of
from spades.core.view import View
from spades.players.playbook.estimate import estimate
from spades.players.playbook.position import by_suit
from spades.players.playbook.reasons import Reason

COUNTED = Reason(
    "bid-tricks",
    "I counted my high cards, spades and ruffs.",
    "It counted the tricks that its high cards, its spades and its short suits should take.",
)
NIL_PAYS = Reason(
    "bid-nil",
    "I think I can lose every trick.",
    "Its chance of taking no trick was good enough for Nil to pay better than a normal bid.",
)

_CAUTION = 0.3
_USUAL_BID = 2.8


def bid(view: View) -> Move:
    tricks = estimate(view.holding).tricks
    if NIL in view.choices and _nil_pays(view, tricks):
        return NIL_PAYS.given_for(NIL)
    return COUNTED.given_for(_normal_bid(view, tricks))


def _normal_bid(view: View, tricks: float) -> Bid:
    partners = view.bids[partner_of(view.seat)] or 0
    claimed = sum(other - _USUAL_BID for other in view.bids if other is not None)
    count = round(tricks - _CAUTION - 0.15 * claimed)
    if view.rules.ten_for_200 and partners and count + partners == BIG_BID - 1:
        count += 1
    return max(1, min(count, HAND_SIZE - partners))


def _nil_pays(view: View, tricks: float) -> bool:
    partner = partner_of(view.seat)
    if view.bids[partner] == NIL or card_of(SPADES, ACE) in view.holding:
        return False
    chance: float = _nil_chance(view.holding) ** (
        1 + 5 * (1 - view.care[view.seat]) + (1 - view.care[partner])
    )
    return view.rules.nil_value * (2 * chance - 1) > 10 * tricks


def _nil_chance(holding: Cards) -> float:
    return (
        0.97
        * prod(
            1 - min(1, max(0, rank_of(card) - 4 - 2 * place) / 10) ** 2 * (1 if suit == SPADES else 0.6)
            if suit != SPADES or place < 3
            else 0.3
            for suit, cards in enumerate(by_suit(holding))
            for place, card in enumerate(cards[:4])
        )
        * prod(1 - (rank_of(card) / 14) ** 8 * 0.7 for card in by_suit(holding)[SPADES])
    )
