import doctest

import pytest

import spades


def test_a_refused_move_leaves_the_match_as_it_was():
    match = spades.Match("seed")
    with pytest.raises(spades.MalformedMoveError):
        match.move("AS")
    for _ in range(4):
        match.move(3)
    before = (match.turn, match.cards, match.legal_moves)
    with pytest.raises(spades.IllegalMoveError, match="spades are not broken"):
        match.move(match.cards[-1])
    assert (match.turn, match.cards, match.legal_moves) == before


def test_a_match_is_played_to_its_end_and_no_further():
    match = spades.Match("seed")
    while match.winner is None:
        match.move(match.suggest("playbook"))
    assert match.scores[match.winner] >= 500
    assert match.legal_moves == []
    with pytest.raises(spades.IllegalMoveError, match="the match is over"):
        match.move("2C")


def test_a_cookout_is_played_with_counts_team_bids_and_blind_targets():
    match = spades.Match("seed", rules={"game": "cookout", "blind-behind": 50})
    while match.phase != "blind":
        match.move(match.legal_moves[0])
    side = match.turn % 2
    assert match.legal_moves == ["look", *range(6, 14)]
    with pytest.raises(spades.IllegalMoveError, match="name a target from 6 to 13"):
        match.move("blind")
    match.move(7)
    assert (match.bids[side::2], match.phase, match.turn) == ((7, 0), "bid", 3 - side)
    match.move(0)
    assert (match.turn, match.legal_moves) == (1 - side, list(range(4, 14)))


def test_the_examples_in_the_docstrings_hold():
    failed, attempted = doctest.testmod(spades.api)
    assert failed == 0 < attempted


def test_without_a_seed_the_deal_is_fresh():
    assert spades.Match().cards != spades.Match(None).cards
