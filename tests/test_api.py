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


def test_the_examples_in_the_docstrings_hold():
    failed, attempted = doctest.testmod(spades.api)
    assert failed == 0 < attempted


def test_without_a_seed_the_deal_is_fresh():
    assert spades.Match().cards != spades.Match(None).cards
