"""One layer of the net in plain Python.

A row of weights is packed into one big integer, 32 bits a lane, so that a whole layer is a sum of
products done at the speed of C.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul
from typing import NamedTuple

from spades.players.expert.weights import Matrix

_LANE_BYTES = 4
_LANE_MOST = 2**31 - 1
_STEPS_AN_AMOUNT = 256


class Sums(NamedTuple):
    """What a layer gives."""

    values: Sequence[float]
    unit: float
    """What 1 stands for in `values`."""

    def floats(self) -> list[float]:
        unit = self.unit
        return [value * unit for value in self.values]


class Layer:
    def __init__(self, matrix: Matrix) -> None:
        self._step, self._size = matrix.step, _LANE_BYTES * matrix.width
        # Flipping each lane's top bit turns two's complement into an offset, and back.
        self._signs = int.from_bytes(b"\0\0\0\x80" * matrix.width, "little")
        raw = array("i", matrix.cells.tolist()).tobytes()
        self._rows = [
            (int.from_bytes(raw[at : at + self._size], "little") ^ self._signs) - self._signs
            for at in range(0, len(raw), self._size)
        ]
        # Half of what the largest weight leaves room for, since rounding may add a little.
        self._room = _LANE_MOST // max(1, max(matrix.cells), -min(matrix.cells)) // 2

    def sum_of(self, rows: Iterable[int], amounts: Sequence[float] = ()) -> Sums:
        """The rows with these numbers, and each of the first rows times its amount."""
        packed = _STEPS_AN_AMOUNT * sum(map(self._rows.__getitem__, rows))
        for row, amount in zip(self._rows, amounts, strict=False):
            if amount:
                packed += row * round(_STEPS_AN_AMOUNT * amount)
        return Sums(self._lanes(packed), self._step / _STEPS_AN_AMOUNT)

    def apply(self, sums: Sums) -> Sums:
        """From the sums of the layer before. Those under zero count as zero."""
        active = [value > 0 for value in sums.values]
        values, rows = list(compress(sums.values, active)), list(compress(self._rows, active))
        if len(self._rows) > len(active):
            values.append(1 / sums.unit)
            rows.append(self._rows[-1])
        # Scaled so that no lane can overflow, whatever the position.
        scale = self._room / max(1, sum(values))
        packed = sum(map(mul, rows, [int(value * scale + 0.5) for value in values]))
        return Sums(self._lanes(packed), sums.unit * self._step / scale)

    def _lanes(self, packed: int) -> "array[int]":
        return array("i", ((packed + self._signs) ^ self._signs).to_bytes(self._size, "little"))
