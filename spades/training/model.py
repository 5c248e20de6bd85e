"""The net in PyTorch. One shape serves the actor, its critic and the Playbook's imitator."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from spades.players.expert.layout import INPUTS, OTHERS, TRAITS
from spades.players.expert.net import POINTS
from spades.players.expert.options import MOST_OPTIONS
from spades.training import sparse
from spades.training.decisions import CRITIC_INPUTS, GUESSES, Decisions
from spades.training.simulator import Array

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def tensor(array: Array) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


class Model(nn.Module):
    """Gives each option a preference and a value, and the whole position an outlook."""

    def __init__(self, widths: Sequence[int], all_seeing: bool = False) -> None:
        super().__init__()
        self.widths, self.all_seeing = tuple(widths), all_seeing
        self.compiled_layers = DEVICE.type == "cpu"
        """On a CPU the compiled sparse layers are faster than PyTorch's own."""
        self.first = nn.Parameter(0.08 * torch.randn(CRITIC_INPUTS if all_seeing else INPUTS, widths[0]))
        self.layers = nn.ModuleList(nn.Linear(before, after) for before, after in pairwise(widths))
        self.preference = nn.Parameter(torch.zeros(TRAITS, widths[-1]))
        self.value = nn.Parameter(torch.zeros(TRAITS, widths[-1]))
        self.whole = nn.Linear(widths[-1], 2)
        self.holders = nn.Parameter(torch.zeros(widths[-1], OTHERS * GUESSES))
        for layer in self.layers:
            nn.init.kaiming_normal_(layer.weight)
        self.to(DEVICE)

    @torch.no_grad()
    def inherit(self, elder: "Model") -> None:
        """Plays as `elder` does, which may be narrower or see less. What is new starts with no say."""
        self.first[:, : elder.first.shape[1]] = 0
        for layer, inherited in zip(self.layers, elder.layers, strict=True):
            layer.weight[: inherited.out_features] = 0
        for output in (self.preference, self.value, self.whole.weight, self.holders):
            output.zero_()
        for own, inherited in zip(self.parameters(), elder.parameters(), strict=True):
            own[tuple(map(slice, inherited.shape))] = inherited

    def forward(self, decisions: Decisions) -> Tensor:
        """The last hidden layer."""
        inputs, counts = decisions.inputs, decisions.known if self.all_seeing else decisions.seen
        if self.compiled_layers:
            hidden = _SumRows.apply(self.first, inputs, counts)
        else:
            on = tensor(inputs[np.arange(inputs.shape[1]) < counts[:, None]].astype(np.int64))
            hidden = embedding_bag(on, self.first, tensor(counts.cumsum() - counts), mode="sum")
        for layer in self.layers:
            hidden = layer(hidden.relu_())
        return hidden.relu_()

    def logits(self, hidden: Tensor, decisions: Decisions) -> Tensor:
        return self._scores(hidden, self.preference, decisions).masked_fill(~legal(decisions), -1e4)

    def values(self, hidden: Tensor, decisions: Decisions) -> Tensor:
        """In points. Only the differences within a row mean anything."""
        return POINTS * self._scores(hidden, self.value, decisions)

    def outlook(self, hidden: Tensor) -> tuple[Tensor, Tensor]:
        """The points that the position is worth, and the logit of making Nil if that were bid."""
        points, nil_logit = self.whole(hidden).unbind(1)
        return 2 * POINTS * points, nil_logit

    def guesses(self, hidden: Tensor) -> Tensor:
        """Logits by other seat, for each card of `Decisions.holders`. They are for training alone."""
        return (hidden @ self.holders).view(-1, OTHERS, GUESSES)

    def _scores(self, hidden: Tensor, weights: Tensor, decisions: Decisions) -> Tensor:
        if self.compiled_layers:
            return _ScoreOptions.apply(hidden, weights, decisions.options, decisions.width)
        traits = tensor(decisions.options[:, :, 1:]).long()
        return (hidden @ weights.T).gather(1, traits.flatten(1)).view_as(traits).sum(2) * legal(decisions)


def legal(decisions: Decisions) -> Tensor:
    return tensor(np.arange(MOST_OPTIONS) < decisions.width[:, None])


class _SumRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, weights: Tensor, inputs: Array, counts: Array) -> Tensor:  # noqa: ANN401
        context.arguments = len(weights), inputs, counts
        return torch.from_numpy(sparse.sum_rows(weights.detach().numpy(), inputs, counts))

    @staticmethod
    def backward(context: Any, upstream: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        return (
            torch.from_numpy(sparse.sum_rows_gradient(*context.arguments, upstream.contiguous().numpy())),
            None,
            None,
        )


class _ScoreOptions(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, hidden: Tensor, weights: Tensor, options: Array, counts: Array) -> Tensor:  # noqa: ANN401
        context.arguments = hidden.detach().numpy(), weights.detach().numpy(), options, counts
        return torch.from_numpy(sparse.score_options(*context.arguments))

    @staticmethod
    def backward(context: Any, upstream: Tensor) -> tuple[Tensor | None, ...]:  # noqa: ANN401
        gradients = sparse.score_options_gradients(*context.arguments, upstream.contiguous().numpy())
        return *map(torch.from_numpy, gradients), None, None
