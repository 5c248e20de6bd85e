"""Counting a hand's tricks before the bid."""

from typing import NamedTuple

from spades.core.cards import ACE, JACK, KING, QUEEN, SPADES, Cards, rank_of
from spades.players.playbook.position import by_suit

# A side suit's honours, by the suit's length: too short and they fall, too long and they are ruffed.
_SIDE_HONOURS = {
    ACE: (0, 0.95, 0.95, 0.95, 0.95, 0.9, 0.8, 0.7),
    KING: (0, 0.2, 0.7, 0.7, 0.6, 0.5, 0.3, 0.1),
    QUEEN: (0, 0.05, 0.15, 0.3, 0.2, 0.1, 0, 0),
}
_SPADE_HONOURS = {ACE: 1.0, KING: 0.85, QUEEN: 0.55, JACK: 0.3}
_LONG_SPADES = (0, 0, 0.05, 0.15, 0.6, 1.3, 2.1, 3.0, 4.0)
_RUFFS = (0.6, 0.3, 0.1)
"""What a void, a singleton and a doubleton are worth, given spades to ruff with."""


class Estimate(NamedTuple):
    """The tricks that a hand should take."""

    by_suit: tuple[float, ...]
    """From clubs to spades: each suit's high cards, and for spades their length too."""
    ruffs: float

    @property
    def tricks(self) -> float:
        return sum(self.by_suit) + self.ruffs


def estimate(holding: Cards) -> Estimate:
    suits = by_suit(holding)
    sides, spades = suits[:SPADES], suits[SPADES]
    shortness = sum(_RUFFS[len(cards)] for cards in sides if len(cards) < len(_RUFFS))
    return Estimate((*map(_side_tricks, sides), _spade_tricks(spades)), shortness * min(len(spades), 3) / 2)


def _side_tricks(cards: Cards) -> float:
    length = min(len(cards), 7)
    return sum(_SIDE_HONOURS[rank][length] for rank in map(rank_of, cards) if rank in _SIDE_HONOURS)


def _spade_tricks(spades: Cards) -> float:
    honours = sum(
        # An honour needs a guard for each card above it.
        _SPADE_HONOURS.get(rank, 0) * (1 if len(spades) > ACE - rank else 0.5)
        for rank in map(rank_of, spades)
    )
    return min(len(spades), honours + _LONG_SPADES[min(len(spades), 8)] + max(0, len(spades) - 8))
