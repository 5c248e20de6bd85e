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
from spades.players.playbook import bid_reasons as reasons
from spades.players.playbook.estimate import estimate
from spades.players.playbook.nil_chance import USUAL_PARTNERS_BID, kept_for_nil, nil_chance
from spades.players.playbook.prices import USUAL_CAUTION, caution

# Fitted in the arena.
_EACH_TRICK_CLAIMED, _USUAL_BID = 0.1, 2.8
"""With open bidding, high bids from the others leave fewer tricks for this seat."""
_EACH_TRICK_OF_THEIR_TEAM, _TEAM_CAUTION = 0.3, 0.0
_HOLDING_BACK = 0.0
"""In tricks, for each by which a table total exceeds the usual total. The rivals must bid what is left."""
_USUAL_TOTAL = 11
_SPREAD = 1.25
"""Of a side's tricks about its count."""
_TRICK_FORGONE = 21
"""A Nil loses each trick's ten points, and the rivals are then likelier to make their own bid."""
_NIL_UPSET = 10
"""What a Nil gains besides, as it draws the rivals away from their own bid."""
_PASSED_SHARE = 0.5
"""Of the tricks that a Nil passes to its partner, the share that is still of use."""
_TRICK_OVERBID = 55
"""What each trick bid beyond a hand's worth costs, by risking a set."""
_SHORT_OF_THE_BOARD = 20
"""What each trick costs that a Nil leaves its partner to find for the board."""
_SUICIDE_NIL, _CARELESS_SUICIDE_NIL = 140, 80
"""In Suicide, what partner's Nil would cost, unseen, and how much more if partner is always careless."""


def bid(view: View) -> Move:
    if len(view.choices) == 1:
        return reasons.FORCED.given_for(view.choices[0])
    tricks = estimate(view.holding, view.rules.pack).tricks
    usual = _team_bid(view, tricks) if view.rules.team_bidding else _own_bid(view, tricks)
    if not speaks_last_for_the_match(view, usual.choice):
        return usual
    needed = _likeliest_to_win(view, tricks, usual.choice)
    return usual if needed == usual.choice else reasons.SCORE.given_for(needed)


def _own_bid(view: View, tricks: float) -> Move:
    rules, partners, makeable = view.rules, view.partners_bid, makeable_bids(view)
    if makeable == [NIL]:
        return reasons.ONLY_NIL.given_for(NIL)
    count = _normal_bid(view, tricks)
    allowed = min((choice for choice in makeable if choice != NIL), key=lambda it: abs(it - count))
    if NIL in makeable and partners != NIL and _nil_pays(view, tricks, allowed):
        return (reasons.NIL_SUITS if rules.bids == "suicide" else reasons.NIL_PAYS).given_for(NIL)
    if partners is not None and partners + count < rules.board and partners + allowed <= rules.board:
        return reasons.BOARD.given_for(rules.board - partners)
    if allowed > count and rules.table_total:
        return reasons.TABLE_TOTAL.given_for(allowed)
    return (reasons.COUNTED if allowed == count else reasons.LEAST_ALLOWED).given_for(allowed)


def _normal_bid(view: View, tricks: float) -> Bid:
    rules, partners = view.rules, view.partners_bid or 0
    heard = [other for other in view.bids if other is not None]
    tricks -= _held_back(view)
    count = round(tricks - caution(rules) - _EACH_TRICK_CLAIMED * sum(other - _USUAL_BID for other in heard))
    if rules.ten_for_200 and partners and count + partners >= BIG_BID - 1:
        count = BIG_BID - partners
    count = max(min(count, HAND_SIZE - sum(heard)), sure_spades(view.holding, rules.pack))
    return max(1, min(count, HAND_SIZE - partners))


def _team_bid(view: View, tricks: float) -> Move:
    """Its own tricks and partner's count, which has dropped its fraction."""
    rules, theirs = view.rules, _rivals_bid(view)
    tricks += (view.partners_bid or 0) + USUAL_CAUTION - 2 * _held_back(view) - _TEAM_CAUTION
    # A blind bid says nothing of the cards.
    if theirs and not view.blind[rules.sides.rivals(view.seat)[0]]:
        tricks -= _EACH_TRICK_OF_THEIR_TEAM * (theirs - 2 * _USUAL_BID + tricks - 2 * USUAL_PARTNERS_BID)
    wanted = round(tricks - 2 * caution(rules))
    if rules.ten_for_200 and wanted >= BIG_BID - 1:
        wanted = BIG_BID
    wanted = min(max(1, wanted, sure_spades(view.holding, rules.pack)), HAND_SIZE)
    least = view.choices[0]
    if wanted >= least:
        return reasons.TEAM.given_for(wanted)
    return (reasons.BOARD if least == rules.board else reasons.TABLE_TOTAL).given_for(least)


def _held_back(view: View) -> float:
    """The side that bids first leaves more of a table total to the rivals."""
    bids_first = view.rules.sides.of(view.leader) == view.side and not any(view.blind)
    return _HOLDING_BACK * max(0, view.rules.table_total - _USUAL_TOTAL) if bids_first else 0


def _rivals_bid(view: View) -> int:
    """So far, and all together."""
    rules = view.rules
    return sum(view.bids[seat] or 0 for seat in rules.sides.rivals(view.seat) if not rules.gives_count(seat))


def _likeliest_to_win(view: View, tricks: float, usual: Bid) -> Bid:
    partners = view.partners_bid or 0
    left_by_rivals = HAND_SIZE - _rivals_bid(view) - 2 * USUAL_CAUTION
    expected = (2 * (tricks + partners + USUAL_CAUTION * bool(partners)) + left_by_rivals) / 3
    odds = [exp(-(((taken - expected) / _SPREAD) ** 2) / 2) for taken in range(HAND_SIZE + 1)]

    def chance(bid: Bid) -> float:
        return float(sum(map(mul, odds, chances_by_tricks(view, bid))))

    # A Nil is judged by the cards alone, so it stands unless it can't win.
    if usual == NIL and chance(NIL):
        return usual
    return max([usual, *(bid for bid in makeable_bids(view) if bid != NIL)], key=chance)


def _nil_pays(view: View, tricks: float, otherwise: Bid) -> bool:
    rules = view.rules
    passed = tricks - estimate(kept_for_nil(view), rules.pack).tricks if rules.passing == "nil" else 0
    forgone = _TRICK_FORGONE * (tricks - _PASSED_SHARE * max(0, passed)) - _NIL_UPSET
    if rules.board:
        partners = USUAL_PARTNERS_BID if view.partners_bid is None else view.partners_bid
        forgone += _SHORT_OF_THE_BOARD * min(tricks, max(0, rules.board - partners))
    if rules.bids == "whiz":
        forgone -= _TRICK_OVERBID * (otherwise - tricks)
    if rules.bids == "suicide" and view.partner is not None:
        forgone -= _SUICIDE_NIL + _CARELESS_SUICIDE_NIL * (1 - view.care[view.partner])
    return rules.nil_value * (2 * nil_chance(view) - 1) > forgone
