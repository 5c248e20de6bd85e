"""A training run: its nets, its progress and its checkpoint."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from operator import lt
from pathlib import Path

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from spades.core.errors import SpadesError
from spades.players.expert.layout import SEATS
from spades.training.export import load
from spades.training.imitation import imitate
from spades.training.learning import choice_losses, forecast_losses, worth_trying
from spades.training.model import DEVICE, Model
from spades.training.optimiser import Soap
from spades.training.playouts import Choosers, play_out
from spades.training.reward import rewards_of
from spades.training.seatings import plain_states, random_states
from spades.training.starts import Starts
from spades.training.trials import Trials, trials_in

WIDTHS = (256, 128, 128)
"""Of the imitator's layers, and by default of a new Expert's."""
_HANDS_A_THREAD = 2048
_TRIALS_A_STEP, _FORECASTS_A_STEP = 8192, 2048
_ODD_OPENING_SHARE, _LONGEST_OPENING = 0.35, 24
_STARTS = 30_000
_FORECAST_RATE = 8e-4
_AVERAGING = 0.004


class Run:
    def __init__(self, seed: int, solo: bool, starts: int = _STARTS, widths: Sequence[int] = WIDTHS) -> None:
        torch.manual_seed(seed)
        self.seed, self.solo, self.start_count = seed, solo, starts
        self.hands, self.inherited = 0, False
        self.learner, self.imitator, self.average = Model(widths), Model(WIDTHS), Model(widths)
        """The average is of the learner over its last few hundred steps, and plays better than it."""
        self.nets = torch.nn.ModuleList([self.learner, self.imitator, self.average])
        forecasting = self.learner.forecasting_parameters()
        choosing = [each for each in self.learner.parameters() if each not in set(forecasting)]
        self.optimisers = Soap(choosing), Soap(forecasting)

    @cached_property
    def starts(self) -> Starts:
        return Starts.drawn(self.start_count, np.random.default_rng(self.seed), self.solo)

    @staticmethod
    def begun_from(
        weights: Path, seed: int, solo: bool, starts: int = _STARTS, widths: Sequence[int] | None = None
    ) -> "Run":
        elder = load(weights)
        widths = widths or elder.widths
        if any(map(lt, widths, elder.widths)):
            raise SpadesError(f"{weights} has layers of {elder.widths} units, which can only grow wider")
        run = Run(seed, solo, starts, widths)
        run.learner.inherit(elder)
        run.average.inherit(run.learner)
        run.inherited = True
        return run

    def study_playbook(self, hands: int) -> float:
        """Teaches the imitator. A new learner starts as its copy, so that it knows how to play a Nil."""
        random = np.random.default_rng([self.seed, self.hands, hands])
        predicted = imitate(self.imitator, self.starts, hands, random)
        for model in () if self.hands or self.inherited else (self.learner, self.average):
            model.inherit(self.imitator)
        return predicted

    def choosers(self) -> Choosers:
        return Choosers(self.average.chooser(), self.imitator.chooser())

    def train_round(self, progress: float, peak_rate: float, threads: int = 1) -> dict[str, float]:
        """`progress` runs from 0 to 1 over the whole run. Gives the losses of the last step."""
        with ThreadPoolExecutor(threads) as pool:
            found = Trials.joined([*pool.map(partial(self.trials, self.choosers()), range(threads))])
        random = np.random.default_rng([self.seed, self.hands])
        order, pace = random.permutation(len(found.hand)), max(0.03, 1 - progress)
        for rows in np.array_split(order, max(1, round(len(order) / _TRIALS_A_STEP))):
            figures = self.learn(found.rows(rows), pace * peak_rate, pace * _FORECAST_RATE)
        self.hands += _HANDS_A_THREAD * threads
        return figures

    def trials(self, choosers: Choosers, shard: int) -> Trials:
        """Seeded round by round, so that a resumed run goes on as it would have."""
        random = np.random.default_rng([self.seed, self.hands, 1 + shard])
        states = random_states(self.starts, _HANDS_A_THREAD, random)
        odd = random.random(len(states)) < _ODD_OPENING_SHARE
        openings = odd * (2 + _LONGEST_OPENING * random.random(len(states)) ** 2)
        return trials_in(states, choosers, worth_trying, random, openings)

    def learn(self, trials: Trials, rate: float, forecast_rate: float) -> dict[str, float]:
        last = self.learner(trials.decisions)
        losses = choice_losses(self.learner, last, trials)
        # A sample, since the rows come shuffled. It leans to wide gaps, which the coach must explain.
        some = np.argsort(-(trials.gap + 1) * np.linspace(0, 1, len(last)) ** 2)[:_FORECASTS_A_STEP]
        losses |= forecast_losses(self.learner, last.detach()[some], trials.rows(some))
        torch.stack([*losses.values()]).sum().backward()
        for optimiser, each in zip(self.optimisers, (rate, forecast_rate), strict=True):
            optimiser.descend(each)
        for mean, latest in zip(self.average.parameters(), self.learner.parameters(), strict=True):
            mean.data.lerp_(latest.data, _AVERAGING)
        return {name: loss.item() for name, loss in losses.items()}

    def save(self, path: Path) -> None:
        state = {name: getattr(self, name) for name in ("seed", "solo", "start_count", "hands", "inherited")}
        state |= {
            "widths": self.learner.widths,
            "nets": self.nets.state_dict(),
            "optimisers": [each.state_dict() for each in self.optimisers],
        }
        # A kill in mid-write must leave the last checkpoint whole.
        draft = path.with_suffix(".draft")
        torch.save(state, draft)
        draft.replace(path)

    @staticmethod
    def load(path: Path) -> "Run":
        state = torch.load(path, map_location=DEVICE)
        run = Run(state["seed"], state["solo"], state["start_count"], state["widths"])
        run.hands, run.inherited = state["hands"], state["inherited"]
        run.nets.load_state_dict(state["nets"])
        for optimiser, saved in zip(run.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        return run


def margin(model: Model, rival: Model, starts: Starts, deals: int, seed: int) -> tuple[float, float]:
    """In points a hand on duplicate deals, and its standard error."""
    choosers, margins = Choosers(model.chooser(), rival.chooser()), np.zeros(deals)
    sides = starts.states["race"]["sides"][0]
    for side in range(sides):
        states = plain_states(starts, deals, np.random.default_rng(seed))
        states["learner"], states["scored"] = np.arange(SEATS) % sides == side, False
        play_out(states, choosers)
        margins += rewards_of(states)[:, side] / sides
    return float(margins.mean()), float(margins.std() / deals**0.5)


def work_alone() -> None:
    """The matrices are too small to share out, so each thread takes its own hands instead."""
    threadpool_limits(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("medium")
