"""`python -m spades.training.forecasts`: teaches the weights what moves lead to, and who holds what.

The layers that choose moves are left as they are. Each lesson is a position played out twice on one deal,
after the net's own move and after another, so that the difference between the two has little luck in it.
"""

import argparse
from collections import deque
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from spades.core.cards import HAND_SIZE
from spades.players.expert.layout import OUTCOMES, REACH, SPREAD, TRICKS
from spades.players.expert.position import BIDDING
from spades.training.deviations import Deviations, deviations
from spades.training.export import export
from spades.training.model import Actor, tensor
from spades.training.optimiser import Soap
from spades.training.run import Run, work_alone
from spades.training.seatings import random_states

_HANDS_A_ROUND, _STEPS_A_ROUND = 2048, 4
_BRANCHING = 0.3, 0.12
"""The share of moves at which a second one is tried: before the play, and in it."""
_REVISIONS, _REMEMBERED = 3, 600
"""Playing is dear, so for each new step it takes so many on the latest so many batches."""
_PEAK_RATE = 3e-3
_TRICKS_A_CERTAINTY = 2.0
"""An error of so many tricks or bags weighs as much as taking the impossible for certain."""
_DIFFERENCE_WEIGHT, _HOLDERS_WEIGHT = 8.0, 20.0
_STUDY = 10_000


class Forecaster:
    def __init__(self, run: Run) -> None:
        self.run, self._optimiser = run, Soap(run.actor.forecasting_parameters())
        self._batches: deque[Deviations] = deque(maxlen=_REMEMBERED)

    def train_round(self, progress: float, random: Generator) -> dict[str, float]:
        """`progress` runs from 0 to 1. Gives the losses on new lessons."""
        found = deviations(
            self.run, random_states(self.run.starts, _HANDS_A_ROUND, random), random, _BRANCHING
        )
        for rows in np.array_split(random.permutation(len(found.hand)), _STEPS_A_ROUND):
            rate = _PEAK_RATE * max(0.02, 1 - progress)
            figures = self._learn(batch := found.rows(rows), rate)
            self._batches.append(batch)
            for at in random.integers(len(self._batches), size=_REVISIONS):
                self._learn(self._batches[at], rate)
        return figures

    def _learn(self, batch: Deviations, rate: float) -> dict[str, float]:
        losses = forecast_losses(self.run.actor, batch)
        weights = {"differences": _DIFFERENCE_WEIGHT, "holders": _HOLDERS_WEIGHT}
        torch.stack([weights.get(name, 1) * loss for name, loss in losses.items()]).sum().backward()
        self._optimiser.descend(rate)
        return {name: loss.item() for name, loss in losses.items()}


def forecast_losses(actor: Actor, batch: Deviations) -> dict[str, Tensor]:
    decisions, reading = batch.decisions, actor.read(batch.decisions)
    logits = actor.outcome_logits(tensor(batch.last), reading, decisions, batch.pairs, tensor(batch.scores))
    settled, unsettled = tensor(decisions.bounds).split(1, 1)
    shares = (tensor(batch.outcomes) - settled) / unsettled
    applies, shares = ~shares.isnan(), shares.nan_to_num()
    chances = binary_cross_entropy_with_logits(logits[..., :OUTCOMES], shares, reduction="none") * applies

    errors = (
        (logits[..., :OUTCOMES].sigmoid() - shares).diff(dim=1) * unsettled * applies.all(1, keepdim=True)
    )
    errors = errors / torch.where(tensor(np.arange(OUTCOMES) < TRICKS), 1, _TRICKS_A_CERTAINTY)
    bids = tensor(np.flatnonzero(decisions.phase == BIDDING))
    spreads = cross_entropy(logits[bids, :, SPREAD].flatten(0, 1), tensor(batch.won)[bids].flatten())
    targets, reached = tensor(batch.names_a_target), tensor(batch.moves - batch.short).clamp(-1, HAND_SIZE)
    reaches = cross_entropy(logits[targets][:, REACH], reached[targets] + 1)
    # Softmax is much faster along any axis but the last.
    holders = actor.holder_logits(reading).transpose(1, 2).contiguous().log_softmax(1)
    counts = tensor(decisions.holders).transpose(1, 2)
    return {
        "outcomes": chances.sum(2).mean(),
        "differences": errors.square().sum(2).mean(),
        "spreads": (spreads + 2 * reaches) * len(bids) / len(logits),
        "holders": -(counts * holders).sum() / counts.sum(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m spades.training.forecasts", description=__doc__)
    parser.add_argument("weights", type=Path, help="a weights file, which is rewritten at the end")
    parser.add_argument("--solo", action="store_true", help="the weights are for solo play")
    parser.add_argument("--hands", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    work_alone()
    run = Run.begun_from(arguments.weights, arguments.seed, arguments.solo)
    run.study_playbook(_STUDY)
    forecaster, random = Forecaster(run), np.random.default_rng(arguments.seed)
    for hands in range(0, arguments.hands, _HANDS_A_ROUND):
        figures = forecaster.train_round(hands / arguments.hands, random)
        print(
            f"{hands:,} hands:", ", ".join(f"{name} {loss:.3f}" for name, loss in figures.items()), flush=True
        )
    export(run.actor, arguments.weights)


if __name__ == "__main__":
    main()
