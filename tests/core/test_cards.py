import pytest

from spades.core.cards import beats, card_name
from spades.core.errors import MalformedMoveError
from spades.core.packs import STANDARD_PACK, parse_card


def test_every_card_has_a_name_that_reads_back():
    assert [parse_card(card_name(card)) for card in STANDARD_PACK.cards] == list(STANDARD_PACK.cards)
    assert [card_name(STANDARD_PACK.cards[place]) for place in (0, 34, 51)] == ["2C", "10H", "AS"]


@pytest.mark.parametrize("spelling", ["TH", "th", "10h", "10♥", "T♡", "10♥\ufe0f", " 10H "])
def test_other_spellings_mean_the_same(spelling):
    assert card_name(parse_card(spelling)) == "10H"


@pytest.mark.parametrize("junk", ["", "1H", "11S", "H10", "10", "AX", "A S", 7, None, ["AS"]])
def test_anything_else_is_malformed(junk):
    with pytest.raises(MalformedMoveError, match="is not a card"):
        parse_card(junk)


@pytest.mark.parametrize(
    ("card", "best", "wins"),
    [("AH", "KH", True), ("KH", "AH", False), ("AH", "2C", False), ("2S", "AH", True), ("AH", "2S", False)],
)
def test_only_a_higher_card_of_the_suit_or_a_spade_beats(card, best, wins):
    assert beats(parse_card(card), parse_card(best)) is wins
