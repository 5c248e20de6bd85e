"""Between the actor and a weights file, both ways."""

from array import array
from pathlib import Path

import torch
from torch import Tensor, nn

from spades.players.expert.net import hidden_widths, matrices_in
from spades.players.expert.weights import Matrix, write_weights
from spades.training.model import Model

# Steps to a standard deviation. Finer ones cost bytes, and change under one move in a hundred.
_FINENESS = 64


@torch.no_grad()
def export(actor: Model, path: Path) -> None:
    hidden = map(_with_bias, actor.layers)
    matrices = actor.first, *hidden, actor.preference.T, actor.value.T, _with_bias(actor.whole)
    write_weights(path, map(_rounded, matrices))


@torch.no_grad()
def load(path: Path) -> Model:
    matrices = matrices_in(path)
    model = Model(hidden_widths(matrices))
    first, *hidden, preference, value, whole = (
        torch.tensor(cells.tolist()).view(-1, width) * step for width, step, cells in matrices
    )
    model.first.copy_(first)
    model.preference.copy_(preference.T)
    model.value.copy_(value.T)
    for layer, matrix in zip((*model.layers, model.whole), (*hidden, whole), strict=True):
        layer.weight.copy_(matrix[:-1].T)
        layer.bias.copy_(matrix[-1])
    return model


def _with_bias(layer: nn.Linear) -> Tensor:
    return torch.cat([layer.weight.T, layer.bias[None]])


def _rounded(weights: Tensor) -> Matrix:
    step = weights.std().item() / _FINENESS or 1.0
    return Matrix(weights.shape[1], step, array("h", (weights / step).round().int().flatten().tolist()))
