import pytest

from spades.core.seats import SOUTH, WEST
from tests.players.playbook.positions import ending, move, opening, played


@pytest.mark.parametrize(
    ("hand", "lead"),
    [
        ("AC KC 4C 3C 5D 9H 8H 7H 3H 2H 4S 3S 2S", "KC lead-winning-sequence"),
        ("KC QC 4C 3C 2C 5D 9H 8H 4S 3S 2S 6S 7S", "5D lead-singleton"),
        ("KC QC 4C 3C 9D 5D 9H 8H 7H 3H 4S 3S 2S", "9D lead-doubleton"),
        ("AC QC JC 3C KD 5D 9H 8H 7H 3H 4S 3S 2S", "QC lead-high-sequence"),
        ("KC QC JC 3C 9D 5D 2D 8H 7H 3H 4S 3S 2S", "KC lead-high-sequence"),
        ("KC QC 4C 3C 9D 5D 2D 8H 7H 3H 4S 3S 2S", "KC lead-high-sequence"),
        ("QC JC 10C 3C 9D 5D 2D 8H 7H 3H 4S 3S 2S", "JC lead-high-sequence"),
        ("9C 7C 4C 3C AD 5D 2D 8H 7H 3H 4S 3S 2S", "AD lead-highest"),
        ("KC 7C 4C 3C 9D 5D 2D KH 7H 3H AS 3S 2S", "2D lead-nothing-good"),
        ("AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S", "AS lead-highest"),
    ],
)
def test_the_opening_lead(hand, lead):
    assert played(opening(hand)) == lead


def test_the_other_card_of_a_doubleton_follows():
    view = opening("KC QC 4C 3C 5D 9H 8H 7H 3H 4S 3S 2S", "AD 2D 3D 4D", leader=2)
    assert played(view) == "5D lead-doubleton"


def test_a_card_left_alone_by_play_is_no_singleton():
    view = opening("9C 7C 4C 3C 5D 8H 7H 3H 4S 3S 2S", "KD 2D 3D 4D / AD 6D 7D 8D", leader=2)
    assert move(view).why == "lead-nothing-good"


def test_it_leads_low_to_partners_known_void():
    view = opening("9C 7C 4C 9D 5D 2D 8H 7H 3H 4S 3S 2S", "4D AD 3D 2C", leader=WEST)
    assert played(view) == "2D lead-partner-void"
    assert "high and then low" not in move(view).say


def test_it_leads_no_ruff_that_the_right_hand_rival_would_overruff():
    view = opening("9C 7C 4C 9D 5D 2D 8H 7H 3H 4S 3S 2S", "AD 3D 2C 3C", leader=2)
    assert move(view).why == "lead-nothing-good"


@pytest.mark.parametrize(("first", "second", "reads_a_void"), [("8D", "4D", True), ("4D", "8D", False)])
def test_it_reads_hi_low_and_says_what_it_saw(first, second, reads_a_void):
    history = f"KD 3D {first} 6D / AD 7D {second} 10D"
    made = move(opening("9C 7C 4C 9D 5D 8H 7H 3H 4S 3S 2S", history, leader=2))
    assert (made.why == "lead-partner-void") == ("high and then low" in made.say) == reads_a_void


def test_it_returns_partners_suit():
    view = opening("9C 7C 4C 9D 5D 2D 8H 7H 3H 4S 3S 2S", "5H 6H AH 2H", leader=SOUTH)
    assert played(view) == "3H lead-partner-suit"


def test_it_draws_spades_when_long_in_them():
    view = opening("9C 7C 4C 2C 8H 7H 3H AS 9S 5S 4S 3S", "4D 2S 3D 5D", leader=WEST)
    assert played(view) == "AS lead-spades"


def test_it_opens_with_a_spade_where_the_rules_allow():
    hand = "9C 7C 4C 9D 5D 2D 8H 7H 3H AS 9S 5S 4S"
    assert played(opening(hand, rules={"lead-spades": "any-time"})) == "AS lead-spades"
    assert move(opening(hand)).why == "lead-nothing-good"


def test_it_leads_no_bare_king_under_the_ace():
    assert played(opening("KC 9D 5D 9H 8H 7H 6H 3H 2H 5S 4S 3S 2S")) == "9D lead-doubleton"


def test_it_does_not_draw_the_spades_that_partner_is_ruffing_with():
    history = "4D 5D 6D 2S / 2C 3C AC 4C"
    view = opening("9C 7C 8H 7H 3H 2H AS KS 9S 5S 4S", history, leader=WEST)
    assert not played(view).split()[0].endswith("S")


def test_it_does_not_return_a_suit_that_a_rival_is_ruffing():
    history = "5H 2S 4H 2H / 2C AC 3C 5C"
    view = opening("9C 7C 4C 9D 5D 2D 8H 7H 3H 4S 3S", history, leader=SOUTH)
    assert played(view) == "4C lead-nothing-good"


def test_needing_every_trick_it_leads_its_winner_first():
    view = ending("4C AS", "9C 10C 2S 3S 4S 5H", won=(2, 4, 2, 3))
    assert played(view) == "AS lead-highest"
