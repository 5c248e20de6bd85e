"""The packs: which 52 cards are in play, and which card a name means."""

from spades.core.cards import (
    BIG_JOKER,
    DIAMOND_DEUCE,
    LITTLE_JOKER,
    PLAIN_RANKS,
    SPADE_DEUCE,
    SPADES,
    SUIT_LETTERS,
    SUITS,
    Card,
    Cards,
    Rank,
    by_suit,
    card_name,
    card_of,
    suit_of,
)
from spades.core.errors import MalformedMoveError

# The last two entries drop the selectors that turn a suit sign into an emoji.
_PLAIN_SPELLING = str.maketrans(
    {**dict(zip("♣♦♥♠♧♢♡♤", SUIT_LETTERS * 2, strict=True)), "T": "10", "\ufe0e": "", "\ufe0f": ""}
)


class Pack:
    def __init__(self, name: str, taken_out: str = "", above_the_ace: tuple[Rank, ...] = ()) -> None:
        plain = [card_of(suit, rank) for suit in SUITS for rank in PLAIN_RANKS]
        high = [card_of(SPADES, rank) for rank in above_the_ace]
        gone = {*taken_out.split(), *map(card_name, high)}
        self.name = name
        self.cards: Cards = (*(card for card in plain if card_name(card) not in gone), *high)
        self.suits = by_suit(self.cards)
        self.places = {card: place for place, card in enumerate(self.cards)}
        self.by_name = {card_name(card): card for card in self.cards}

    def above(self, card: Card) -> int:
        """How many cards of its suit outrank it."""
        return self.places[self.suits[suit_of(card)][-1]] - self.places[card]

    def __repr__(self) -> str:
        return f"PACKS[{self.name!r}]"

    def __reduce__(self) -> tuple[object, ...]:
        """Packs are compared by identity, which must survive the trip to another process."""
        return _pack_named, (self.name,)


_JOKERS = (LITTLE_JOKER, BIG_JOKER)
STANDARD_PACK = Pack("standard")
PACKS = {
    pack.name: pack
    for pack in (
        STANDARD_PACK,
        Pack("jokers", "2C 2H", _JOKERS),
        Pack("joker-deuce", "2D 2H", (SPADE_DEUCE, *_JOKERS)),
        Pack("joker-deuce-deuce", "2C 2H", (SPADE_DEUCE, DIAMOND_DEUCE, *_JOKERS)),
    )
}


def _pack_named(name: str) -> Pack:
    return PACKS[name]


def parse_card(text: object, pack: Pack = STANDARD_PACK) -> Card:
    """Reads "10H", and takes "TH", "10h" and "10♥" to mean the same."""
    name = text.strip().upper().translate(_PLAIN_SPELLING) if isinstance(text, str) else ""
    if name in pack.by_name:
        return pack.by_name[name]
    if any(name in other.by_name for other in PACKS.values()):
        raise MalformedMoveError(f"{name} is not a card of the {pack.name} pack")
    raise MalformedMoveError(f"{text!r:.40} is not a card: write the rank, then the suit, as in 10H")


def parse_cards(text: str, pack: Pack = STANDARD_PACK) -> Cards:
    """Reads "AS 2C 10H" into a sorted holding."""
    return tuple(sorted(parse_card(name, pack) for name in text.split()))
