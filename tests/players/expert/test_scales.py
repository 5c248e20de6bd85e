import pytest

from spades.coach.review import review
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES, rules_from
from spades.core.scoring import Standing
from spades.core.turns import play_on
from spades.core.view import ALL_CAREFUL
from spades.players.expert.scales import audited
from spades.players.roster import player_named

UNTRIED = {"pack": "jokers", "bids": "whiz"}


def test_every_named_game_is_audited():
    assert all(map(audited, GAME_RULES.values()))


@pytest.mark.parametrize(
    ("choices", "covered"),
    [
        ({"play-to": "four-hands", "lose-at": "-200", "boston": "wins"}, True),
        ({"nil": "50", "lead-spades": "any-time"}, True),
        ({"nil": "50", "lead-spades": "any-time", "board": "4"}, False),
        ({"game": "solo", "pack": "jokers"}, False),
        (UNTRIED, False),
    ],
)
def test_house_rules_are_audited_only_near_a_named_game(choices, covered):
    assert audited(rules_from(choices)) == covered


def test_a_review_under_untried_rules_grades_mistakes_and_quotes_no_cost():
    rules = rules_from(UNTRIED)
    dealt = Hand.start(deal_from("untried", 1, rules.pack), 0, Standing.level(rules), rules)
    found = review(play_on(dealt, [player_named("random")] * 4, ""), ALL_CAREFUL)
    assert {decision.cost for decision in found} == {None}
