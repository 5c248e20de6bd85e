"""Team bidding, the table's total and blind targets."""

import pytest

from spades.core.errors import IllegalMoveError, MalformedMoveError
from spades.core.moves import GO_BLIND, LOOK, NIL, parse_choice, written
from tests.core.hands import after, start

TEAM = "bidding=team nil=off"


def choices(hand):
    return hand.view(hand.turn).choices


@pytest.mark.parametrize(
    ("leader", "order"), [(0, [2, 0, 3, 1]), (1, [3, 1, 2, 0]), (2, [2, 0, 3, 1]), (3, [3, 1, 2, 0])]
)
def test_the_leaders_team_bids_first_with_a_count_and_then_a_bid(leader, order):
    hand = after(start(TEAM, leader=leader), 3, 6, 2, 5)
    assert list(hand.bid_moves) == order
    assert (hand.phase, hand.turn) == ("play", leader)


def test_a_count_binds_nobody_and_is_never_nil():
    hand = start(f"{TEAM} board=4 failed-nil=bags")
    assert choices(hand) == tuple(range(14))
    assert choices(after(hand, 13)) == tuple(range(4, 14))
    view = after(hand, 0, 5, 9, 4).view(1)
    assert (view.bids, view.target(0), view.target(1), view.need(1)) == ((5, 4, 0, 9), 5, 4, 4)
    assert (view.is_nil(2), view.nil_alive(2), view.tricks_count(2)) == (False, False, True)
    assert after(hand, 3).view(1).bids == (None, None, 3, None)
    with pytest.raises(IllegalMoveError, match="a team must bid 1 or more"):
        after(start(TEAM), 0, 0)


@pytest.mark.parametrize(
    ("table", "bids", "least"),
    [
        ("bidding=open table-total=12", (3, 3, 3), 3),
        ("bidding=open table-total=10", (4, 3, 3), NIL),
        ("bidding=open table-total=13", (NIL, NIL, NIL), 13),
        ("bidding=open table-total=10 board=4", (1, 1, 1), 5),
        ("bidding=open table-total=10 board=4", (3, 1, 3), NIL),
        ("bidding=open table-total=13", (1, 1), NIL),
        (f"{TEAM} table-total=11", (9, 4, 9), 7),
        (f"{TEAM} table-total=11", (9, 4), 0),
    ],
)
def test_only_the_last_bid_must_bring_the_table_to_its_total(table, bids, least):
    assert choices(after(start(table), *bids)) == tuple(range(least, 14))


def test_the_last_bid_is_the_last_that_is_made_with_the_cards_seen():
    hand = after(start("bidding=open table-total=12 blind=six", (100, 0)), GO_BLIND, 2)
    assert (hand.turn, choices(hand)[0]) == (2, 4)
    with pytest.raises(IllegalMoveError, match="total to 12: bid 4 or more"):
        after(hand, 3)


@pytest.mark.parametrize(
    ("table", "scores", "moves", "bids"),
    [
        ("blind=six-up", (0, 100), [7], (4, None, 3, None)),
        ("blind=six-up", (0, 100), [LOOK, 7], (3, None, 4, None)),
        (f"{TEAM} blind=six-up", (0, 100), [LOOK, 7], (7, None, 0, None)),
        (f"{TEAM} blind=six", (100, 0), [GO_BLIND], (None, 6, None, 0)),
    ],
)
def test_a_blind_target_is_written_into_the_bids(table, scores, moves, bids):
    hand = after(start(table, scores), *moves)
    assert (hand.phase, hand.bids) == ("bid", bids)
    assert hand.blind == tuple(bid is not None for bid in bids)


def test_six_up_takes_a_number_and_six_takes_none():
    hand = start("blind=six-up", (0, 100))
    moves = [written("blind", choice) for choice in choices(hand)]
    assert moves == ["look", *range(6, 14)]
    assert tuple(parse_choice("blind", move, hand.rules.pack) for move in moves) == choices(hand)
    with pytest.raises(IllegalMoveError, match="name a target from 6 to 13"):
        after(hand, GO_BLIND)
    with pytest.raises(IllegalMoveError, match='say "blind"'):
        after(start("blind=six", (0, 100)), 7)
    with pytest.raises(MalformedMoveError):
        parse_choice("blind", 1, hand.rules.pack)


def test_how_far_behind_a_side_must_be_is_a_rule():
    phases = [start("blind=six blind-behind=150", (0, ahead)).phase for ahead in (149, 150)]
    assert phases == ["bid", "blind"]
