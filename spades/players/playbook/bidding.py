"""The considered bid: the tricks that the hand should take, or Nil when that pays better."""

from math import exp
from operator import mul

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL, Bid, Move
from spades.core.rules import BIG_BID
from spades.core.view import View
from spades.players.deduction import sure_spades
from spades.players.last_bid import chances_by_tricks, speaks_last_for_the_match
from spades.players.makeable import makeable_bids
from spades.players.playbook.estimate import estimate
from spades.players.playbook.nil_chance import nil_chance
from spades.players.playbook.reasons import Reason

COUNTED = Reason(
    "bid-tricks",
    "I counted my high cards, spades and short suits.",
    "It counted the tricks that its high cards, its spades and its short suits should take.",
)
NIL_PAYS = Reason(
    "bid-nil",
    "I think I can lose every trick.",
    "Its chance of taking no trick was good enough for Nil to pay better than a normal bid.",
)
NIL_SUITS = Reason("bid-nil", "I'll take the Nil, partner.", NIL_PAYS.means)
ONLY_NIL = Reason(
    "bid-no-room",
    "I'd take us past 13 with any number.",
    "Any number would have taken its side's target past 13, so it bid Nil.",
)
FORCED = Reason("bid-only", "I have no choice of bid.", "The rules allowed no other bid.")
LEAST_ALLOWED = Reason(
    "bid-rule",
    "I'm bidding what the rules call for.",
    "The rules of this game allowed no bid nearer to the tricks that it counted.",
)
BOARD = Reason(
    "bid-board",
    "I'm bringing us up to the board.",
    "It bid enough to reach the board, which had to be made anyway.",
)
SCORE = Reason(
    "bid-score",
    "I'm bidding to the score.",
    "It bid last with the match at stake, and chose the bid likeliest to win it.",
)
BID_REASONS = (COUNTED, NIL_PAYS, ONLY_NIL, FORCED, LEAST_ALLOWED, BOARD, SCORE)

# Fitted in the arena. The bid is this far under the estimate, because a set costs more than a bag.
_CAUTION = 0.5
_CAUTION_WITH_FREE_BAGS = 0.8
_EACH_TRICK_CLAIMED, _USUAL_BID = 0.1, 2.8
"""With open bidding, high bids from the others leave fewer tricks for this seat."""
_SPREAD = 1.25
"""Of a side's tricks about its count."""
_TRICK_FORGONE = 21
"""A Nil loses each trick's ten points, and the rivals are then likelier to make their own bid."""
_NIL_UPSET = 10
"""What a Nil gains besides, as it draws the rivals away from their own bid."""
_TRICK_OVERBID = 55
"""In Whiz, what each spade beyond the hand's worth costs, by risking a set."""
_SUICIDE_NIL, _CARELESS_SUICIDE_NIL = 140, 80
"""In Suicide, what partner's Nil would cost, unseen, and how much more if partner is always careless."""


def bid(view: View) -> Move:
    if len(view.choices) == 1:
        return FORCED.given_for(view.choices[0])
    tricks = estimate(view.holding, view.rules.pack).tricks
    usual = _usual_bid(view, tricks)
    if not speaks_last_for_the_match(view, usual.choice):
        return usual
    needed = _likeliest_to_win(view, tricks, usual.choice)
    return usual if needed == usual.choice else SCORE.given_for(needed)


def _usual_bid(view: View, tricks: float) -> Move:
    count, partners = _normal_bid(view, tricks), view.partners_bid
    makeable = makeable_bids(view)
    if makeable == [NIL]:
        return ONLY_NIL.given_for(NIL)
    allowed = min((choice for choice in makeable if choice != NIL), key=lambda it: abs(it - count))
    if NIL in makeable and partners != NIL and _nil_pays(view, tricks, allowed):
        return (NIL_SUITS if view.rules.bids == "suicide" else NIL_PAYS).given_for(NIL)
    if partners is not None and partners + count < view.rules.board:
        return BOARD.given_for(view.rules.board - partners)
    return (COUNTED if allowed == count else LEAST_ALLOWED).given_for(allowed)


def _likeliest_to_win(view: View, tricks: float, usual: Bid) -> Bid:
    partners = view.partners_bid or 0
    left_by_rivals = HAND_SIZE - sum(filter(None, view.bids)) + partners - 2 * _CAUTION
    expected = (2 * (tricks + partners + _CAUTION * bool(partners)) + left_by_rivals) / 3
    odds = [exp(-(((taken - expected) / _SPREAD) ** 2) / 2) for taken in range(HAND_SIZE + 1)]

    def chance(bid: Bid) -> float:
        return float(sum(map(mul, odds, chances_by_tricks(view, bid))))

    # A Nil is judged by the cards alone, so it stands unless it can't win.
    if usual == NIL and chance(NIL):
        return usual
    return max([usual, *(bid for bid in view.choices if NIL < bid <= HAND_SIZE - partners)], key=chance)


def _normal_bid(view: View, tricks: float) -> Bid:
    rules, partners = view.rules, view.partners_bid or 0
    heard = [other for other in view.bids if other is not None]
    caution = _CAUTION if rules.bag_penalty else _CAUTION_WITH_FREE_BAGS
    count = round(tricks - caution - _EACH_TRICK_CLAIMED * sum(other - _USUAL_BID for other in heard))
    if rules.ten_for_200 and partners and count + partners == BIG_BID - 1:
        count += 1
    count = max(min(count, HAND_SIZE - sum(heard)), sure_spades(view.holding, rules.pack))
    return max(1, min(count, HAND_SIZE - partners))


def _nil_pays(view: View, tricks: float, otherwise: Bid) -> bool:
    forgone = _TRICK_FORGONE * tricks - _NIL_UPSET
    if view.rules.bids == "whiz":
        forgone -= _TRICK_OVERBID * (otherwise - tricks)
    if view.rules.bids == "suicide" and view.partner is not None:
        forgone -= _SUICIDE_NIL + _CARELESS_SUICIDE_NIL * (1 - view.care[view.partner])
    return view.rules.nil_value * (2 * nil_chance(view) - 1) > forgone
