"""Small pieces of the coach's sentences."""

from collections.abc import Sequence
from itertools import groupby

from spades.core.cards import SUIT_WORDS, Card, Suit, card_words, printed_suit, rank_word, suit_of


def percent(chance: float) -> str:
    """Only what is certain is 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def listed(parts: Sequence[str]) -> str:
    """As in "a, b and c". A comma before the last keeps parts with an "and" of their own apart."""
    if len(parts) < 2:
        return "".join(parts)
    comma = "," * any(" and " in part for part in parts[-2:])
    return f"{', '.join(parts[:-1])}{comma} and {parts[-1]}"


def counted(number: int, thing: str) -> str:
    """As in "1 trick" or "2 tricks"."""
    return f"{number} {thing}{'s' * (number != 1)}"


def one_of(suit: Suit) -> str:
    """As in "heart"."""
    return SUIT_WORDS[suit].removesuffix("s")


def cards_named(cards: Sequence[Card]) -> list[str]:
    """Highest first, and by suit, as in "the ace and king of spades"."""
    names = []
    for (_, suit), group in groupby(sorted(cards, reverse=True), lambda it: (suit_of(it), printed_suit(it))):
        if suit is None:
            jokers = [*group]
            names.append("both jokers" if len(jokers) > 1 else f"the {card_words(jokers[0])}")
        else:
            names.append(f"the {listed([*map(rank_word, group)])} of {SUIT_WORDS[suit]}")
    return names
