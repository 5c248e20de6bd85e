import pytest

from spades.core.cards import SPADES, in_suit, suit_of
from spades.core.moves import NIL
from spades.core.packs import parse_card
from spades.players import playbook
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
    return 0 < view.need(seat % 2) <= view.table.tricks_left


TRUE_WHEN = {
    "bid-judged": lambda v, bid: v.bidding and bid != NIL,
    "bid-nil-judged": lambda v, bid: v.bidding and bid == NIL,
    "only-move": lambda v, card: v.choices == (card,),
    "going-nil": lambda v, card: v.nil_alive(v.seat) and (leads(v) or not holds(v, card)),
    "risking-nil": lambda v, card: v.nil_alive(v.seat) and holds(v, card),
    "covering-nil": lambda v, card: v.nil_alive(v.seat ^ 2) and holds(v, card),
    "preventing-nil": lambda v, card: (
        (v.nil_alive(v.seat ^ 1) or v.nil_alive(v.seat ^ 3)) and (leads(v) or ducks(v, card))
    ),
    "making-bid": lambda v, card: short(v, v.seat) and holds(v, card),
    "setting": lambda v, card: short(v, v.seat + 1) and holds(v, card),
    "avoiding-bags": lambda v, card: v.need(v.seat % 2) <= 0 and v.rules.bag_penalty and ducks(v, card),
    "under-partner": lambda v, card: v.table.trick.winner == v.seat ^ 2 and ducks(v, card),
    "holding-back": ducks,
    "going-over": lambda v, card: not leads(v) and holds(v, card),
    "cannot-beat": lambda v, _: not any(holds(v, other) for other in v.choices),
    "lead-top-card": lambda v, card: leads(v) and card > max(out(v, card), default=-1),
    "lead-into-void": lambda v, card: leads(v) and suit_of(card) in v.table.voids[v.seat ^ 2],
    "lead-trump": lambda v, card: leads(v) and suit_of(card) == SPADES,
    "lead-low": lambda v, card: leads(v) and card < sorted(out(v, card))[len(out(v, card)) // 2],
    "lead-judged": lambda v, _: leads(v),
}


def test_every_reason_is_given_explained_and_true_of_its_move():
    given = set()
    for view in varied_views():
        for choice in view.choices:
            _, why, say = explained(view, choice)
            assert TRUE_WHEN[why](view, choice), (why, view, choice)
            assert say is None or len(say) <= 48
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
