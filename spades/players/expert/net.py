"""The net in plain Python: from a position to what it makes of each option."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import pairwise
from math import tanh
from operator import add
from pathlib import Path

from spades.players.expert.amounts import amounts_of
from spades.players.expert.inputs import inputs_of
from spades.players.expert.layer import Layer, Sums
from spades.players.expert.layout import HOLDINGS, INPUTS, OTHERS, REACH, TRAITS
from spades.players.expert.options import options_of
from spades.players.expert.position import Position
from spades.players.expert.suits import slots_of
from spades.players.expert.weights import DamagedWeightsError, Matrix, read_weights, shipped

POINTS = 20.0
"""What one unit of a value output stands for."""
FORECAST_UNITS, READING_UNITS = 96, 96
"""In the hidden layer for a move's outcomes, and in one that reads the inputs for the forecasts alone."""
LOGITS_A_UNIT, WIDEST_GAP = 20.0, 8.0
"""The forecast is told how far an option falls below the favourite, in value and in preference."""
_HEADS = 11


class Net:
    def __init__(self, path: Path) -> None:
        layers = [*map(Layer, matrices_in(path))]
        self.first, *self.hidden = layers[:-_HEADS]
        self.preference, self.value, self.points, self.reading, self.holders = layers[-_HEADS:-6]
        self.situation, self.context, self.gain, self.shift, self.gaps, self.outcomes = layers[-6:]


def matrices_in(path: Path) -> list[Matrix]:
    matrices = read_weights(path)
    widths = hidden_widths(matrices)
    if not widths or [(len(cells) // width, width) for width, _, cells in matrices] != _shapes(widths):
        raise DamagedWeightsError(f"the Expert's weights in {path} were made for another net")
    return matrices


def hidden_widths(matrices: Sequence[Matrix]) -> list[int]:
    return [matrix.width for matrix in matrices[:-_HEADS]]


def _shapes(widths: Sequence[int]) -> list[tuple[int, int]]:
    """Rows and columns, in the order that `Net` names them. An extra row is a bias."""
    last = widths[-1]
    return [
        (INPUTS, widths[0]),
        *((before + 1, after) for before, after in pairwise(widths)),
        *((last, TRAITS), (last, TRAITS), (last + 1, 1)),
        *((INPUTS, READING_UNITS), (READING_UNITS + 1, HOLDINGS * OTHERS)),
        *((rows, FORECAST_UNITS) for rows in (last + 1, READING_UNITS + 1, TRAITS, TRAITS, 2)),
        (FORECAST_UNITS + 1, REACH.stop),
    ]


@cache
def shipped_net(solo: bool) -> Net:
    return Net(shipped(solo))


def chance_from(logit: float) -> float:
    return (1 + tanh(logit / 2)) / 2


class Evaluation:
    """The net's outputs for one position. Nothing is worked out until it is asked for."""

    def __init__(self, net: Net, position: Position) -> None:
        self._net, self.position, self.slots = net, position, slots_of(position)
        self.options = options_of(position, self.slots)

    @cached_property
    def preferences(self) -> list[float]:
        """By option, as logits."""
        return self._scores(self._net.preference)

    @cached_property
    def values(self) -> list[float]:
        """By option, in points from an arbitrary zero."""
        return [POINTS * value for value in self._scores(self._net.value)]

    @property
    def favourite(self) -> int:
        """The place of the option that the net prefers."""
        return self.preferences.index(max(self.preferences))

    def points(self) -> float:
        """What the position is worth."""
        return 2 * POINTS * self._net.points.apply(self._last).floats()[0]

    def holder_logits(self) -> list[float]:
        """By slot, then by group of unseen cards, and then by other seat."""
        return self._net.holders.apply(self._reading).floats()

    def outcome_logits(self, place: int) -> list[float]:
        """Of the option at this place: its outcomes, its spread and its reach.

        The option's traits scale and shift the units that describe the situation.
        """
        net, traits = self._net, self.options[place][1:]
        favourite = self.favourite
        gaps = (
            min((self.values[favourite] - self.values[place]) / POINTS, WIDEST_GAP),
            min((self.preferences[favourite] - self.preferences[place]) / LOGITS_A_UNIT, WIDEST_GAP),
        )
        parts = net.gain.sum_of(traits), net.shift.sum_of(traits), net.gaps.sum_of((), gaps)
        units = [
            unit * (1 + gain) + shift + gap
            for unit, gain, shift, gap in zip(self._situation, *map(Sums.floats, parts), strict=True)
        ]
        return net.outcomes.apply(Sums(units, 1.0)).floats()

    @cached_property
    def _situation(self) -> list[float]:
        parts = self._net.situation.apply(self._last), self._net.context.apply(self._reading)
        return [*map(add, *map(Sums.floats, parts))]

    @cached_property
    def _inputs(self) -> tuple[list[int], list[float]]:
        return inputs_of(self.position, self.slots), amounts_of(self.position)

    @cached_property
    def _reading(self) -> Sums:
        return self._net.reading.sum_of(*self._inputs)

    @cached_property
    def _last(self) -> Sums:
        sums = self._net.first.sum_of(*self._inputs)
        for layer in self._net.hidden:
            sums = layer.apply(sums)
        return sums

    def _scores(self, layer: Layer) -> list[float]:
        traits, unit = layer.apply(self._last)
        return [(traits[a] + traits[b] + traits[c] + traits[d]) * unit for _, a, b, c, d in self.options]
