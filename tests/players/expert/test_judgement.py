import pytest

from spades.core.moves import NIL
from spades.core.packs import parse_card
from spades.core.rules import Rules
from spades.players.ending import searchable
from spades.players.expert.judgement import judge
from tests.players.expert.views import EXPERT, bidding_view, playing_view, varied_views

FAIR_NIL = "2C 6C 9C QC 3D 7D 10D 4H 8H JH 3S 6S 9S"


def test_it_values_every_legal_move_and_names_the_experts_own():
    for view in varied_views()[::3]:
        judgement = judge(view)
        assert judgement.move == EXPERT.move(view, "test")
        assert tuple(judgement.values) == view.choices
        assert (judgement.nil_chance is not None) == (
            view.bidding and NIL in view.choices and not view.counting
        )


def test_the_score_moves_neither_the_values_nor_the_choice_for_points():
    for view in varied_views()[::5]:
        if view.phase == "blind":
            continue
        level = view.standing._replace(scores=(0,) * len(view.standing.scores))
        now, at_the_start = judge(view), judge(view._replace(standing=level))
        assert (now.values, now.choice_for_points) == (at_the_start.values, at_the_start.choice_for_points)


def test_its_choice_for_points_is_seldom_one_that_it_would_call_a_mistake():
    judgements = [judge(view) for view in varied_views() if not searchable(view)]
    poor = sum(max(j.values.values()) - j.values[j.choice_for_points] > j.noise for j in judgements)
    assert poor < 0.03 * len(judgements)


@pytest.mark.parametrize(
    ("holding", "least", "most"),
    [
        ("2H 3H 6H QH 2C 3C 5C 2D 3D 6D 2S 3S 5S", 100, 240),
        # Ducking leaves the queen bare, so the Nil is shaky anyway. Playouts put the cost at 89 ± 8.
        ("2H QH 2C 3C 5C 7C 2D 3D 6D 8D 2S 3S 5S", 90, 115),
    ],
)
def test_breaking_a_nil_for_nothing_costs_much_of_its_swing(holding, least, most):
    values = judge(playing_view(holding, (NIL, 3, 4, 3), "4H 9H 5H")).values
    assert least < values[parse_card("2H")] - values[parse_card("QH")] < most


def test_touching_cards_have_one_value():
    values = judge(playing_view("2H QH KH 3C 5C 7C 2D 3D 6D 8D 2S 3S 5S", (3, 3, 4, 3), "4H")).values
    assert values[parse_card("QH")] == values[parse_card("KH")] != values[parse_card("2H")]


def test_a_wild_bid_costs_more_than_a_bold_one():
    values = judge(bidding_view("AC KC 4C AD 7D 3D 9H 5H 2H AS KS 6S 3S")).values
    assert values[5] > values[8] + 20 > values[13] + 20
    assert values[5] > values[NIL] + 80


@pytest.mark.parametrize(
    ("holding", "least", "most"),
    [("2C 3C 5C 7C 2D 4D 6D 8D 3H 4H 6H 2S 3S", 0.9, 1), ("AC KC 4C AD 7D 3D 9H 5H 2H AS KS 6S 3S", 0, 0.02)],
)
def test_the_chance_of_nil_follows_the_cards(holding, least, most):
    assert least <= judge(bidding_view(holding)).nil_chance < most


def test_nil_is_harder_beside_a_careless_partner():
    careful, careless = (judge(bidding_view(FAIR_NIL, care=(1, 1, care, 1))) for care in (1, 0.15))
    assert careless.nil_chance < careful.nil_chance - 0.03


def test_a_cheaper_nil_is_worth_less():
    weak = "2C 3C 5C 7C 2D 4D 6D 8D 3H 4H 6H 2S 3S"
    full, half = (judge(bidding_view(weak, rules=Rules(nil_value=value))).values for value in (100, 50))
    assert 25 < (full[NIL] - full[1]) - (half[NIL] - half[1]) < 70
