"""Writing the actor as a weights file."""

from array import array
from pathlib import Path

import torch
from torch import Tensor, nn

from spades.players.expert.weights import Matrix, write_weights
from spades.training.model import Model

# Steps to a standard deviation: as fine as the limit of 400 KB allows.
_FINENESS = 128


@torch.no_grad()
def export(actor: Model, path: Path) -> None:
    hidden = map(_with_bias, actor.layers)
    matrices = actor.first, *hidden, actor.preference.T, actor.value.T, _with_bias(actor.whole)
    write_weights(path, map(_rounded, matrices))


def _with_bias(layer: nn.Linear) -> Tensor:
    return torch.cat([layer.weight.T, layer.bias[None]])


def _rounded(weights: Tensor) -> Matrix:
    step = weights.std().item() / _FINENESS or 1.0
    return Matrix(weights.shape[1], step, array("h", (weights / step).round().int().flatten().tolist()))
