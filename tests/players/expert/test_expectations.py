import pytest

from spades.core.moves import NIL
from spades.core.packs import parse_cards
from spades.players.deduction import Knowledge
from spades.players.expert.expectations import (
    giving_up_a_needed_trick,
    puzzling_a_partner,
    rescuing_a_nil,
    wasting_a_winner,
)
from tests.players.expert.views import playing_view

HEARTS = "2H 10H AH 2C 3C 4C 5C 2D 3D 4D 2S 3S 4S"
NO_HEARTS = "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 2S 9S"
PLAIN = (3, 3, 3, 3)


@pytest.mark.parametrize(
    ("holding", "bids", "trick", "cards"),
    [
        (HEARTS, PLAIN, "3H 4H 9H", "AH"),
        (HEARTS, PLAIN, "3H 9H 4H", "10H AH"),
        (HEARTS, PLAIN, "KH 4H", "AH"),
        (HEARTS, PLAIN, "9H 4H", ""),
        (HEARTS, PLAIN, "", ""),
        (HEARTS, (3, 3, NIL, 3), "3H 9H 4H", ""),
        (NO_HEARTS, PLAIN, "AH 4H", "2S 9S"),
        (NO_HEARTS, PLAIN, "3H 4H 9H", "9S"),
    ],
)
def test_wasteful_cards(holding, bids, trick, cards):
    view = playing_view(holding, bids, trick)
    assert wasting_a_winner(Knowledge(view), list(view.choices)) == list(parse_cards(cards))


@pytest.mark.parametrize(("trick", "cards"), [("3H JH 4H", "AH"), ("3H 4H 9H", ""), ("9H 4H", "")])
def test_only_the_last_seat_must_rescue_a_nil(trick, cards):
    view = playing_view(HEARTS, (3, 3, NIL, 3), trick)
    assert rescuing_a_nil(Knowledge(view), list(view.choices)) == list(parse_cards(cards))


def test_a_seat_on_nil_is_not_bound_to_rescue_another():
    view = playing_view(HEARTS, (NIL, 3, NIL, 3), "3H JH 4H")
    assert rescuing_a_nil(Knowledge(view), list(view.choices)) == []


@pytest.mark.parametrize(
    ("bids", "trick", "cards"),
    [((6, 1, 7, 1), "JH", "2H 10H"), ((6, 1, 7, 1), "JH 3H", ""), ((6, 1, 6, 1), "JH", "")],
)
def test_ducking_a_rival_gives_up_when_every_trick_is_needed(bids, trick, cards):
    view = playing_view(HEARTS, bids, trick)
    assert giving_up_a_needed_trick(Knowledge(view), list(view.choices)) == list(parse_cards(cards))


@pytest.mark.parametrize(
    ("holding", "bids", "trick", "cards"),
    [
        (NO_HEARTS, PLAIN, "3H 4H 9H", "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D"),
        (NO_HEARTS, PLAIN, "3H 9H 4H", "2S 9S"),
        (NO_HEARTS, (3, 3, 3, NIL), "3H 4H 9H", ""),
        (HEARTS, PLAIN, "9H", "2H"),
        (HEARTS, PLAIN, "9H 4H", ""),
    ],
)
def test_cards_that_puzzle_a_partner(holding, bids, trick, cards):
    view = playing_view(holding, bids, trick)
    assert puzzling_a_partner(Knowledge(view), list(view.choices)) == list(parse_cards(cards))


def test_needing_every_trick_it_should_lead_a_sure_winner():
    view = playing_view("2H AH 2C 3C 4C 5C 2D 3D 4D 5D 6D 2S AS", (6, 1, 7, 1), "")
    assert giving_up_a_needed_trick(Knowledge(view), list(parse_cards("2H AH 2S AS"))) == list(
        parse_cards("2H AH 2S")
    )
