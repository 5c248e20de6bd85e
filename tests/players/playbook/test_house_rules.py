"""The Playbook reads the table's numbers, counts aloud, and bids for its team."""

import pytest

from spades.core.cards import card_name
from spades.core.chance import Chance
from spades.core.moves import BLIND, LOOK, NIL, PASS
from spades.core.seats import SOUTH, WEST
from spades.players.careless import careless
from spades.players.playbook import count_explained, count_words
from tests.players.playbook.positions import bidding, move, opening

MIDDLING = "2C 9C KC 4D 5D AD 3H 10H JH 2S 7S QS AS"
FAIR = "2C 9C KC 4D 5D AD 3H 10H JH 2H 7S 8S AS"
WEAK = "2C 3C 5C 9C 2D 4D 7D 3H 4H 6H JH 2S 5S"
LOW_BUT_FOR_THE_ACE = "2C 7C 10C 3D 4D 8D 5H 6H 9H JH KH 9S AS"
TEAM = {"bidding": "team", "nil": "off"}


def team_bid(hand, count, leader=SOUTH, theirs=None, **rules):
    view = bidding(hand, (None, theirs, count, theirs and 0), rules=TEAM | rules)
    return move(view._replace(seat=SOUTH, leader=leader))[:2]


@pytest.mark.parametrize(
    ("hand", "count", "say"),
    [
        (FAIR, 3, "I've got three."),
        (MIDDLING, 4, "I've got four and a possible."),
        (WEAK, 0, "I've got nothing."),
        ("2C 3C 5C KC 2D 4D 7D 3H 4H 6H JH 2S 5S", 0, "I've got just a possible."),
        ("2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", 13, "I've got thirteen."),
    ],
)
def test_it_counts_as_people_talk_and_the_words_come_back_from_the_stored_move(hand, count, say):
    made = move(bidding(hand, rules=TEAM))
    assert (made.choice, made.say) == (count, say)
    assert say == f"I've got {count_words(made.choice, made.why)}."


def test_any_players_count_has_a_possible_only_if_the_hand_does():
    view = bidding(MIDDLING, rules=TEAM)
    assert [count_explained(view, count).why for count in (4, 5)] == ["count-possible", "count-tricks"]
    assert count_words(4, None) == "four"


def test_the_teams_bid_adds_partners_count_to_its_own_hand():
    assert [team_bid(FAIR, count) for count in (0, 3)] == [(3, "bid-team"), (6, "bid-team")]
    assert team_bid(FAIR, 13) == (13, "bid-team")
    assert team_bid(WEAK, 1, board="4") == (4, "bid-board")
    assert team_bid(FAIR, 6, **{"ten-for-200": "on"}) == team_bid(FAIR, 8, **{"ten-for-200": "on"})
    assert team_bid(FAIR, 1, WEST, theirs=5, **{"table-total": "12"}) == (7, "bid-table-total")


def test_a_careless_seat_adds_partners_count_too():
    view = bidding(WEAK, (None, None, 7, None), rules=TEAM)._replace(seat=SOUTH)
    assert {careless(view, Chance.named(number)).choice for number in range(20)} == {6, 7, 8}


@pytest.mark.parametrize(
    ("hand", "rules", "change"),
    [
        ("2C 9C KC 4D 5D AD 3H QH JH 2H 7S 9S AS", {"set": "zero"}, 1),
        ("2C 9C KC 4D 5D AD 3H QH JH 2H 7S 9S AS", {"set": "zero", "lose-on-sets": "two"}, 0),
        ("2C 9C KC 4D 5D AD 3H QH JH 2H 7S 9S AS", {"bag-penalty": "250"}, 1),
        ("2C 9C KC 4D 5D AD 3H 4H JH 2H 7S 8S KS", {"bag-penalty": "10"}, -1),
    ],
)
def test_it_bids_higher_when_a_set_is_cheap_or_bags_are_dear(hand, rules, change):
    assert move(bidding(hand, rules=rules)).choice - move(bidding(hand)).choice == change


def test_a_nil_must_be_worth_its_risk():
    hand = "3C 5C 9C AC 2D 6D 8D KD 2H 7H AH 4S 10S"
    assert [move(bidding(hand, rules={"nil": value})).choice == NIL for value in (25, 250)] == [False, True]


def test_it_holds_back_only_where_a_rival_must_make_up_the_total():
    rules = {"bidding": "open", "table-total": "13"}
    first_side = bidding(MIDDLING, (3, 3, None, None), rules=rules)
    second_side = bidding(MIDDLING, (None, 3, None, None), rules=rules)._replace(leader=WEST)
    assert [move(view)[:2] for view in (first_side, second_side)] == [(3, "bid-hold-back"), (4, "bid-tricks")]


def test_a_danger_that_can_be_passed_does_not_stop_a_nil():
    views = (bidding(LOW_BUT_FOR_THE_ACE, rules={"pass": value}) for value in ("off", "nil"))
    assert [move(view).choice == NIL for view in views] == [False, True]


@pytest.mark.parametrize(
    ("size", "given"),
    [(1, {"AS"}), (2, {"AS", "AD"}), (3, {"AS", "AD", "KD"}), (4, {"AS", "AD", "KD", "5S"})],
)
def test_a_nil_passes_a_sure_spade_trick_first(size, given):
    rules = {"pass": "nil", "pass-cards": size}
    view = bidding("2C 3C 4C 5C KD AD 2H 3H 4H 2S 3S 5S AS", (3, 3, NIL, 3), rules=rules)._replace(phase=PASS)
    for _ in range(size):
        view = view.after_passing(move(view).choice)
    assert set(map(card_name, view.passed)) == given


@pytest.mark.parametrize(
    ("scores", "rules", "choice"),
    [
        pytest.param((-100, 20), {"lose-at": "-200"}, 6, id="the lowest target as a rule"),
        pytest.param((0, 150), {"play-to": "one-hand"}, 8, id="as high as the match needs"),
        pytest.param(
            (-100, 20), {"lose-at": "-200", "blind-loss": "double"}, LOOK, id="not for double the loss"
        ),
    ],
)
def test_a_blind_target(scores, rules, choice):
    view = bidding(WEAK, scores=scores, rules={"nil": "off", "blind": "six-up"} | rules)
    assert move(view._replace(phase=BLIND, holding=())).choice == choice


@pytest.mark.parametrize(
    ("rules", "why"),
    [({}, "avoiding-bags"), ({"bags": "20", "bag-penalty": "10"}, "taking-extras")],
)
def test_it_takes_a_bag_that_scores_more_than_it_costs(rules, why):
    view = opening(MIDDLING, "5H 6H 7H", bids=(1, 1, 1, 1), rules=rules)
    assert move(view._replace(table=view.table._replace(won=(2, 2, 0, 0)))).why == why
