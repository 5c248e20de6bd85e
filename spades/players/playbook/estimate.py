"""Counting a hand's tricks before the bid.

The figures are a least-squares fit of the tricks that a Playbook team takes when it plays for them all.
"""

from typing import NamedTuple

from spades.core.cards import ACE, JACK, KING, QUEEN, SPADES, Cards, by_suit, rank_of
from spades.core.packs import STANDARD_PACK, Pack

# By the suit's length, from 1 to 6 or more: too short and an honour falls, too long and it is cut.
_SIDE_HONOURS = {
    ACE: (1.0, 1.0, 1.0, 1.0, 0.95, 0.85),
    KING: (0.2, 0.7, 0.75, 0.65, 0.6, 0.35),
    QUEEN: (0.1, 0.15, 0.3, 0.25, 0.15, 0.1),
    JACK: (0.05, 0.05, 0.05, 0.05, 0.0, 0.0),
}
_SHORT_SUITS = (1.15, 0.8, 0.3)
"""A void, a singleton and a doubleton."""
_UNGUARDED_HONOUR = 0.4


class _Scale(NamedTuple):
    """What changes with the pack. With more trumps, side cards are cut sooner and length is common."""

    side_ace: float
    lesser_side_honours: float
    spade_honours: tuple[float, ...]
    """From the top spade down."""
    long_from: float
    each_long_spade: float
    cutting_power: tuple[float, ...]
    """With no spade, one, two, and three or more."""


_SCALES_BY_TRUMPS = {
    13: _Scale(1.0, 1.0, (1.05, 0.85, 0.6, 0.35, 0.15, 0.1), 2, 0.57, (0.0, 0.2, 0.85, 1.0)),
    15: _Scale(0.95, 0.8, (1.15, 1.0, 0.75, 0.5, 0.3, 0.2, 0.15), 2.8, 0.52, (0.0, 0.0, 0.35, 0.9)),
    16: _Scale(0.95, 0.7, (1.15, 1.0, 0.8, 0.55, 0.3, 0.25, 0.15), 3.1, 0.5, (0.0, 0.0, 0.2, 0.9)),
}


class Estimate(NamedTuple):
    """The tricks that a hand should bring its side."""

    by_suit: tuple[float, ...]
    """From clubs to spades: each suit's high cards, and for spades their length too."""
    cuts: float

    @property
    def tricks(self) -> float:
        return sum(self.by_suit) + self.cuts


def estimate(holding: Cards, pack: Pack = STANDARD_PACK) -> Estimate:
    *sides, spades = by_suit(holding)
    scale = _SCALES_BY_TRUMPS[len(pack.suits[SPADES])]
    shortness = sum(_SHORT_SUITS[len(cards)] for cards in sides if len(cards) < len(_SHORT_SUITS))
    cuts = shortness * scale.cutting_power[min(len(spades), 3)]
    return Estimate(
        (*(_side_tricks(cards, scale) for cards in sides), _spade_tricks(spades, pack, scale)), cuts
    )


def _side_tricks(cards: Cards, scale: _Scale) -> float:
    column = min(len(cards), 6) - 1
    return sum(
        _SIDE_HONOURS[rank][column] * (scale.side_ace if rank == ACE else scale.lesser_side_honours)
        for rank in map(rank_of, cards)
        if rank in _SIDE_HONOURS
    )


def _spade_tricks(spades: Cards, pack: Pack, scale: _Scale) -> float:
    def worth(above: int) -> float:
        full = scale.spade_honours[above] if above < len(scale.spade_honours) else 0
        return full if len(spades) > above else min(full, _UNGUARDED_HONOUR)

    if 2 * len(spades) > len(pack.suits[SPADES]) + 1:
        # So long a suit has drawn every other spade by its last cards, and each of those is a trick.
        return _spade_tricks(spades[1:], pack, scale) + 1
    length = scale.each_long_spade * max(0, len(spades) - scale.long_from)
    return sum(map(worth, map(pack.above, spades))) + length
