"""The net in PyTorch. The Expert is one, and the Playbook's imitator is another."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag

from spades.players.expert.layout import AMOUNTS, HOLDINGS, INPUTS, OTHERS, REACH, TRAITS
from spades.players.expert.net import FORECAST_UNITS, LOGITS_A_UNIT, POINTS, READING_UNITS, WIDEST_GAP
from spades.players.expert.options import MOST_OPTIONS
from spades.training import sparse
from spades.training.chooser import Chooser
from spades.training.decisions import Decisions
from spades.training.simulator import Array

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_COMPILED = DEVICE.type == "cpu"
"""On a CPU the compiled sparse layers are faster than PyTorch's own."""


def tensor(array: Array) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


def legal(decisions: Decisions) -> Tensor:
    return tensor(np.arange(MOST_OPTIONS) < decisions.width[:, None])


class Model(nn.Module):
    """`players.expert.net` runs the same sums in plain Python."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.widths = tuple(widths)
        self.first = nn.Parameter(0.08 * torch.randn(INPUTS, widths[0]))
        self.layers = nn.ModuleList(_hidden_layer(before, after) for before, after in pairwise(widths))
        self.value = nn.Parameter(torch.zeros(TRAITS, widths[-1]))
        self.whole = _output_layer(widths[-1], 1)
        self.preference = nn.Parameter(torch.zeros(TRAITS, widths[-1]))
        self.reading = nn.Parameter(0.03 * torch.randn(INPUTS, READING_UNITS))
        self.holders = _output_layer(READING_UNITS, HOLDINGS * OTHERS)
        self.situation = _hidden_layer(widths[-1], FORECAST_UNITS)
        self.context = _hidden_layer(READING_UNITS, FORECAST_UNITS)
        self.gain = nn.Parameter(0.05 * torch.randn(TRAITS, FORECAST_UNITS))
        self.shift = nn.Parameter(0.05 * torch.randn(TRAITS, FORECAST_UNITS))
        self.gaps = nn.Parameter(0.5 * torch.randn(2, FORECAST_UNITS))
        self.outcomes = _output_layer(FORECAST_UNITS, REACH.stop)
        self.to(DEVICE)

    @torch.no_grad()
    def inherit(self, elder: "Model") -> None:
        """Plays as `elder` does, which may be narrower. What is new starts with no say."""
        for own, inherited in zip(self.parameters(), elder.parameters(), strict=True):
            if own is not self.first:
                own[: len(inherited)] = 0
            own[tuple(map(slice, inherited.shape))] = inherited

    def forward(self, decisions: Decisions) -> Tensor:
        """The last hidden layer."""
        last = _sum_rows(self.first, decisions.inputs, decisions.seen, tensor(decisions.amounts)).relu_()
        for layer in self.layers:
            last = layer(last).relu_()
        return last

    def values(self, last: Tensor, decisions: Decisions) -> Tensor:
        """In points. Only the differences within a row mean anything."""
        return POINTS * _scores(last, self.value, decisions)

    def points(self, last: Tensor) -> Tensor:
        return 2 * POINTS * self.whole(last)[:, 0]

    def forecasting_parameters(self) -> list[Tensor]:
        """Those that have no say in its preferences, and so can learn fast without unsettling them."""
        layers = nn.ModuleList([self.whole, self.holders, self.situation, self.context, self.outcomes])
        return [self.value, self.reading, self.gain, self.shift, self.gaps, *layers.parameters()]

    def logits(self, last: Tensor, decisions: Decisions) -> Tensor:
        return _scores(last, self.preference, decisions).masked_fill(~legal(decisions), -1e4)

    def read(self, decisions: Decisions) -> Tensor:
        """The hidden layer that only the forecasts use."""
        return _sum_rows(self.reading, decisions.inputs, decisions.seen, tensor(decisions.amounts)).relu_()

    def holder_logits(self, reading: Tensor) -> Tensor:
        """By group of unseen cards, and other seat."""
        return self.holders(reading).view(-1, HOLDINGS, OTHERS)

    def chooser(self) -> Chooser:
        """A copy of the net as it is now, to play hands with."""
        layers = [[each.weight, each.bias] for each in self.layers]
        return Chooser(self.first.numpy(force=True), layers, self.preference.numpy(force=True))

    @torch.no_grad()
    def scores(self, last: Tensor, decisions: Decisions, pairs: Array) -> Tensor:
        """The value and the preference of two options a row."""
        both = self.values(last, decisions), self.logits(last, decisions)
        return torch.stack([each.gather(1, tensor(pairs)) for each in both], 2)

    def outcome_logits(self, last: Tensor, reading: Tensor, decisions: Decisions, pairs: Array) -> Tensor:
        """The outcomes, spread and reach of two options a row. The first must be the favourite."""
        scores = self.scores(last, decisions, pairs)
        gaps = ((scores[:, :1] - scores) / scores.new_tensor([POINTS, LOGITS_A_UNIT])).clamp(max=WIDEST_GAP)
        traits = decisions.options[np.arange(len(pairs))[:, None], pairs, 1:].astype(np.uint16)
        flat, counts = traits.reshape(pairs.size, -1), np.full(pairs.size, traits.shape[2])
        gain, shift = (
            _sum_rows(weights, flat, counts, None).view(*pairs.shape, -1)
            for weights in (self.gain, self.shift)
        )
        situation = self.situation(last) + self.context(reading)
        return self.outcomes((situation[:, None] * (1 + gain) + shift + gaps @ self.gaps).relu())


def _hidden_layer(before: int, after: int) -> nn.Linear:
    layer = nn.Linear(before, after)
    nn.init.kaiming_normal_(layer.weight)
    return layer


def _output_layer(before: int, after: int) -> nn.Linear:
    layer = nn.Linear(before, after)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


def _sum_rows(weights: Tensor, inputs: Array, counts: Array, amounts: Tensor | None) -> Tensor:
    if _COMPILED:
        sums = _SumRows.apply(weights, inputs, counts)
    else:
        on = tensor(inputs[np.arange(inputs.shape[1]) < counts[:, None]].astype(np.int64))
        sums = embedding_bag(on, weights, tensor(counts.cumsum() - counts), mode="sum")
    return sums if amounts is None else sums.addmm_(amounts, weights[:AMOUNTS])


def _scores(last: Tensor, weights: Tensor, decisions: Decisions) -> Tensor:
    if _COMPILED:
        return _ScoreOptions.apply(last, weights, decisions.options, decisions.width)
    traits = tensor(decisions.options[:, :, 1:]).long()
    return (last @ weights.T).gather(1, traits.flatten(1)).view_as(traits).sum(2) * legal(decisions)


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
