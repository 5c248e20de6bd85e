import pytest

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import NIL
from spades.core.packs import parse_card, parse_cards
from spades.core.rules import Rules
from spades.core.scoring import Standing
from spades.core.turns import play_on
from spades.players.deduction import bags_are_free, sure_spades
from spades.players.expert.options import option_for, options_of
from spades.players.expert.position import position_of
from spades.players.expert.suits import slots_of
from spades.players.roster import player_named
from tests.players.expert.views import EXPERT, bidding_view, playing_view, varied_views

PLAYBOOK = player_named("playbook")
WEAK = "2C 3C 5C 7C 2D 4D 6D 8D 3H 4H 6H 2S 3S"


def choice_at(view):
    return EXPERT.move(view, "test").choice


def test_every_move_is_legal():
    assert all(choice_at(view) in view.choices for view in varied_views())


def test_options_are_legal_and_stand_for_every_legal_move():
    for view in varied_views():
        position = position_of(view)
        options = options_of(position, slots_of(position))
        assert [option_for(position, options, option[0]) for option in options] == [*range(len(options))]
        assert {option[0] for option in options} <= set(view.choices)
        assert {option_for(position, options, choice) for choice in view.choices} == {*range(len(options))}


@pytest.mark.parametrize(
    ("trick", "offered"),
    [("3H", "2H 5H 7H KH"), ("3H 4H 6H", "2H 7H QH"), ("3H 6H AH", "2H 5H QH")],
)
def test_cards_touch_unless_a_live_card_parts_them(trick, offered):
    view = playing_view("2H 5H 7H QH KH 2C 3C 4C 2D 3D 4D 2S 3S", (3, 3, 3, 3), trick)
    position = position_of(view)
    assert sorted(option[0] for option in options_of(position, slots_of(position))) == [*parse_cards(offered)]


def test_it_bids_nil_on_a_weak_hand_where_that_is_allowed():
    assert choice_at(bidding_view(WEAK)) == NIL
    assert choice_at(bidding_view(WEAK, rules=Rules(nil_value=0))) == 1


@pytest.mark.parametrize(
    ("hand_limit", "leader", "bags", "free"),
    [(None, 3, 0, False), (1, 0, 0, True), (4, 0, 0, False), (4, 3, 9, False)],
)
def test_bags_are_free_when_a_short_match_will_end_before_their_penalty(hand_limit, leader, bags, free):
    view = bidding_view(WEAK, rules=Rules(hand_limit=hand_limit), standing=Standing((0, 0), (bags, 0)))
    assert bags_are_free(view._replace(number=leader + 1)) == free


def test_it_overtakes_partners_nil_whatever_that_costs():
    view = playing_view("2H AH 2C 3C 4C 5C 2D 3D 4D 5D 2S 3S 4S", (1, 3, NIL, 3), "3H 9H 4H")
    assert choice_at(view._replace(standing=Standing((490, 480), (9, 0)))) == parse_card("AH")


def test_it_gambles_on_nil_when_far_behind_and_not_when_far_ahead():
    def nils(scores):
        hands = (Hand.start(deal_from("nils", n), 0, Standing(scores, (0, 0))) for n in range(400))
        return sum(choice_at(hand.view(0)) == NIL for hand in hands)

    assert nils((330, 460)) > nils((0, 0)) > nils((460, 300))


def test_it_fights_for_spare_tricks_when_the_rivals_bid_would_take_them_out():
    hands = (Hand.start(deal_from("sets", number), number % 4) for number in range(150))
    views = [
        at.view(at.turn) for hand in hands for at in play_on(hand, [PLAYBOOK] * 4, "sets").positions()[4:]
    ]
    spare = [v for v in views if v.seat % 2 == 0 and v.need(0) <= 0 < v.need(1) <= v.table.tricks_left]

    def tries(scores):
        standing = Standing(scores, (0, 0))
        return sum(EXPERT.move(view._replace(standing=standing), "").why == "setting" for view in spare)

    assert tries((330, 485)) > 1.1 * tries((0, 0))


def test_it_leaves_the_rivals_a_table_total_to_make_up():
    def first_bids(choices):
        rules = rules_from({"bidding": "open", **choices})
        return sum(choice_at(Hand.start(deal_from("total", n), 0, None, rules).view(0)) for n in range(30))

    assert first_bids({"table-total": "13"}) < first_bids({}) - 15


def test_a_nil_passes_away_its_sure_spade_tricks():
    view = bidding_view(
        "AC KC AD KD AH KH QH 2H 3H 4H QS KS AS", rules_from({"pass": "nil", "pass-cards": "3"})
    )
    view = view._replace(phase="pass", bids=(NIL, 3, 3, 3))
    for _ in range(3):
        view = view.after_passing(choice_at(view))
    assert sure_spades(view.holding, view.rules.pack) == 0
