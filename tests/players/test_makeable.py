"""No computer seat makes a bid that it can see can't be made."""

import pytest

from spades.core.moves import NIL
from spades.players.makeable import makeable_bids
from spades.players.roster import player_named
from tests.players.playbook.positions import bidding

STRONG = "AC KC 3C AD KD 4D AH 5H 4S 6S 8S 9S KS"
SURE_SPADE = "2C 3C 5C 9C 2D 4D 7D 3H 4H 6H JH 2S AS"
TOP_FIVE = "2C 3C 5C 2D 4D 7D 3H 4H 10S JS QS KS AS"
OPEN = {"bidding": "open"}


def after(partners, hand, **rules):
    return bidding(hand, (partners, 1, None, None), rules=OPEN | rules)


def first_in_suicide(hand, **rules):
    return bidding(hand, (None, 4, None, None), rules=OPEN | {"bids": "suicide"} | rules)._replace(leader=1)


CASES = {
    "partner's 9 leaves 4": (after(9, STRONG, nil="off", board="4"), range(1, 5)),
    "partner's 13 leaves only Nil": (after(13, STRONG), [NIL]),
    "with no Nil, 14 is the least harm": (after(13, STRONG, nil="off"), [1]),
    "and so it is with a doomed Nil": (after(13, SURE_SPADE), [1]),
    "in Whiz, five spades are too many": (after(9, STRONG, bids="whiz"), [NIL]),
    "in Suicide, a sure spade rules out Nil": (first_in_suicide(SURE_SPADE), range(4, 14)),
    "unless it can be passed": (first_in_suicide(SURE_SPADE, **{"pass": "nil"}), [NIL, *range(4, 14)]),
    "but five top spades are too many": (first_in_suicide(TOP_FIVE, **{"pass": "nil"}), range(4, 14)),
    "alone, 13 needs the top spade": (after(NIL, STRONG, **{"failed-nil": "bags"}), range(13)),
}


@pytest.mark.parametrize(("view", "bids"), CASES.values(), ids=CASES)
def test_the_bids_that_can_be_made(view, bids):
    assert makeable_bids(view) == list(bids)


@pytest.mark.parametrize("name", ["level:1", "level:8", "playbook"])
@pytest.mark.parametrize(("view", "bids"), CASES.values(), ids=CASES)
def test_every_seat_keeps_to_them(name, view, bids):
    assert {player_named(name).move(view, f"seed {number}").choice for number in range(20)} <= set(bids)
