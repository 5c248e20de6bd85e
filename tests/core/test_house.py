import pickle
from random import Random

import pytest

from spades.core.errors import SpadesError
from spades.core.house import DEFAULTS, GAMES, choices_of, game_of, rules_from
from spades.core.rules import STANDARD
from tests.core.rules import any_choices


def test_every_combination_is_its_own_and_reads_back():
    random = Random(1)
    tables = {frozenset(any_choices(random).items()) for _ in range(2000)}
    assert len({rules_from(dict(choices)) for choices in tables}) == len(tables)
    for choices in tables:
        assert DEFAULTS | choices_of(rules_from(dict(choices))) == dict(choices)
    assert rules_from(DEFAULTS) == STANDARD


def test_a_rule_beside_a_game_overrides_it_whichever_comes_first():
    rules = rules_from({"play-to": "500", "game": "solo"})
    assert choices_of(rules) == {"bidding": "open", "teams": "solo"}
    assert game_of(rules) is None
    assert [game_of(rules_from({"game": name})) for name in GAMES] == list(GAMES)


def test_rules_survive_the_trip_to_another_process():
    assert pickle.loads(pickle.dumps(rules_from({"game": "jokers"}))) == rules_from({"game": "jokers"})


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"game": "whiz", "nil": "off"}, "nil=off can't go with bids=whiz"),
        ({"game": "mirror", "board": 4}, "bids=mirror can't go with board=4"),
        ({"bids": "suicide"}, "bids=suicide can't go with bidding=hidden"),
        ({"game": "solo", "pass": "nil"}, "teams=solo can't go with pass=nil"),
        ({"pass": "blind"}, "pass=blind can't go with blind=off"),
        ({"blind": "nil-any-time", "first-hand": "bids-itself"}, "nil-any-time can't go with first-hand="),
        ({"game": "bridge"}, "'bridge' is not a game: choose from secret, traditional"),
    ],
)
def test_rules_that_clash_are_refused_by_name(choices, cause):
    with pytest.raises(SpadesError, match=cause):
        rules_from(choices)


@pytest.mark.parametrize(
    ("choices", "cause"), [({"jokers": "on"}, "not a house rule"), ({"nil": 75}, "choose from 100, 50, off")]
)
def test_an_unknown_choice_is_refused(choices, cause):
    with pytest.raises(SpadesError, match=cause):
        rules_from(choices)
