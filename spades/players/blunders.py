"""The old names of `lapses`, until their importers have switched."""

from spades.players.lapses import LAPSES as BLUNDERS
from spades.players.lapses import lapses_of as blunders_of

__all__ = ["BLUNDERS", "blunders_of"]
