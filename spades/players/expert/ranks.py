"""A set of one suit's ranks, as the bits of an int. Counting bits is far quicker than walking the cards."""

from typing import TypeAlias

from spades.core.cards import Rank

Ranks: TypeAlias = int


def size(ranks: Ranks) -> int:
    return ranks.bit_count()


def highest(ranks: Ranks) -> Rank:
    """It is -1 if there is none."""
    return ranks.bit_length() - 1


def lowest(ranks: Ranks) -> Rank:
    return highest(ranks & -ranks)


def above(ranks: Ranks, rank: Rank) -> int:
    """How many of them are higher."""
    return size(ranks >> rank + 1)


def below(ranks: Ranks, rank: Rank) -> int:
    return size(ranks & (1 << rank) - 1)


def less_highest(ranks: Ranks) -> Ranks:
    return ranks ^ 1 << highest(ranks)


def less_lowest(ranks: Ranks) -> Ranks:
    return ranks & ranks - 1
