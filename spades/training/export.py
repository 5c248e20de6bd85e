"""Between the actor and a weights file, both ways."""

from array import array
from pathlib import Path

import torch
from torch import Tensor, nn

from spades.players.expert.net import hidden_widths, matrices_in
from spades.players.expert.weights import Matrix, write_weights
from spades.training.model import Actor

# Steps to a standard deviation. Finer ones cost bytes, and change under one move in a hundred.
_FINE = 64
_COARSE = 16  # for the layer that no move is chosen by


@torch.no_grad()
def export(actor: Actor, path: Path) -> None:
    steps = (_COARSE if parts[0] is actor.reading else _FINE for parts in _matrices(actor))
    write_weights(path, map(_rounded, map(torch.cat, _matrices(actor)), steps))


@torch.no_grad()
def load(path: Path) -> Actor:
    matrices = matrices_in(path)
    actor = Actor(hidden_widths(matrices))
    for parts, (width, step, cells) in zip(_matrices(actor), matrices, strict=True):
        weights = torch.tensor(cells.tolist()).view(-1, width) * step
        for part, rows in zip(parts, weights.split([len(part) for part in parts]), strict=True):
            part.copy_(rows)
    return actor


def _matrices(actor: Actor) -> list[list[Tensor]]:
    """In the file's order, each as views of the parameters that make up its rows."""
    return [
        [actor.first],
        *map(_with_bias, actor.layers),
        [actor.preference.T],
        [actor.value.T],
        _with_bias(actor.whole),
        [actor.reading],
        *map(_with_bias, (actor.holders, actor.situation, actor.context)),
        [actor.gain],
        [actor.shift],
        [actor.gaps],
        _with_bias(actor.outcomes),
    ]


def _with_bias(layer: nn.Linear) -> list[Tensor]:
    return [layer.weight.T, layer.bias[None]]


def _rounded(weights: Tensor, steps: int) -> Matrix:
    step = weights.std().item() / steps or 1.0
    return Matrix(weights.shape[1], step, array("h", (weights / step).round().int().flatten().tolist()))
