"""The last three tricks. In each position the side needs tricks, unless the test says otherwise."""

import pytest

from tests.players.playbook.positions import ending, played

NEEDS_TWO, NEEDS_ONE = (2, 3, 2, 3), (3, 3, 2, 2)


@pytest.mark.parametrize(
    ("view", "play"),
    [
        pytest.param(
            ending("9H QH 9S", "8C 9C 10C KC 4H 8H 10H JH KH", won=NEEDS_TWO),
            "QH lead-keep-spade",
            id="it keeps its last spade",
        ),
        pytest.param(
            ending("3H AH AS", "8C 9C 10C KC 4H 8H 10H JH 5S", won=NEEDS_TWO, voids=("S", "", "", "")),
            "AS lead-spades",
            id="unless that clears the way for a winner",
        ),
        pytest.param(
            ending("5S 6S AS", "9C 9D JD 9H 10H JH KH 8S 9S", won=NEEDS_TWO),
            "AS lead-highest",
            id="with only spades it cashes the top one",
        ),
        pytest.param(
            ending("9S 10S AS", "10C KC QH 3S 8S JS QS KS", "4H", won=NEEDS_TWO, voids=("", "", "", "H")),
            "9S making-bid",
            id="it cuts low and keeps the top spade",
        ),
        pytest.param(
            ending("5D JD QD", "6D 8D 9D 10D KD 8H QH 10S", "7D", won=NEEDS_ONE),
            "JD making-bid",
            id="second hand no longer plays low",
        ),
    ],
)
def test_the_guards(view, play):
    assert played(view) == play


def test_bold_counts_out_which_winner_to_keep():
    # East, who wins this trick, has no club to lead to the last.
    view = ending(
        "10C AH", "7C 8C 7D 8D KH", "6D", won=(3, 1, 3, 4), bids=(3, 3, 3, 4), voids=("DS", "H", "", "CS")
    )
    assert played(view) == "10C counting-out"
    assert played(view._replace(bids=(3, 3, 4, 4)), "playbook:classic") == "AH making-bid"
