"""Counting a hand's tricks before the bid.

The figures are a least-squares fit of the tricks that a Playbook team takes when it plays for them all.
"""

from typing import NamedTuple

from spades.core.cards import ACE, JACK, KING, QUEEN, Cards, by_suit, rank_of
from spades.core.packs import STANDARD_PACK, Pack

# By the suit's length, from 1 to 6 or more: too short and an honour falls, too long and it is ruffed.
_SIDE_HONOURS = {
    ACE: (1.0, 1.0, 1.0, 1.0, 0.95, 0.85),
    KING: (0.2, 0.7, 0.75, 0.65, 0.6, 0.35),
    QUEEN: (0.1, 0.15, 0.3, 0.25, 0.15, 0.1),
    JACK: (0.05, 0.05, 0.05, 0.05, 0.0, 0.0),
}
_SPADE_HONOURS = (1.05, 0.85, 0.6, 0.35, 0.15, 0.1)
"""From the top spade down."""
_UNGUARDED_HONOUR = 0.4
_EACH_LONG_SPADE = 0.57
"""From the third spade on."""
_RUFFS = (1.15, 0.8, 0.3)
"""A void, a singleton and a doubleton."""
_RUFFING_POWER = (0.0, 0.2, 0.85, 1.0)
"""With no spade, one, two, and three or more."""


class Estimate(NamedTuple):
    """The tricks that a hand should bring its team."""

    by_suit: tuple[float, ...]
    """From clubs to spades: each suit's high cards, and for spades their length too."""
    ruffs: float

    @property
    def tricks(self) -> float:
        return sum(self.by_suit) + self.ruffs


def estimate(holding: Cards, pack: Pack = STANDARD_PACK) -> Estimate:
    *sides, spades = by_suit(holding)
    shortness = sum(_RUFFS[len(cards)] for cards in sides if len(cards) < len(_RUFFS))
    ruffs = shortness * _RUFFING_POWER[min(len(spades), 3)]
    return Estimate((*map(_side_tricks, sides), _spade_tricks(spades, pack)), ruffs)


def _side_tricks(cards: Cards) -> float:
    column = min(len(cards), 6) - 1
    return sum(_SIDE_HONOURS[rank][column] for rank in map(rank_of, cards) if rank in _SIDE_HONOURS)


def _spade_tricks(spades: Cards, pack: Pack) -> float:
    def worth(above: int) -> float:
        guarded, full = len(spades) > above, _SPADE_HONOURS[above] if above < len(_SPADE_HONOURS) else 0
        return full if guarded else min(full, _UNGUARDED_HONOUR)

    if len(spades) > 7:
        # So long a suit has drawn every other spade by its last cards, and each of those is a trick.
        return _spade_tricks(spades[1:], pack) + 1
    return sum(map(worth, map(pack.above, spades))) + _EACH_LONG_SPADE * max(0, len(spades) - 2)
