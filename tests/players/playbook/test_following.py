import pytest

from tests.players.playbook.positions import ending, opening, played

REST = "2C 5C 9C 4D 5D 8D 2S 7S 9S"
SHORT = f"{REST} 3C 6C"


@pytest.mark.parametrize(
    ("hand", "trick", "play"),
    [
        (f"{REST} AH KH 4H 3H", "6H", "KH second-win-early"),
        (f"{REST} AH 9H 4H 3H", "6H", "AH second-win-early"),
        ("2C 5C 9C 4C 3C 4D 2S 7S 9S AH 9H 4H 3H", "6H", "3H second-low"),
        ("2C 5C 9C 4C 3C 4D 2S 7S 9S AH QH 4H 3H", "6H", "AH second-win-early"),
        (f"{SHORT} 9H 3H", "6H", "9H second-hi-low"),
        (f"{SHORT} KH 3H", "6H", "3H second-low"),
        (f"{REST} QH JH 10H 3H", "6H", "3H second-low"),
        (f"{SHORT} 3D 6D", "6H", "2S making-bid"),
    ],
)
def test_second_hand(hand, trick, play):
    assert played(opening(hand, trick)) == play


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        pytest.param(f"{REST} KH 9H 4H 3H", "6H 7H", "KH", id="third plays high"),
        pytest.param(f"{REST} KH QH 4H 3H", "6H 7H", "QH", id="the lower of equals"),
        pytest.param(f"{REST} KH 9H 4H 3H", "8H 2H", "KH", id="overtakes a card unlikely to hold"),
        pytest.param(f"{REST} AH 9H 4H 3H", "KH 2H", "3H", id="leaves partner's sure winner"),
        pytest.param(f"{REST} QH 9H 4H 3H", "JH 2H", "3H", id="leaves partner's equal"),
        pytest.param(f"{SHORT} 9H 3H", "AH 2H", "9H", id="starts a hi-low"),
        pytest.param(f"{SHORT} KH 3H", "AH 2H", "3H", id="never signals with the king"),
        pytest.param(f"{SHORT} AH 3H", "2H 3S", "3H", id="nor with the ace, under a ruff"),
        pytest.param(f"{SHORT} 3D 6D", "AH 2H", "2C", id="does not ruff partner's ace"),
        pytest.param(f"{REST} AH JH 4H 3H", "6H 7H 10H", "JH", id="fourth wins cheaply"),
        pytest.param(f"{REST} AH JH 4H 3H", "6H 10H 7H", "3H", id="fourth leaves partner's trick"),
        pytest.param(f"{SHORT} 3D 6D", "6H 7H 3S", "7S", id="overruffs cheaply"),
    ],
)
def test_third_and_fourth_hand(hand, trick, card):
    assert played(opening(hand, trick)) == f"{card} making-bid"


def test_needing_every_trick_second_hand_does_not_duck():
    view = ending("KH 3H AS", "AH 9H 8H 2C 3C 4C 5C 6C", "6H", won=(2, 4, 1, 3))
    assert played(view) == "KH making-bid"
