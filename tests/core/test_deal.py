from collections import Counter

import pytest

from spades.core.deal import checked_deal, deal_from
from spades.core.errors import SpadesError
from spades.core.packs import STANDARD_PACK, parse_card

DEALS = 4000
# The table of seats by cards has 3 x 51 degrees of freedom. These are its 0.1% and 99.9% points.
LOW, HIGH = 104.6, 212.8


def chi_square(deals):
    counts = Counter((seat, card) for deal in deals for seat, cards in enumerate(deal) for card in cards)
    expected = len(deals) / 4
    return sum(
        (counts[seat, card] - expected) ** 2 / expected for seat in range(4) for card in STANDARD_PACK.cards
    )


def test_every_card_is_as_likely_at_every_seat():
    assert LOW < chi_square([deal_from(f"match {n // 10}", n % 10 + 1) for n in range(DEALS)]) < HIGH


def test_that_measure_would_catch_a_slight_favour():
    deals = [deal_from("rigged", n) for n in range(DEALS)]
    favoured = [deal for n, deal in enumerate(deals) if parse_card("AS") in deal[1] or n % 3]
    assert chi_square(favoured) > HIGH


def test_a_deal_from_outside_must_be_the_whole_pack():
    deal = deal_from("seed", 1)
    with pytest.raises(SpadesError, match="four hands of 13"):
        checked_deal(deal[:3])
    with pytest.raises(SpadesError, match="a card twice"):
        checked_deal((deal[0], *deal[:3]))
