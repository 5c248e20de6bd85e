from dataclasses import replace

import pytest

from spades.core.cards import SPADES, in_suit, rank_of, suit_of
from spades.core.moves import BLIND, GO_BLIND, LOOK, NIL, PASS
from spades.core.packs import parse_card
from spades.players import playbook
from spades.players.deduction import bags_are_free
from spades.players.expert.reasons import EXPLANATIONS, explained
from tests.players.expert.views import playing_view, varied_views


def holds(view, card):
    """Whether the seat is winning the trick once it has played `card`."""
    return view.table.trick.after(card).winner == view.seat


def ducks(view, card):
    return not holds(view, card) and any(holds(view, other) for other in view.choices)


def leads(view):
    return not view.table.trick.cards


def out(view, card):
    return set(in_suit(view.table.unplayed, suit_of(card))) - set(view.holding)


def short(view, seat):
    return 0 < view.need(view.rules.sides.of(seat)) <= view.table.tricks_left


def rivals(view):
    return view.rules.sides.rivals(view.seat)


def partner_has_it(view):
    return not leads(view) and view.table.trick.winner == view.partner


TRUE_WHEN = {
    "blind-judged": lambda v, choice: (v.phase, choice) == (BLIND, GO_BLIND),
    "look-judged": lambda v, choice: (v.phase, choice) == (BLIND, LOOK),
    "pass-judged": lambda v, _: v.phase == PASS,
    "bid-only": lambda v, bid: v.bidding and v.choices == (bid,),
    "bid-judged": lambda v, bid: v.bidding and bid != NIL,
    "bid-nil-judged": lambda v, bid: v.bidding and bid == NIL,
    "only-move": lambda v, card: v.choices == (card,),
    "going-nil": lambda v, card: v.nil_alive(v.seat) and (leads(v) or not holds(v, card)),
    "risking-nil": lambda v, card: v.nil_alive(v.seat) and holds(v, card),
    "covering-nil": lambda v, _: v.nil_alive(v.partner),
    "preventing-nil": lambda v, _: any(map(v.nil_alive, rivals(v))),
    "making-bid": lambda v, card: short(v, v.seat) and holds(v, card),
    "setting": lambda v, card: any(short(v, it) for it in rivals(v)) and holds(v, card),
    "taking-extras": lambda v, card: not short(v, v.seat) and holds(v, card) and bags_are_free(v),
    "avoiding-bags": lambda v, card: not short(v, v.seat) or not v.tricks_count(v.seat),
    "under-partner": lambda v, card: partner_has_it(v) and ducks(v, card),
    "holding-back": ducks,
    "going-over": lambda v, card: not leads(v) and holds(v, card),
    "cannot-beat": lambda v, _: not any(holds(v, other) for other in v.choices),
    "lead-top-card": lambda v, card: leads(v) and card > max(out(v, card), default=-1),
    "lead-into-void": lambda v, card: leads(v) and suit_of(card) in v.table.voids[v.partner],
    "lead-trump": lambda v, card: leads(v) and suit_of(card) == SPADES,
    "lead-low": lambda v, card: (
        leads(v) and rank_of(card) < 10 and card < sorted(out(v, card))[len(out(v, card)) // 2]
    ),
    "lead-judged": lambda v, _: leads(v),
}


def with_free_bags(view):
    return view._replace(table=view.table._replace(rules=replace(view.rules, bags_cost=False)))


def test_every_reason_is_given_explained_and_true_of_its_move():
    given = set()
    late = [view for view in varied_views() if view.table.tricks_left == 2]
    for view in (*varied_views(), *map(with_free_bags, late)):
        for choice in view.choices:
            _, why, say = explained(view, choice)
            assert TRUE_WHEN[why](view, choice), (why, view, choice)
            assert say is None or len(say) <= 56
            given.add(why)
    assert given == set(TRUE_WHEN)
    assert set(EXPLANATIONS) == given - set(playbook.EXPLANATIONS)


@pytest.mark.parametrize(
    ("bids", "trick", "card", "why"),
    [
        ((3, 3, 3, 3), "5H", "AH", "making-bid"),
        ((3, 3, 3, 3), "5H", "2H", "holding-back"),
        ((3, 3, 3, 3), "KH 5H", "2H", "under-partner"),
        ((3, 3, NIL, 3), "5H", "AH", "covering-nil"),
        ((3, 3, NIL, 3), "3H 5H", "AH", "making-bid"),
        ((3, 3, 3, NIL), "5H", "2H", "preventing-nil"),
        ((NIL, 3, 3, 3), "5H", "AH", "risking-nil"),
    ],
)
def test_a_reason_follows_the_card_and_not_just_the_position(bids, trick, card, why):
    view = playing_view("2H AH 2C 3C 4C 5C 2D 3D 4D 5D 2S 3S 4S", bids, trick)
    assert explained(view, parse_card(card)).why == why
