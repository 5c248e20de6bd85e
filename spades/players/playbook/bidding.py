"""The considered bid: the tricks that the hand should take, or Nil when that pays better."""

from math import exp
from operator import mul

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL, Bid, Move
from spades.core.order import bidding_order
from spades.core.rules import BIG_BID
from spades.core.view import View
from spades.players.deduction import sure_spades
from spades.players.last_bid import chances_by_tricks, speaks_last_for_the_match
from spades.players.makeable import makeable_bids
from spades.players.playbook import bid_reasons as reasons
from spades.players.playbook.estimate import estimate
from spades.players.playbook.nil_chance import nil_chance
from spades.players.playbook.prices import USUAL_CAUTION, caution

# Fitted in the arena.
_EACH_TRICK_CLAIMED, _USUAL_BID = 0.1, 2.8
"""With open bidding, high bids from the others leave fewer tricks for this seat."""
_DROPPED_FROM_A_COUNT = 0.65
_HOLDING_BACK = {11: 0.6, 12: 1.1, 13: 1.3}
"""By table total, the tricks that each seat of the first side leaves for the rivals to bid."""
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
    if _held_back(view):
        return reasons.HELD_BACK.given_for(allowed)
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
    """Its own tricks and partner's count. The rivals' bid adds nothing that the arena can measure."""
    rules = view.rules
    tricks += (view.partners_bid or 0) + _DROPPED_FROM_A_COUNT - 2 * _held_back(view)
    wanted = round(tricks - 2 * caution(rules))
    if rules.ten_for_200 and wanted >= BIG_BID - 1:
        wanted = BIG_BID
    wanted = min(max(1, wanted, sure_spades(view.holding, rules.pack)), HAND_SIZE)
    least = view.choices[0]
    if wanted >= least:
        return (reasons.HELD_BACK if _held_back(view) else reasons.TEAM).given_for(wanted)
    return (reasons.BOARD if least == rules.board else reasons.TABLE_TOTAL).given_for(least)


def _held_back(view: View) -> float:
    """Where the other team bids last, it must make up the table total, and a low bid leaves it too much."""
    rules = view.rules
    if rules.solo or rules.table_total not in _HOLDING_BACK:
        return 0
    last = [seat for seat in bidding_order(rules, view.leader) if view.bids[seat] is None][-1]
    return 0 if rules.sides.of(last) == view.side else _HOLDING_BACK[rules.table_total]


def _rivals_bid(view: View) -> int:
    """All together."""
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
    rules, forgone = view.rules, _TRICK_FORGONE * tricks - _NIL_UPSET
    if rules.bids == "whiz":
        forgone -= _TRICK_OVERBID * (otherwise - tricks)
    if rules.bids == "suicide" and view.partner is not None:
        forgone -= _SUICIDE_NIL + _CARELESS_SUICIDE_NIL * (1 - view.care[view.partner])
    return rules.nil_value * (2 * nil_chance(view) - 1) > forgone
