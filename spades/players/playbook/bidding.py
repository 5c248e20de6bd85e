"""The considered bid: the tricks that the hand should take, or Nil when that pays better."""

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL, Bid, Move
from spades.core.rules import BIG_BID
from spades.core.view import View
from spades.players.deduction import sure_spades
from spades.players.playbook.estimate import estimate
from spades.players.playbook.nil_chance import nil_chance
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

# Fitted in the arena. The bid is this far under the estimate, because a set costs more than a bag.
_CAUTION = 0.5
_CAUTION_WITH_FREE_BAGS = 0.8
_EACH_TRICK_CLAIMED, _USUAL_BID = 0.1, 2.8
"""With open bidding, high bids from the others leave fewer tricks for this seat."""
_TRICK_FORGONE = 21
"""A Nil loses each trick's ten points, and the rivals are then likelier to make their own bid."""
_NIL_UPSET = 10
"""What a Nil gains besides, as it draws the rivals away from their own bid."""


def bid(view: View) -> Move:
    tricks = estimate(view.holding, view.rules.pack).tricks
    numbers = [choice for choice in view.choices if choice != NIL]
    if not numbers or (NIL in view.choices and _nil_pays(view, tricks)):
        return NIL_PAYS.given_for(NIL)
    count = _normal_bid(view, tricks)
    return COUNTED.given_for(min(numbers, key=lambda number: abs(number - count)))


def _partners_bid(view: View) -> Bid | None:
    return None if view.partner is None else view.bids[view.partner]


def _normal_bid(view: View, tricks: float) -> Bid:
    partners = _partners_bid(view) or 0
    claimed = sum(other - _USUAL_BID for other in view.bids if other is not None)
    caution = _CAUTION if view.rules.bag_penalty else _CAUTION_WITH_FREE_BAGS
    count = max(
        sure_spades(view.holding, view.rules.pack), round(tricks - caution - _EACH_TRICK_CLAIMED * claimed)
    )
    if view.rules.ten_for_200 and partners and count + partners == BIG_BID - 1:
        count += 1
    return max(1, min(count, HAND_SIZE - partners))


def _nil_pays(view: View, tricks: float) -> bool:
    if _partners_bid(view) == NIL:
        return False
    return view.rules.nil_value * (2 * nil_chance(view) - 1) > _TRICK_FORGONE * tricks - _NIL_UPSET
