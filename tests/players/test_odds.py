import pytest

from spades.core.house import GAME_RULES, rules_from
from spades.core.rules import STANDARD
from spades.core.scoring import Standing
from spades.players.odds import win_chances


def ours(scores, bags=(0, 0), sets=(0, 0), rules=STANDARD, played=3):
    return win_chances(rules, Standing(scores, bags, sets), played)[0]


@pytest.mark.parametrize("rules", GAME_RULES.values(), ids=GAME_RULES)
def test_chances_start_equal_and_always_add_up(rules):
    level = Standing.level(rules)
    assert win_chances(rules, level, 0) == pytest.approx([1 / len(level.scores)] * len(level.scores))
    ahead = win_chances(rules, level._replace(scores=(120, *level.scores[1:])), 2)
    assert sum(ahead) == pytest.approx(1)
    assert ahead[0] > 1.2 * ahead[1]


def test_a_lead_counts_for_more_near_the_end():
    assert 0.5 < ours((100, 40)) < ours((460, 400)) < ours((510, 450)) == 1
    four = rules_from({"play-to": "four-hands"})
    assert ours((100, 40), rules=four, played=1) < ours((100, 40), rules=four, played=3)


def test_bags_and_sets_are_a_burden():
    assert ours((400, 400), bags=(9, 0)) < ours((400, 400), bags=(4, 0)) < 0.5
    assert ours((100, 100), sets=(1, 0), rules=GAME_RULES["tournament"]) < 0.45


def test_a_first_set_of_three_is_less_of_a_burden_than_one_of_two():
    three = rules_from({"game": "tournament", "lose-on-sets": "three"})
    last_chance = ours((100, 100), sets=(1, 0), rules=GAME_RULES["tournament"])
    assert ours((100, 100), sets=(2, 0), rules=three) == last_chance
    assert last_chance < ours((100, 100), sets=(1, 0), rules=three) < 0.5


@pytest.mark.parametrize(("play_to", "played"), [("500", 9), ("one-hand", 1), ("one-hand", 3)])
def test_a_tie_that_plays_on_is_an_even_chance(play_to, played):
    for tie, chance in (("player", 1), ("play-on", 0.5)):
        assert ours((510, 510), rules=rules_from({"play-to": play_to, "tie": tie}), played=played) == chance
