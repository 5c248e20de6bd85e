from itertools import islice

import pytest

from spades.coach.layouts import hands_that_fit
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import PLAY, Move
from spades.core.scoring import Standing
from spades.players.expert.holders import holders
from tests.players.tables import varied_hand

RULES = [
    {"game": "traditional", "pass": "nil"},
    {"game": "cookout"},
    {"game": "mirror"},
    {"game": "whiz", "pass": "nil"},
    {"game": "suicide", "pass": "nil", "pass-cards": 3},
    {"blind": "six-up"},
    {"first-lead": "low-club"},
]


def random_positions(hand, chance):
    while not hand.over:
        yield hand
        hand = hand.after(Move(chance.pick(hand.view(hand.turn).choices)))
    yield hand


def behind(choices, number):
    rules = rules_from(choices)
    return Hand.start(deal_from("fit", number, rules.pack), number % 4, Standing((0, 150), (0, 0)), rules, 2)


@pytest.mark.parametrize(
    "start",
    [*(varied_hand("fit", it) for it in range(6)), *(behind(it, n) for n, it in enumerate(RULES))],
    ids=lambda _: "",
)
def test_a_drawn_hand_gives_the_seat_the_same_view(start):
    chance = Chance.named("fit")
    for hand in random_positions(start, chance):
        if hand.phase == PLAY and len(hand.table.played) % 17 != 11:
            continue
        view = hand.view(0 if hand.phase == PLAY else hand.turn)
        drawn = next(hands_that_fit(view, chance))
        assert (drawn.view(view.seat), drawn.turn) == (view, hand.turn)


def test_the_unseen_cards_vary_and_the_same_chance_repeats_them():
    view = varied_hand("fit", 0).view(0)
    first, again = ([it.deal for it in islice(hands_that_fit(view, Chance.named(1)), 5)] for _ in range(2))
    assert first == again
    assert len(set(first)) == 5


def test_a_card_falls_most_often_where_it_is_likeliest():
    hand = Hand.start(deal_from("fit", 1), 1, rules=rules_from({"bidding": "open"}))
    view = hand.replayed(map(Move, (0, 2, 7))).view(0)
    top = max(card for card in view.table.unplayed if card not in view.holding)
    deals = [it.deal for it in islice(hands_that_fit(view, Chance.named(1)), 60)]
    shares = [sum(top in deal[seat] for deal in deals) / len(deals) for seat in range(4)]
    assert shares == pytest.approx(holders(view)[top], abs=0.15)
    assert shares[3] > 0.5


def test_a_view_that_no_deal_fits_is_refused():
    hand = behind({"game": "mirror"}, 1)
    view = hand.view(0)._replace(bids=(None, 6, 6, 6))
    with pytest.raises(SpadesError, match="no deal fits"):
        next(hands_that_fit(view, Chance.named(1)))
