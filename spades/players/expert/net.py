"""The net in plain Python.

A row of weights is packed into one big integer, 32 bits a lane, so that a whole layer is a sum of
products done at the speed of C.
"""

from array import array
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import compress, pairwise
from operator import mul
from pathlib import Path

from spades.players.expert.inputs import inputs_of
from spades.players.expert.layout import INPUTS, TRAITS
from spades.players.expert.options import options_of
from spades.players.expert.position import Position
from spades.players.expert.suits import slots_of
from spades.players.expert.weights import DamagedWeightsError, Matrix, read_weights, shipped

POINTS = 20.0
"""What one unit of a value output stands for."""
_OUTPUT_LAYERS = 3
_LANE_BYTES = 4
_LANE_MOST = 2**31 - 1


class _Layer:
    def __init__(self, matrix: Matrix) -> None:
        self.step, self._size = matrix.step, _LANE_BYTES * matrix.width
        # Flipping each lane's top bit turns two's complement into an offset, and back.
        self._signs = int.from_bytes(b"\0\0\0\x80" * matrix.width, "little")
        raw = array("i", matrix.cells.tolist()).tobytes()
        self.rows = [
            (int.from_bytes(raw[at : at + self._size], "little") ^ self._signs) - self._signs
            for at in range(0, len(raw), self._size)
        ]
        # Half of what the largest weight leaves room for, since rounding may add a little.
        self._room = _LANE_MOST // max(1, max(matrix.cells), -min(matrix.cells)) // 2

    def lanes(self, packed: int) -> "array[int]":
        return array("i", ((packed + self._signs) ^ self._signs).to_bytes(self._size, "little"))

    def apply(self, sums: Sequence[int], unit: float) -> tuple["array[int]", float]:
        """From one layer's sums, and what 1 stands for in them, to the next's."""
        active = [value > 0 for value in sums]
        values, rows = list(compress(sums, active)), list(compress(self.rows, active))
        if len(self.rows) > len(sums):
            values.append(round(1 / unit))
            rows.append(self.rows[-1])
        # Scaled so that no lane can overflow, whatever the position.
        scale = self._room / max(1, sum(values))
        packed = sum(map(mul, rows, [int(value * scale + 0.5) for value in values]))
        return self.lanes(packed), unit * self.step / scale


class Net:
    def __init__(self, path: Path) -> None:
        self.first, *self.hidden, self.preference, self.value, self.whole = map(_Layer, matrices_in(path))


def matrices_in(path: Path) -> list[Matrix]:
    matrices = read_weights(path)
    widths = hidden_widths(matrices)
    if not widths or [(len(cells) // width, width) for width, _, cells in matrices] != _shapes(widths):
        raise DamagedWeightsError(f"the Expert's weights in {path} were made for another net")
    return matrices


def hidden_widths(matrices: Sequence[Matrix]) -> list[int]:
    return [matrix.width for matrix in matrices[:-_OUTPUT_LAYERS]]


def _shapes(widths: Sequence[int]) -> list[tuple[int, int]]:
    """Rows and columns. An extra row is a bias."""
    hidden, last = [(before + 1, after) for before, after in pairwise(widths)], widths[-1]
    return [(INPUTS, widths[0]), *hidden, (last, TRAITS), (last, TRAITS), (last + 1, 2)]


@cache
def shipped_net(solo: bool) -> Net:
    return Net(shipped(solo))


class Evaluation:
    """The net's outputs for one position. Nothing is worked out until it is asked for."""

    def __init__(self, net: Net, position: Position) -> None:
        self._net, self.position, self._slots = net, position, slots_of(position)
        self.options = options_of(position, self._slots)

    def preferences(self) -> list[float]:
        """By option, as logits."""
        return self._scores(self._net.preference)

    def values(self) -> list[float]:
        """By option, in points from an arbitrary zero."""
        return [POINTS * value for value in self._scores(self._net.value)]

    def outlook(self) -> tuple[float, float]:
        """The points that the position is worth, and the logit of making Nil if that were bid."""
        (points, nil_logit), unit = self._net.whole.apply(*self._hidden)
        return 2 * POINTS * points * unit, nil_logit * unit

    @cached_property
    def _hidden(self) -> tuple["array[int]", float]:
        first, inputs = self._net.first, inputs_of(self.position, self._slots)
        sums, unit = first.lanes(sum(map(first.rows.__getitem__, inputs))), first.step
        for layer in self._net.hidden:
            sums, unit = layer.apply(sums, unit)
        return sums, unit

    def _scores(self, layer: _Layer) -> list[float]:
        traits, unit = layer.apply(*self._hidden)
        return [(traits[a] + traits[b] + traits[c] + traits[d]) * unit for _, a, b, c, d in self.options]
