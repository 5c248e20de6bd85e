"""The weights file: matrices of small integers, each with its scale, compressed and checksummed."""

import struct
import zlib
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from spades.core.errors import SpadesError

_HEADER = struct.Struct("<HHd")


class Matrix(NamedTuple):
    width: int
    step: float
    """What one unit of a cell stands for."""
    cells: "array[int]"
    """Row by row, 16 bits each."""


class DamagedWeightsError(SpadesError):
    """A weights file that the Expert can't play from."""


def shipped(solo: bool) -> Path:
    """Solo has weights of its own, since the seat across the table is a rival there."""
    return Path(__file__).with_name("solo.bin" if solo else "partners.bin")


def write_weights(path: Path, matrices: Iterable[Matrix]) -> None:
    parts = []
    for width, step, cells in matrices:
        raw = cells.tobytes()
        # High bytes hardly vary, so they compress better apart from the low ones.
        parts += [_HEADER.pack(len(cells) // width, width, step), raw[0::2], raw[1::2]]
    path.write_bytes(zlib.compress(b"".join(parts), 9))


def read_weights(path: Path) -> list[Matrix]:
    try:
        return _matrices(zlib.decompress(path.read_bytes()))
    except (OSError, ValueError, struct.error, zlib.error) as error:
        raise DamagedWeightsError(f"the Expert's weights in {path} are damaged: {error}") from error


def _matrices(data: bytes) -> list[Matrix]:
    matrices, at = [], 0
    while at < len(data):
        rows, width, step = _HEADER.unpack_from(data, at)
        start, size = at + _HEADER.size, rows * width
        at = start + 2 * size
        raw = bytearray(2 * size)
        raw[0::2], raw[1::2] = data[start : start + size], data[start + size : at]
        matrices.append(Matrix(width, step, array("h", raw)))
    return matrices
