"""A training run: its nets, its progress and its checkpoint."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from operator import lt
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from spades.core.errors import SpadesError
from spades.players.expert.layout import SEATS
from spades.players.expert.net import POINTS
from spades.training.decisions import Decisions
from spades.training.export import load
from spades.training.imitation import imitate
from spades.training.learning import losses
from spades.training.model import DEVICE, Actor, Critic
from spades.training.optimiser import Soap
from spades.training.reward import rewards_of
from spades.training.seatings import plain_states, random_states
from spades.training.selfplay import Experience, play
from spades.training.starts import Starts

WIDTHS = (256, 128, 128)
"""Of the imitator's layers, and by default of a new Expert's."""
_HANDS_A_ROUND, _LEAST_HANDS_A_THREAD = 1536, 384
_STEPS_A_ROUND = 3
_STARTS = 30_000
_WARM_UP_HANDS = 60_000
_CRITICS_PEAK_RATE = 8e-4
_AVERAGING = 0.02


class Settings(NamedTuple):
    rate: float
    critics_rate: float
    temperature: float

    @staticmethod
    def at(progress: float, peak_rate: float) -> "Settings":
        """The schedule, from 0 at the start of a run to 1 at its end."""
        left = max(0, 1 - progress)
        return Settings(
            rate=peak_rate * (0.02 + left),
            critics_rate=_CRITICS_PEAK_RATE * (0.05 + left),
            temperature=0.15 + 400 * peak_rate * left**2,
        )


class _Optimisers(NamedTuple):
    actor: Soap
    critic: Soap


class Run:
    def __init__(self, seed: int, solo: bool, starts: int = _STARTS, widths: Sequence[int] = WIDTHS) -> None:
        torch.manual_seed(seed)
        self.seed, self.solo, self.start_count = seed, solo, starts
        self.hands = self.warm_at = 0
        self.actor, self.critic, self.imitator = Actor(widths), Critic(widths).to(DEVICE), Actor(WIDTHS)
        self.average = Actor(widths)
        """Of the actor over its last rounds, which plays better than the actor in mid-run."""
        self.nets = torch.nn.ModuleList([self.actor, self.critic, self.imitator, self.average])
        forecasting = set(self.actor.forecasting_parameters())
        self._choosing = [each for each in self.actor.parameters() if each not in forecasting]
        self.optimisers = _Optimisers(Soap(self._choosing), Soap(self.critic.parameters()))

    @cached_property
    def starts(self) -> Starts:
        return Starts.drawn(self.start_count, np.random.default_rng(self.seed), self.solo)

    @staticmethod
    def begun_from(
        weights: Path, seed: int, solo: bool, starts: int = _STARTS, widths: Sequence[int] | None = None
    ) -> "Run":
        """The critic has no weights of its own there, so the actor holds still until it has warmed up."""
        elder = load(weights)
        widths = widths or elder.widths
        if any(map(lt, widths, elder.widths)):
            raise SpadesError(f"{weights} has layers of {elder.widths} units, which can only grow wider")
        run = Run(seed, solo, starts, widths)
        for model in (run.actor, run.critic, run.average):
            model.inherit(elder)
        torch.nn.init.zeros_(run.critic.value)
        run.warm_at = _WARM_UP_HANDS
        return run

    def study_playbook(self, hands: int) -> float:
        """Teaches the imitator. A new actor starts as its copy, so that it knows how to play a Nil."""
        random = np.random.default_rng([self.seed, self.hands, hands])
        predicted = imitate(self.imitator, self.starts, hands, random)
        for model in () if self.hands or self.warm_at else (self.actor, self.average):
            model.inherit(self.imitator)
        return predicted

    def margin(self, deals: int, actor: Actor) -> tuple[float, float]:
        """Over the imitator, in points a hand on duplicate deals, and its standard error."""
        sides = SEATS if self.solo else 2
        margins = np.zeros(deals)
        for side in range(sides):
            random = np.random.default_rng(self.seed)
            states = plain_states(self.starts, deals, random)
            states["learner"], states["scored"] = np.arange(SEATS) % sides == side, False
            play(states, actor, self.imitator, random, exploring=False)
            margins += rewards_of(states)[:, side] / sides
        return float(margins.mean()), float(margins.std() / deals**0.5)

    def train_round(self, settings: Settings, threads: int = 1) -> dict[str, float]:
        hands, warm = max(_HANDS_A_ROUND // threads, _LEAST_HANDS_A_THREAD), self.hands >= self.warm_at
        parameters = [*self.critic.parameters(), *(self._choosing if warm else ())]
        with ThreadPoolExecutor(threads, initializer=work_alone) as pool:
            shards = [*pool.map(partial(self._played, self.starts, hands), range(threads))]
            for parts in zip(*shards, strict=True):
                found = [*pool.map(partial(self._gradients, parameters, settings.temperature), parts)]
                for place, parameter in enumerate(parameters):
                    parameter.grad = torch.stack([gradients[place] for gradients, _ in found]).mean(0)
                self.optimisers.actor.descend(settings.rate)
                self.optimisers.critic.descend(settings.critics_rate)
        for mean, latest in zip(self.average.parameters(), self.actor.parameters(), strict=True):
            mean.data.lerp_(latest.data, _AVERAGING)
        self.hands += hands * threads
        return {"critic error": (POINTS * found[0][1]) ** 0.5}

    def _played(self, starts: Starts, hands: int, shard: int) -> list[tuple[Decisions, Experience]]:
        """In a part for each step. Seeded round by round, so that a resumed run goes on as it would have."""
        random = np.random.default_rng([self.seed, self.hands, shard])
        states = random_states(starts, hands, random)
        decisions, experience = play(states, self.actor, self.imitator, random, exploring=True)
        edges = np.searchsorted(experience.hand, np.linspace(0, hands, _STEPS_A_ROUND + 1))
        return [
            (decisions.rows(part), Experience(*(column[part] for column in experience)))
            for part in map(slice, edges, edges[1:])
        ]

    def _gradients(
        self, parameters: list[Tensor], temperature: float, part: tuple[Decisions, Experience]
    ) -> tuple[tuple[Tensor, ...], float]:
        actor, critic = losses(self.actor, self.critic, *part, temperature)
        return torch.autograd.grad(actor + critic, parameters), critic.item()

    def save(self, path: Path) -> None:
        state = {name: getattr(self, name) for name in ("seed", "solo", "start_count", "hands", "warm_at")}
        state |= {
            "widths": self.actor.widths,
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
        run.hands, run.warm_at = state["hands"], state["warm_at"]
        run.nets.load_state_dict(state["nets"])
        for optimiser, saved in zip(run.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        return run


def work_alone() -> None:
    """The matrices are too small to share out, so each thread takes its own hands instead."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
