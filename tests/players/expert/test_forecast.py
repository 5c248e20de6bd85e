from statistics import fmean

import pytest

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import NIL, Move
from spades.core.packs import parse_card
from spades.core.scoring import Standing
from spades.core.turns import play_on
from spades.players.expert.forecast import forecast
from spades.players.expert.judgement import judge
from tests.players.expert.views import EXPERT, bidding_view, playing_view, varied_turns

FIVE_TRICKS = "AC KC 4C AD 7D 3D 9H 5H 2H AS KS 6S 3S"


@pytest.fixture(scope="module")
def forecasts():
    """A view, the forecast of the move that was made, and the hand as it ended."""
    return [(view, forecast(view)[choice], end) for _, view, choice, end in varied_turns()[::3]]


def test_every_legal_move_has_an_outcome_that_adds_up():
    for _, view, _, _ in varied_turns()[::11]:
        outcomes = forecast(view)
        assert {move: outcome.points for move, outcome in outcomes.items()} == judge(view).values
        for outcome in outcomes.values():
            assert all(0 <= chance <= 1 for chance in outcome.makes + outcome.nils if chance is not None)
            assert sum(outcome.tricks) == pytest.approx(13)
            assert len(outcome.makes) == len(outcome.tricks) == len(outcome.bags) == len(view.rules.sides.all)
            assert sum(outcome.spread) == pytest.approx(1) if view.bidding else outcome.spread is None


def test_a_chance_is_given_for_each_target_and_nil_and_for_nothing_else(forecasts):
    for view, outcome, end in forecasts:
        shown = end.view(0)
        if view.phase in ("pass", "play"):
            assert [chance is None for chance in outcome.makes] == [
                shown.target(side) == 0 for side in view.rules.sides.all
            ]
        for seat, chance in enumerate(outcome.nils):
            known = view.bids[seat] is not None or (seat == view.seat and view.bidding)
            assert not known or (chance is not None) == shown.is_nil(seat)


def test_the_last_card_of_a_hand_forecasts_its_result_exactly():
    for _, view, choice, end in varied_turns():
        if len(view.table.unplayed) == 1:
            outcome, scores = forecast(view)[choice], end.scores()
            assert outcome.bags == tuple(score.new_bags for score in scores)
            assert all(made in (None, score.made) for made, score in zip(outcome.makes, scores, strict=True))
            assert all(nil in (None, won == 0) for nil, won in zip(outcome.nils, end.table.won, strict=True))


def test_chances_are_far_nearer_the_truth_than_their_average_is(forecasts):
    pairs = [
        (chance, score.made)
        for _, outcome, end in forecasts
        for chance, score in zip(outcome.makes, end.scores(), strict=True)
        if chance is not None
    ]
    usual = fmean(made for _, made in pairs)
    assert fmean((chance - made) ** 2 for chance, made in pairs) < 0.6 * usual * (1 - usual)


def test_a_card_that_breaks_a_nil_leaves_it_no_chance():
    outcomes = forecast(playing_view("2H QH 2C 3C 5C 7C 2D 3D 6D 8D 2S 3S 5S", (NIL, 3, 4, 3), "4H 9H 5H"))
    assert outcomes[parse_card("QH")].nils == (0, None, None, None)
    assert outcomes[parse_card("2H")].nils[0] > 0.5


def test_a_higher_bid_is_less_likely_to_be_made_and_brings_fewer_bags():
    outcomes = forecast(bidding_view(FIVE_TRICKS))
    low, fair, high = (outcomes[bid] for bid in (3, 5, 7))
    assert low.makes[0] > fair.makes[0] > high.makes[0] + 0.2
    assert low.bags[0] > fair.bags[0] > high.bags[0]
    assert sum(fair.spread[4:7]) > 0.7
    assert outcomes[NIL].nils[0] == outcomes[NIL].spread[0] == 0


@pytest.mark.parametrize("game", ["secret", "quick", "jokers", "cookout", "solo"])
def test_a_wild_bid_has_next_to_no_chance(game):
    rules = rules_from({"game": game})
    for number in range(8):
        hand = Hand.start(deal_from("wild", number, rules.pack), number % 4, None, rules, 2)
        while hand.turn != 0:
            hand = hand.after(EXPERT.move(hand.view(hand.turn), ""))
        view = hand.view(0)
        chances = {bid: outcome.makes[0] for bid, outcome in forecast(view).items()}
        usual = judge(view).move.choice
        assert all(chance < 0.05 for bid, chance in chances.items() if bid >= max(usual, 3) + 6)
        assert chances[13] < 0.02
        if view.partners_bid and not rules.team_bidding:
            assert chances[13] == 0


def test_a_blind_target_is_soon_out_of_reach():
    rules = rules_from({"game": "cookout"})
    hand = Hand.start(deal_from("wild", 1, rules.pack), 0, Standing((0, 150), (0, 0)), rules, 2)
    six, seven, eight, thirteen = (forecast(hand.view(0))[target].makes[0] for target in (6, 7, 8, 13))
    assert 0.8 > six > seven + 0.1 > eight + 0.2
    assert thirteen < 0.02


def test_a_careless_partner_makes_the_bid_less_likely():
    careful, careless = (
        forecast(playing_view(FIVE_TRICKS, (5, 2, 3, 2), "", care=(1, 1, care, 1))) for care in (1, 0.15)
    )
    assert careless[parse_card("AC")].makes[0] < careful[parse_card("AC")].makes[0] - 0.03


def test_bids_that_the_board_raises_to_one_target_are_one_move():
    rules = rules_from({"bidding": "open", "board": "4"})
    outcomes = forecast(bidding_view(FIVE_TRICKS, rules)._replace(leader=1, bids=(None, 3, 2, 3)))
    assert outcomes[1] == outcomes[2] != outcomes[3]


def test_a_count_is_near_the_tricks_that_the_seat_goes_on_to_take():
    rules, errors = rules_from({"bidding": "team", "nil": "off"}), []
    for number in range(25):
        hand = play_on(Hand.start(deal_from("counts", number), number % 4, None, rules), [EXPERT] * 4, "")
        errors += [hand.table.won[seat] - hand.bids[seat] for seat in (2, 3)]
    assert -0.1 < fmean(errors) < 1
    assert fmean(map(abs, errors)) < 1.2


def test_a_team_bids_more_when_the_count_is_higher():
    dealt = Hand.start(deal_from("counts", 1), 0, None, rules_from({"bidding": "team", "nil": "off"}))
    low, high = (EXPERT.move(dealt.after(Move(count)).view(0), "").choice for count in (1, 5))
    assert 2 <= high - low <= 5
