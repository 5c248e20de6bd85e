import pytest

from spades.core.moves import NIL
from spades.core.packs import parse_cards
from spades.players.playbook import estimate
from tests.players.playbook.positions import bidding, move

LOW = "2C 3C 5C 9C 2D 4D 7D 3H 4H 6H JH 2S 5S"
FAIR_NIL = "4C 7C 10C QC 3D 8D JD 2H 6H 9H KH 3S 9S"
MIDDLING = "2C 9C KC 4D 5D AD 3H 10H JH 2S 7S QS AS"


@pytest.mark.parametrize(
    ("hand", "bid"),
    [
        (MIDDLING, 4),
        (LOW, NIL),
        pytest.param("2C 3C 5C 9C 2D 4D 7D 3H 4H 6H JH 2S AS", 1, id="no Nil with the ace of spades"),
        pytest.param("QC JC 10C 9C QD JD 10D JH 10H 9H 8H 9S 8S", 1, id="no tricks, and no low cards"),
        pytest.param("2C 3C 5C 9C 2D 4D 7D 8D 3H 4H 6H KS AS", 2, id="never under its sure spades"),
        pytest.param("2C 3C 5C 9C 2D 4D 7D 8D 3H 4H 6H QS KS", 1, id="no Nil with a sure trick"),
        ("2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS", 13),
    ],
)
def test_the_bid(hand, bid):
    made = move(bidding(hand))
    assert (made.choice, made.why) == (bid, "bid-nil" if bid == NIL else "bid-tricks")


def test_the_estimate_is_by_suit():
    counted = estimate(parse_cards("AC 4C 3C 2C KD 5D 4D 3D 2D 2H 2S 3S AS"))
    assert counted.by_suit == pytest.approx((1, 0.6, 0, 1.62))
    assert counted.tricks == pytest.approx(3.22 + counted.cuts)
    assert counted.cuts > estimate(parse_cards("AC 4C 3C 2C 5C 6C 7C KD 5D 4D 3D 2D 2H")).cuts == 0


@pytest.mark.parametrize(
    "table",
    [
        {"care": (1, 1, 0.5, 1)},
        {"care": (0.15, 1, 1, 1)},
        {"rules": {"nil": "off"}},
        {"rules": {"bidding": "open"}, "bids": (NIL, 4, None, None)},
    ],
)
def test_what_puts_it_off_a_nil(table):
    assert move(bidding(FAIR_NIL)).choice == NIL
    assert move(bidding(FAIR_NIL, **table)).choice == 1


def test_a_nil_worth_half_needs_a_better_hand():
    hand = "3C 5C 9C AC 2D 6D 8D KD 2H 7H 10H 4S 10S"
    assert [move(bidding(hand, rules={"nil": value})).choice == NIL for value in ("100", "50")] == [
        True,
        False,
    ]


def test_open_bids_inform_later_ones():
    def after(south, west, **rules):
        return move(bidding(MIDDLING, (south, west, None, None), rules={"bidding": "open", **rules})).choice

    assert after(1, 1) > after(6, 6)
    assert after(12, 1) == 1
    assert (after(5, 2) + 5, after(5, 2, **{"ten-for-200": "on"}) + 5) == (9, 10)
