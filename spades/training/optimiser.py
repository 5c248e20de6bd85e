"""Adam in the eigenbasis of each matrix's gradients: SOAP (arXiv 2409.11321).

The inputs are strongly correlated, and self-play is dear, so it pays to make more of every step.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM, _MEMORY, _COVARIANCE_MEMORY = 0.9, 0.99, 0.97
_MEASURE_EVERY, _TURN_EVERY = 4, 80
_DECAY = 0.01
_ROWS_A_BLOCK = 512
"""The first layer is turned a block of rows at a time, since a basis costs the square of its size."""


class Soap(torch.optim.Optimizer):
    def __init__(self, parameters: Iterable[Tensor]) -> None:
        super().__init__(parameters, {})

    @torch.no_grad()
    def descend(self, rate: float) -> None:
        """Takes one step, and clears the gradients."""
        for parameter in self.param_groups[0]["params"]:
            if parameter.grad is not None:
                blocks = torch.atleast_2d(parameter.grad).split(_ROWS_A_BLOCK)
                states = self.state[parameter].setdefault("blocks", [{} for _ in blocks])
                step = torch.cat([*map(_direction, blocks, states)])
                parameter.mul_(1 - rate * _DECAY).sub_(step.view_as(parameter), alpha=rate)
                parameter.grad = None


def _direction(gradient: Tensor, state: dict[str, Any]) -> Tensor:
    if not state:
        state.update(steps=0, mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient))
        state["bases"] = [torch.eye(size).to(gradient) for size in gradient.shape]
        state["covariances"] = [gradient.new_zeros(size, size) for size in gradient.shape]
    state["steps"] = steps = state["steps"] + 1
    left, right = state["bases"]
    turned = left.T @ gradient @ right
    mean = state["mean"].lerp_(turned, 1 - _MOMENTUM) / (1 - _MOMENTUM**steps)
    square = state["square"].lerp_(turned.square(), 1 - _MEMORY) / (1 - _MEMORY**steps)
    direction = left @ (mean / (square.sqrt() + 1e-8)) @ right.T
    if steps % _MEASURE_EVERY == 0:
        for covariance, side in zip(state["covariances"], (gradient, gradient.T), strict=True):
            covariance.addmm_(side, side.T, beta=_COVARIANCE_MEMORY)
    if steps % _TURN_EVERY == 0 or steps in (12, 32):
        _turn(state)
    return direction


def _turn(state: dict[str, Any]) -> None:
    """Moves to fresh eigenbases, taking the running moments along."""
    # The ridge keeps the solver steady while some inputs have never been on.
    bases = [
        torch.linalg.eigh(each / (each.trace() + 1e-20) + 1e-8 * torch.eye(len(each)).to(each))[1]
        for each in state["covariances"]
    ]
    left, right = (old.T @ new for old, new in zip(state["bases"], bases, strict=True))
    state["mean"] = left.T @ state["mean"] @ right
    state["square"] = left.square().T @ state["square"] @ right.square()
    state["bases"] = bases
