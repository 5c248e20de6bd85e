"""The layers that choose a move, made quick for playouts, where training spends most of its time."""

import numpy as np
import torch
from numba import njit
from torch import Tensor
from torch.nn.functional import linear

from spades.players.expert.layout import AMOUNTS
from spades.players.expert.options import MOST_OPTIONS
from spades.training.simulator import Array

_STEPS_A_UNIT = 1024
"""The first layer is summed in 16 bits, to read half the memory. A sum must stay within ±32."""
_ROWS_AT_ONCE = 8
_HALVES = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
"""Half-size numbers are four times as fast where the processor has them, and very slow where it hasn't."""
_TURNS_A_BLOCK = 32
"""PyTorch prepares anew for each size of batch, so the sizes are rounded up."""


class Chooser:
    """`first` has a row for each input, and `preference` one for each trait. A layer is weights and bias."""

    def __init__(self, first: Array, layers: list[list[Tensor]], preference: Array) -> None:
        # A last row of zeros pads the inputs out.
        self._first = np.pad(first * _STEPS_A_UNIT, ((0, 1), (0, 0))).round().astype(np.int16)
        self._amounts, self._preference = first[:AMOUNTS].copy(), preference.copy()
        self._layers = [[part.detach().to("cpu", _HALVES, copy=True) for part in layer] for layer in layers]

    def preferences(self, turns: Array) -> Array:
        """By turn and option, as logits. Places past the last option are at minus infinity."""
        count = len(turns)
        units = torch.zeros(count + -count % _TURNS_A_BLOCK, self._first.shape[1], dtype=_HALVES)
        units[:count] = torch.from_numpy(_first_units(self._first, self._amounts, turns))
        for weights, bias in self._layers:
            units = linear(units, weights, bias).relu_()
        scores: Array = _scores(units.float().numpy(), self._preference, turns)
        return scores


@njit(fastmath=True, nogil=True)
def _first_units(weights: Array, by_amount: Array, turns: Array) -> Array:
    width = weights.shape[1]
    units, sums = np.empty((len(turns), width), np.float32), np.empty(width, np.int16)
    for row in range(len(turns)):
        turn = turns[row]
        on, sums[:] = turn.inputs, 0
        for at in range(turn.seen, turn.seen + _ROWS_AT_ONCE):
            on[at] = len(weights) - 1
        for at in range(0, turn.seen, _ROWS_AT_ONCE):
            a, b, c, d = on[at], on[at + 1], on[at + 2], on[at + 3]
            e, f, g, h = on[at + 4], on[at + 5], on[at + 6], on[at + 7]
            for unit in range(width):
                some = weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
                sums[unit] += some + weights[e, unit] + weights[f, unit] + weights[g, unit] + weights[h, unit]
        for unit in range(width):
            units[row, unit] = np.float32(sums[unit]) * np.float32(1 / _STEPS_A_UNIT)
        for at in range(AMOUNTS):
            amount = turn.amounts[at]
            for unit in range(width if amount else 0):
                units[row, unit] += amount * by_amount[at, unit]
        for unit in range(width):
            units[row, unit] = max(units[row, unit], np.float32(0))
    return units


@njit(fastmath={"reassoc", "contract"}, nogil=True)
def _scores(units: Array, weights: Array, turns: Array) -> Array:
    scores = np.full((len(turns), MOST_OPTIONS), -np.inf, np.float32)
    for row in range(len(turns)):
        options = turns[row].options
        for at in range(turns[row].width):
            a, b, c, d = options[at, 1], options[at, 2], options[at, 3], options[at, 4]
            total = np.float32(0)
            for unit in range(units.shape[1]):
                traits = weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
                total += units[row, unit] * traits
            scores[row, at] = total
    return scores
