import pytest

from spades.app.features.setup.reader import UnfinishedError, read_cards
from spades.core.cards import card_name
from spades.core.errors import SpadesError
from spades.core.packs import PACKS

HAND = "AS KS 5S 10H 2H QD 9D 8D 7D JC 4C 3C 2C"


def read(text, pack="standard", whole_hand=True):
    return " ".join(map(card_name, read_cards(text, PACKS[pack], whole_hand)))


@pytest.mark.parametrize(
    "text",
    [
        HAND,
        "as, ks, 5s, th, 2h, qd, 9d, 8d, 7d, jc, 4c, 3c and 2c.",
        "AsKs5sTh2hQd9d8d7dJc4c3c2c",
        "A♠ K♠ 5♠ 10♥ 2♥ Q♦ 9♦ 8♦ 7♦ J♣ 4♣ 3♣ 2♣",
        "A♠\ufe0fK♠\ufe0f5♠\ufe0f 10❤\ufe0f2♥\ufe0f Q♦\ufe0f9♦\ufe0f8♦\ufe0f7♦\ufe0f J♣\ufe0f4♣3♣2♣",
        "♤AK5 ♡102 ♢Q987 ♧J432",
        "S: AK5 H: T2 D: Q987 C: J432",
        "Spades: A, K, 5\r\nHearts: 10, 2\r\nDiamonds: Q-9-8-7\r\nClubs - J 4 3 2\r\n",
        "SA SK S5 H10 H2 DQ D9 D8 D7 CJ C4 C3 C2",
        "AK5s T2h Q987d J432c",
        "My hand: ace, king and five of spades; ten, deuce of hearts; Q987 of diamonds; jack 432 in clubs",
        "AK5.T2.Q987.J432",
        "\ufeff ak5.102.q987.j432. ",
        "A K 5 / 10 2 / Q 9 8 7 / J 4 3 2",
        "AK5\u00a0T2\tQ987  J432",
        "AK5-T2-Q987-J432",
        "AK5\nT2\nQ987\nJ432",
        str(HAND.split()),
    ],
    ids=repr,
)
def test_every_way_of_writing_a_hand_gives_the_same_cards(text):
    assert read(text) == HAND


@pytest.mark.parametrize(
    "text",
    ["AK..Q9.J", "AK.-.Q9.J", "AK — Q9 J", "S: AK H: void D: Q9 C: J", "♠AK ♥– ♦Q9 ♣J", "AK♠ -♥ Q9♦ J♣"],
)
def test_a_void_keeps_its_place(text):
    assert read(text) == "AS KS QD 9D JC"


@pytest.mark.parametrize(
    "text",
    [
        "BJ LJ 2D 2S AS 3H",
        "Big Joker, lil joker, 2♦ 2♠ A♠ 3♥",
        "S: BJLJ D: 2 S: 2A H: 3",
        "big little 2d 2As 3h",
    ],
)
def test_jokers_and_promoted_deuces(text):
    assert read(text, "joker-deuce-deuce") == "BJ LJ 2D 2S AS 3H"


def test_cards_played_keep_their_order_and_need_their_suits():
    assert read("Trick 1: 2C 9C KC AC\nTrick 2: 5♥", whole_hand=False) == "2C 9C KC AC 5H"
    with pytest.raises(SpadesError, match="“2” has no suit"):
        read("2 9 K A", whole_hand=False)


@pytest.mark.parametrize(
    ("text", "cause", "unfinished"),
    [
        ("AS 1H KS", "“1H” is not a card", False),
        ("AS 11H KS", "“11H” is not a card", False),
        ("AS 1", "“1” is not a card", True),
        ("AS K", "“K” has no suit", True),
        ("AS KS H: T2", "“H:” has no rank", False),
        ("S: AK5 10h 2h", "“10H” has its suit last", False),
        ("AKx.T2.Q987.J432 ", "any small card", True),
        ("AK5.T2.Q987", "four groups", True),
        ("Ace: 5H", "“ACE:” is not a card", False),
        ("joker AS", "which joker", False),
        ("BJ AS", "without the big joker", False),
    ],
)
def test_what_cant_be_read_is_named(text, cause, unfinished):
    with pytest.raises(SpadesError, match=cause) as refusal:
        read(text)
    assert isinstance(refusal.value, UnfinishedError) == unfinished
