import pytest

from spades.core.seats import SOUTH
from tests.players.playbook.positions import ending, move, opening, played

OWN, PARTNERS, WESTS, EASTS = (4, 3, 0, 3), (0, 3, 4, 3), (3, 0, 3, 4), (3, 4, 3, 0)
REST = "2C 5C 9C 4D 5D 8D 2S 7S 9S"
NO_HEARTS = "2C 3C 4C 5C 6C AC 3D 4D 5D 6D 2S 7S 9S"


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        pytest.param(f"{REST} QH 9H 4H 3H", "10H", "9H", id="top losing card"),
        pytest.param(f"{REST} QH 9H 4H 3H", "10H 2H 5H", "9H", id="ducks in last seat"),
        pytest.param(f"{REST} QH 9H 4H 3H", "10H 3S", "QH", id="sheds under a ruff"),
        pytest.param(f"{REST} QH 9H 5H 4H", "2H", "4H", id="forced over, hopes to be overtaken"),
        pytest.param("2C 3C 4C 5C 6C 7C 8C AC QD 2S 3S 4S 5S", "10H", "QD", id="discards the danger"),
        pytest.param(NO_HEARTS, "10H JS", "9S", id="underruffs"),
        pytest.param(f"{REST} QH 9H 5H 4H", "", "2C", id="leads low"),
    ],
)
def test_going_nil(hand, trick, card):
    assert played(opening(hand, trick, bids=OWN)) == f"{card} going-nil"


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        pytest.param(f"{REST} AH 9H 4H 3H", "", "AH", id="leads high"),
        pytest.param(f"{REST} AH 9H 4H 3H", "2H", "AH", id="covers a low lead"),
        pytest.param(f"{REST} AH 9H 4H 3H", "KH", "3H", id="keeps high cards when the lead covers"),
        pytest.param(f"{REST} AH 9H 4H 3H", "2H 8H 5H", "9H", id="overtakes in last seat"),
        pytest.param(NO_HEARTS, "2H 8H 5H", "2S", id="ruffs partner's winner"),
        pytest.param(NO_HEARTS, "2H 8H JS", "3D", id="discards a loser, not its winner"),
    ],
)
def test_covering_nil(hand, trick, card):
    assert played(opening(hand, trick, bids=PARTNERS)) == f"{card} covering-nil"


def test_the_cover_leads_into_partners_void():
    view = opening("2C 5C 9C 4D 5D 8D 2S 7S 9S 9H 4H 3H", "2H AH 5H KC", leader=1, bids=PARTNERS)
    assert played(view) == "3H covering-nil"


def test_the_cover_leaves_a_rivals_nil_its_trick():
    assert played(opening(f"{REST} AH 9H 4H 3H", "5H 2H 8H", bids=(0, 0, 4, 4))) == "3H covering-nil"


@pytest.mark.parametrize(
    ("trick", "bids", "play"),
    [
        pytest.param("", WESTS, "2C preventing-nil", id="leads low"),
        pytest.param("5H", EASTS, "4H preventing-nil", id="stays under"),
        pytest.param("2H 5H 8H", WESTS, "4H preventing-nil", id="leaves it the trick"),
        pytest.param("10H 5H 8H", WESTS, "AH making-bid", id="wins once the Nil has ducked"),
    ],
)
def test_against_a_nil(trick, bids, play):
    assert played(opening("2C 5C 9C 8D 9D JD 2S 7S 9S AH 9H 4H 3H", trick, bids=bids)) == play


def test_it_takes_the_nils_trick_only_when_it_needs_every_one():
    hand, unseen, trick = "AH 3H", "2C 3C 4C", "2H 5H 8H"
    assert played(ending(hand, unseen, trick, won=(2, 0, 2, 7), bids=WESTS)) == "AH making-bid"
    assert played(ending(hand, unseen, trick, won=(3, 0, 2, 6), bids=WESTS)) == "3H preventing-nil"


def test_it_makes_a_large_bid_before_it_chases_a_long_shot():
    hand = "AC KC QC JC AD KD QD JD AH KH QH 10H 9S"
    assert move(opening(hand, bids=(2, 0, 7, 3))).why == "lead-winning-sequence"


def test_it_does_not_chase_a_nil_that_is_safe():
    view = ending(
        "AC 2C 3H", "9C 10C JC 9H 10H 2D 3D 4D 5D", won=(2, 0, 3, 5), voids=("", "CH", "", ""), bids=WESTS
    )
    assert move(view).why.startswith("lead-")


def test_it_leads_no_suit_that_the_nil_has_shown_it_can_duck():
    # East played the 3 under the ace, so it has no higher club; hearts are untried.
    view = opening("4C 5C 9C 9D 10D JD 7S 9S 10S 9H 5H 4H", "2C 6C AC 3C", leader=SOUTH, bids=EASTS)
    assert played(view) == "4H preventing-nil"


@pytest.mark.parametrize(
    ("player", "play"), [("playbook", "10H setting"), ("playbook:classic", "AH preventing-nil")]
)
def test_only_bold_goes_for_the_nil_bidders_partner(player, play):
    view = ending(
        "AH 10H 3H 2D 3D", "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC JH", "9H 5H 8H", won=(4, 0, 4, 0), bids=WESTS
    )
    assert played(view, player) == play
