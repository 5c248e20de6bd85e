import pickle
from random import Random

import pytest

from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.core.house import (
    DEFAULTS,
    all_choices,
    applies,
    choices_of,
    clash_in,
    game_of,
    nearest_game,
    read_value,
    rules_from,
    sentences,
    with_choice,
)
from spades.core.random_rules import random_choices
from spades.core.rulebook import CLASHES, RULEBOOK
from spades.core.rules import STANDARD, Rules
from tests.core.rules import any_choices


def test_every_combination_is_its_own_and_reads_back():
    random = Random(1)
    tables = {frozenset(any_choices(random).items()) for _ in range(300)}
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
        ({"bidding": "team"}, "bidding=team can't go with nil=100"),
        ({"bidding": "team", "nil": 35}, "bidding=team can't go with nil=35"),
        ({"bidding": "team", "nil": "off", "teams": "solo"}, "bidding=team can't go with teams=solo"),
        ({"table-total": 11}, "table-total=11 can't go with bidding=hidden"),
        ({"game": "whiz", "table-total": 10}, "table-total=10 can't go with bids=whiz"),
        ({"game": "solo", "lose-on-sets": "three"}, "teams=solo can't go with lose-on-sets=three"),
        ({"game": "bridge"}, "'bridge' is not a game: choose from secret, traditional"),
    ],
)
def test_rules_that_clash_are_refused_by_name(choices, cause):
    with pytest.raises(SpadesError, match=cause):
        rules_from(choices)


def test_six_up_clashes_wherever_six_does():
    for condition in (*CLASHES, *(other for others in CLASHES.values() for other in others)):
        assert ("six" in condition.values) == ("six-up" in condition.values)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"jokers": "on"}, "not a house rule"),
        ({"pack": "big"}, "choose standard, jokers, joker-deuce or joker-deuce-deuce"),
        ({"play-to": "1.000"}, "a whole number from 50 to 2000, one-hand, or four-hands"),
        ({"lose-at": 200}, "from -1000 to -50, or never"),
        ({"nil": 75.5}, "from 10 to 250, or off"),
        ({"pass-cards": True}, "from 1 to 4$"),
        ({"nil": None}, "from 10 to 250"),
        ({"nil": "9" * 5000}, "from 10 to 250"),
        ({"nil": 50, "Nil": 100}, "nil is given twice"),
    ],
    ids=range(9),
)
def test_an_unknown_choice_is_refused(choices, cause):
    with pytest.raises(SpadesError, match=cause):
        rules_from(choices)


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("play-to", 50, 2000),
        ("lose-at", -1000, -50),
        ("nil", 10, 250),
        ("bags", 3, 20),
        ("bag-penalty", 10, 250),
        ("board", 2, 6),
        ("blind-behind", 50, 500),
        ("pass-cards", 1, 4),
        ("table-total", 10, 13),
    ],
)
def test_a_number_is_taken_within_its_range_and_refused_with_it(name, low, high):
    assert [read_value(name, number) for number in (low, high)] == [str(low), str(high)]
    for number in (low - 1, high + 1):
        with pytest.raises(SpadesError, match=f"from {low} to {high}"):
            read_value(name, number)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        *(({"lose-at": it}, {"lose-at": "-200"}) for it in (-200, "-200", "−200", " - 200", -200.0)),
        *(({"play-to": it}, {"play-to": "250"}) for it in (250, " 250 ", "+250", "0250")),
        *(({"play-to": it}, {"play-to": "1000"}) for it in ("1,000", "1 000", "1\u00a0000")),
        ({"Play To": "One hand"}, {"play-to": "one-hand"}),
        ({"bag_points": 0, "NIL": "Off "}, {"bag-points": "0", "nil": "off"}),
        ({"Game": "Whiz"}, GAMES["whiz"].choices),
    ],
)
def test_choices_are_read_as_people_write_them(typed, clean):
    assert choices_of(rules_from(typed)) == clean


def test_no_choice_is_dropped():
    for choices in ({"bag-penalty": "100"}, {"bags": "off", "bag-penalty": "70"}, {"pass-cards": "3"}):
        assert choices_of(rules_from(choices)) == choices
    for rules in (Rules(hand_limit=3), Rules(nil_value=7), Rules(bag_points=2)):
        with pytest.raises(SpadesError):
            choices_of(rules)


def test_a_choice_moves_whatever_clashes_out_of_its_way_and_nothing_else():
    assert with_choice(GAMES["traditional"].choices, "bidding", "team") == DEFAULTS | {
        "bidding": "team",
        "nil": "off",
        "failed-nil": "bags",
        "lose-at": "-200",
    }
    random = Random(2)
    for _ in range(30):
        before = any_choices(random)
        for name, value in ((name, value) for name, rule in RULEBOOK.items() for value in rule.usual):
            after = with_choice(before, name, value)
            assert (after[name], clash_in(after)) == (value, None)
            assert clash_in(before | {name: value}) or after == before | {name: value}


def test_random_rules_reach_every_value_and_keep_what_they_are_told_to():
    random = Random(3)
    drawn = {choice for _ in range(300) for choice in any_choices(random).items()}
    for name, rule in RULEBOOK.items():
        assert {(name, value) for value in rule.usual} <= drawn
    assert len({value for name, value in drawn if name == "play-to"}) > 50
    for _ in range(30):
        assert random_choices(random.random, GAMES["solo"].choices, keep=["teams"])["teams"] == "solo"


def test_every_value_has_words_and_a_whole_sentence():
    for rule in RULEBOOK.values():
        assert rule.default in rule.usual
        assert len({rule.words(value) for value in rule.usual}) == len(rule.usual)
        for sentence in map(rule.sentence, rule.usual):
            assert (sentence[0].isupper(), sentence[-1], "{" in sentence) == (True, ".", False)
    assert (RULEBOOK["lose-at"].words("-1000"), RULEBOOK["board"].words("4")) == ("−1,000", "At least 4")


def test_help_speaks_only_of_rules_that_apply():
    assert not applies("pass-cards", {})
    said = sentences(rules_from({"game": "traditional", "pass-cards": 3}))
    assert "passes 3 of" in said["pass-cards"]
    assert not {"blind-loss"} & set(said)
    assert list(all_choices(STANDARD)) == list(RULEBOOK)


def test_the_nearest_game_is_the_one_with_fewest_changes():
    assert [nearest_game(rules_from({"game": name, "bag-penalty": 70})) for name in GAMES] == list(GAMES)
