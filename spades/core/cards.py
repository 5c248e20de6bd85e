"""Cards as plain ints: a suit and a rank within it, so that they sort as they are held and as they win.

Every trump is a spade. A joker or a promoted deuce is a spade that ranks above the ace.
"""

from bisect import bisect_left
from typing import TypeAlias

Card: TypeAlias = int
Suit: TypeAlias = int
Rank: TypeAlias = int
Cards: TypeAlias = tuple[Card, ...]
"""Ascending, unless a name says that they are in the order played."""

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = (0, 1, 2, 3)
SIDE_SUITS = (CLUBS, DIAMONDS, HEARTS)
TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
SPADE_DEUCE, DIAMOND_DEUCE, LITTLE_JOKER, BIG_JOKER = 15, 16, 17, 18
PLAIN_RANKS = range(2, ACE + 1)
HAND_SIZE = 13

SUIT_LETTERS = "CDHS"
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")

_SUIT_SPAN = 32
_RANK_WORDS = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace", SPADE_DEUCE: "2", DIAMOND_DEUCE: "2"}
_JOKER_WORDS = {LITTLE_JOKER: "little joker", BIG_JOKER: "big joker"}


def suit_of(card: Card) -> Suit:
    return card // _SUIT_SPAN


def rank_of(card: Card) -> Rank:
    """From 2 to `BIG_JOKER`. A pack may lack some, so count the cards above one with `Pack.above`."""
    return card % _SUIT_SPAN


def card_of(suit: Suit, rank: Rank) -> Card:
    return suit * _SUIT_SPAN + rank


def in_suit(cards: Cards, suit: Suit) -> Cards:
    return cards[bisect_left(cards, suit * _SUIT_SPAN) : bisect_left(cards, (suit + 1) * _SUIT_SPAN)]


def by_suit(cards: Cards) -> tuple[Cards, ...]:
    diamonds = bisect_left(cards, DIAMONDS * _SUIT_SPAN)
    hearts = bisect_left(cards, HEARTS * _SUIT_SPAN)
    spades = bisect_left(cards, SPADES * _SUIT_SPAN)
    return cards[:diamonds], cards[diamonds:hearts], cards[hearts:spades], cards[spades:]


def without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def beats(card: Card, best: Card) -> bool:
    """Whether `card` takes a trick that `best` is winning."""
    return card > best and card // _SUIT_SPAN in (best // _SUIT_SPAN, SPADES)


_NAMES = {
    card_of(suit, rank): index + SUIT_LETTERS[suit]
    for suit in SUITS
    for rank, index in zip(PLAIN_RANKS, (*"23456789", "10", *"JQKA"), strict=True)
} | {card_of(SPADES, rank): name for rank, name in enumerate(("2S", "2D", "LJ", "BJ"), SPADE_DEUCE)}


def card_name(card: Card) -> str:
    """As in "10H". Only a pack can read a name back, since "2S" is low in one and high in another."""
    return _NAMES[card]


def printed_suit(card: Card) -> Suit | None:
    """The suit on the card's face: none for a joker, and diamonds for a 2D that plays as a spade."""
    if rank_of(card) in _JOKER_WORDS:
        return None
    return DIAMONDS if rank_of(card) == DIAMOND_DEUCE else suit_of(card)


def rank_word(card: Card) -> str:
    """As in "7", "queen" or "big joker"."""
    rank = rank_of(card)
    return _RANK_WORDS.get(rank) or _JOKER_WORDS.get(rank) or str(rank)


def card_words(card: Card) -> str:
    """As in "queen of hearts" or "big joker"."""
    suit = printed_suit(card)
    return rank_word(card) if suit is None else f"{rank_word(card)} of {SUIT_WORDS[suit]}"
