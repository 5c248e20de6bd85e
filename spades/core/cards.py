"""Cards as plain ints, ordered by suit and then by rank."""

from bisect import bisect_left
from typing import TypeAlias

from spades.core.errors import MalformedMoveError

Card: TypeAlias = int
Suit: TypeAlias = int
Rank: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]
"""Ascending, unless a name says that they are in the order played."""

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = (0, 1, 2, 3)
SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)
TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
DECK: Cards = tuple(range(52))
HAND_SIZE = 13

SUIT_LETTERS = "CDHS"
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
_RANK_WORDS = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}
_NAMES = tuple(rank + suit for suit in SUIT_LETTERS for rank in (*"23456789", "10", *"JQKA"))
_CARDS_BY_NAME = {name: card for card, name in enumerate(_NAMES)}
# The last two entries drop the selectors that turn a suit sign into an emoji.
_PLAIN_SPELLING = str.maketrans(
    {**dict(zip("♣♦♥♠♧♢♡♤", SUIT_LETTERS * 2, strict=True)), "T": "10", "\ufe0e": "", "\ufe0f": ""}
)


def suit_of(card: Card) -> Suit:
    return card // 13


def rank_of(card: Card) -> Rank:
    """From 2 to 14, the ace."""
    return card % 13 + 2


def card_of(suit: Suit, rank: Rank) -> Card:
    return suit * 13 + rank - 2


def in_suit(cards: Cards, suit: Suit) -> Cards:
    return cards[bisect_left(cards, suit * 13) : bisect_left(cards, suit * 13 + 13)]


def without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def beats(card: Card, best: Card) -> bool:
    """Whether `card` takes a trick that `best` is winning."""
    return card > best and card // 13 in (best // 13, SPADES)


def card_name(card: Card) -> str:
    """As in "10H"."""
    return _NAMES[card]


def rank_word(card: Card) -> str:
    """As in "7" or "queen"."""
    return _RANK_WORDS.get(rank_of(card), str(rank_of(card)))


def card_words(card: Card) -> str:
    """As in "queen of hearts"."""
    return f"{rank_word(card)} of {SUIT_WORDS[suit_of(card)]}"


def parse_card(text: object) -> Card:
    """Reads "10H", and takes "TH", "10h" and "10♥" to mean the same."""
    name = text.strip().upper().translate(_PLAIN_SPELLING) if isinstance(text, str) else ""
    if name not in _CARDS_BY_NAME:
        raise MalformedMoveError(f"{text!r:.40} is not a card: write the rank, then the suit, as in 10H")
    return _CARDS_BY_NAME[name]


def parse_cards(text: str) -> Cards:
    """Reads "AS 2C 10H" into a sorted holding."""
    return tuple(sorted(map(parse_card, text.split())))
