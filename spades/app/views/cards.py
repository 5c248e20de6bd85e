"""How the page is told about cards, so that it needs to know no rule."""

from functools import cache
from typing import TypedDict

from spades.app.text.names import spoken_card
from spades.core.cards import (
    ACE,
    SUIT_LETTERS,
    Card,
    card_name,
    printed_suit,
    rank_of,
    suit_of,
)

_JOKER_RANKS = {"BJ": "BIG", "LJ": "LIL"}


class Face(TypedDict):
    card: str
    suit: str
    """The one that it plays as."""
    sign: str | None
    """The suit that is printed on it. A joker has none."""
    rank: str
    promoted: bool
    """Whether it ranks above the ace."""
    name: str


@cache
def face(card: Card) -> Face:
    name, sign, promoted = card_name(card), printed_suit(card), rank_of(card) > ACE
    return {
        "card": name,
        "suit": SUIT_LETTERS[suit_of(card)],
        "sign": None if sign is None else SUIT_LETTERS[sign],
        "rank": _JOKER_RANKS.get(name, name[:-1]),
        "promoted": promoted,
        "name": spoken_card(card),
    }
