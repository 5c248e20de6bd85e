"""Between the model and a weights file, both ways."""

from array import array
from pathlib import Path

import torch
from torch import Tensor, nn

from spades.players.expert.net import hidden_widths, matrices_in
from spades.players.expert.weights import Matrix, write_weights
from spades.training.model import Model

# Steps to a standard deviation. Finer ones cost bytes, and change under one move in a hundred.
_FINE = 64
_COARSE = 16  # for the layer that no move is chosen by


@torch.no_grad()
def export(model: Model, path: Path) -> None:
    steps = (_COARSE if parts[0] is model.reading else _FINE for parts in _matrices(model))
    write_weights(path, map(_rounded, map(torch.cat, _matrices(model)), steps))


@torch.no_grad()
def load(path: Path) -> Model:
    matrices = matrices_in(path)
    model = Model(hidden_widths(matrices))
    for parts, (width, step, cells) in zip(_matrices(model), matrices, strict=True):
        weights = torch.tensor(cells.tolist()).view(-1, width) * step
        for part, rows in zip(parts, weights.split([len(part) for part in parts]), strict=True):
            part.copy_(rows)
    return model


def _matrices(model: Model) -> list[list[Tensor]]:
    """In the file's order, each as views of the parameters that make up its rows."""
    return [
        [model.first],
        *map(_with_bias, model.layers),
        [model.preference.T],
        [model.value.T],
        _with_bias(model.whole),
        [model.reading],
        *map(_with_bias, (model.holders, model.situation, model.context)),
        [model.gain],
        [model.shift],
        [model.gaps],
        _with_bias(model.outcomes),
    ]


def _with_bias(layer: nn.Linear) -> list[Tensor]:
    return [layer.weight.T, layer.bias[None]]


def _rounded(weights: Tensor, steps: int) -> Matrix:
    step = weights.std().item() / steps or 1.0
    return Matrix(weights.shape[1], step, array("h", (weights / step).round().int().flatten().tolist()))
