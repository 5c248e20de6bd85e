"""The fifteen levels: how often a seat makes its considered move."""

from spades.core.chance import Chance
from spades.core.moves import Move
from spades.core.player import Strategy
from spades.core.view import View
from spades.players.careless import careless

LEVELS = range(1, 16)
_LEAST_CARE = 0.15


def care_at(level: float) -> float:
    return _LEAST_CARE + (1 - _LEAST_CARE) * (level - 1) / (len(LEVELS) - 1)


def sometimes(considered: Strategy, care: float) -> Strategy:
    """Plays `considered` with probability `care` at each decision, and carelessly otherwise."""

    def strategy(view: View, chance: Chance) -> Move:
        careful = care >= 1 or chance.fraction() < care
        return considered(view, chance) if careful else careless(view, chance)

    return strategy
