"""The net in PyTorch. One shape serves the actor, its critic and the Playbook's imitator."""

from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn

from spades.players.expert.inputs import INPUTS
from spades.players.expert.net import POINTS, WIDTHS
from spades.players.expert.options import MOST_OPTIONS, TRAITS
from spades.training import sparse
from spades.training.decisions import CRITIC_INPUTS, Decisions
from spades.training.simulator import Array


class Model(nn.Module):
    """Gives each option a preference and a value, and the whole position an outlook."""

    def __init__(self, all_seeing: bool = False) -> None:
        super().__init__()
        self.all_seeing = all_seeing
        self.first = nn.Parameter(0.08 * torch.randn(CRITIC_INPUTS if all_seeing else INPUTS, WIDTHS[0]))
        self.layers = nn.ModuleList(nn.Linear(before, after) for before, after in pairwise(WIDTHS))
        self.preference = nn.Parameter(torch.zeros(TRAITS, WIDTHS[-1]))
        self.value = nn.Parameter(torch.zeros(TRAITS, WIDTHS[-1]))
        self.whole = nn.Linear(WIDTHS[-1], 2)
        for layer in self.layers:
            nn.init.kaiming_normal_(layer.weight)

    def forward(self, decisions: Decisions) -> Tensor:
        """The last hidden layer."""
        counts = decisions.known if self.all_seeing else decisions.seen
        hidden = _SumRows.apply(self.first, decisions.inputs, counts).relu_()
        for layer in self.layers:
            hidden = layer(hidden).relu_()
        return hidden

    def logits(self, hidden: Tensor, decisions: Decisions) -> Tensor:
        scores = _ScoreOptions.apply(hidden, self.preference, decisions.options, decisions.width)
        return scores.masked_fill(~legal(decisions), -1e4)

    def values(self, hidden: Tensor, decisions: Decisions) -> Tensor:
        """In points. Only the differences within a row mean anything."""
        return POINTS * _ScoreOptions.apply(hidden, self.value, decisions.options, decisions.width)

    def outlook(self, hidden: Tensor) -> tuple[Tensor, Tensor]:
        """The points that the position is worth, and the logit of making Nil if that were bid."""
        points, nil_logit = self.whole(hidden).unbind(1)
        return 2 * POINTS * points, nil_logit


def legal(decisions: Decisions) -> Tensor:
    return torch.arange(MOST_OPTIONS) < torch.from_numpy(decisions.width)[:, None]


class _SumRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, weights: Tensor, inputs: Array, counts: Array) -> Tensor:  # noqa: ANN401
        context.arguments = len(weights), inputs, counts
        return torch.from_numpy(sparse.sum_rows(weights.detach().numpy(), inputs, counts))

    @staticmethod
    def backward(context: Any, upstream: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        return torch.from_numpy(sparse.sum_rows_gradient(*context.arguments, upstream.numpy())), None, None


class _ScoreOptions(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, hidden: Tensor, weights: Tensor, options: Array, counts: Array) -> Tensor:  # noqa: ANN401
        context.arguments = hidden.detach().numpy(), weights.detach().numpy(), options, counts
        return torch.from_numpy(sparse.score_options(*context.arguments))

    @staticmethod
    def backward(context: Any, upstream: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        gradients = sparse.score_options_gradients(*context.arguments, upstream.contiguous().numpy())
        return *map(torch.from_numpy, gradients), None, None
