"""A training run: its nets, its progress and its checkpoint."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from spades.training.imitation import imitate
from spades.training.learning import find_gradients
from spades.training.model import Model
from spades.training.optimiser import Soap
from spades.training.reward import rewards_of
from spades.training.selfplay import Experience, play
from spades.training.tables import random_tables

HANDS_A_ROUND = 1536
_STEPS_A_ROUND = 3


class Settings(NamedTuple):
    rate: float
    heat: float
    exploring: float

    @staticmethod
    def at(progress: float) -> "Settings":
        """The schedule, from 0 at the start of a run to 1 at its end."""
        left = max(0, 1 - progress)
        return Settings(rate=1e-5 + 1.1e-3 * left, heat=0.15 + 0.55 * left**2, exploring=0.025)


class Run:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.seed = seed
        self.hands = 0
        self.actor, self.critic, self.imitator = Model(), Model(all_seeing=True), Model()
        self.nets = torch.nn.ModuleList([self.actor, self.critic, self.imitator])
        self.optimiser = Soap([*self.actor.parameters(), *self.critic.parameters()])

    def study_playbook(self, hands: int) -> float:
        """Teaches the imitator. A new actor starts as its copy, so that it knows how to play a Nil."""
        foreseen = imitate(self.imitator, hands, np.random.default_rng([self.seed, self.hands, hands]))
        if not self.hands:
            self.actor.load_state_dict(self.imitator.state_dict())
        return foreseen

    def lead(self, deals: int) -> tuple[float, float]:
        """Over the imitator, in points a hand on duplicate deals, and its standard error."""
        leads = np.zeros(deals)
        for sign, seats in ((1, (1, 0, 1, 0)), (-1, (0, 1, 0, 1))):
            random = np.random.default_rng(self.seed)
            tables = random_tables(deals, random)
            tables["learner"], tables["care"], tables["scored"] = seats, 1, False
            play(tables, self.actor, self.imitator, random, exploring=None)
            leads += sign * rewards_of(tables) / 2
        return float(leads.mean()), float(leads.std() / deals**0.5)

    def train_round(self, settings: Settings) -> dict[str, float]:
        # Seeded round by round, so that a run that is resumed goes on just as it would have.
        random = np.random.default_rng([self.seed, self.hands])
        torch.manual_seed(int(random.integers(2**62)))
        tables = random_tables(HANDS_A_ROUND, random)
        decisions, experience = play(tables, self.actor, self.imitator, random, settings.exploring)
        edges = np.searchsorted(experience.table, np.linspace(0, HANDS_A_ROUND, _STEPS_A_ROUND + 1))
        for part in map(slice, edges, edges[1:]):
            rows = Experience(*(column[part] for column in experience))
            figures = find_gradients(self.actor, self.critic, decisions.rows(part), rows, settings.heat)
            self.optimiser.descend(settings.rate)
        self.hands += HANDS_A_ROUND
        return figures | {"Nils made": experience.nil_made[experience.nil_made >= 0].mean()}

    def save(self, path: Path) -> None:
        state = {name: getattr(self, name) for name in ("seed", "hands")}
        state |= {"nets": self.nets.state_dict(), "optimiser": self.optimiser.state_dict()}
        # A kill in mid-write must leave the last checkpoint whole.
        draft = path.with_suffix(".draft")
        torch.save(state, draft)
        draft.replace(path)

    @staticmethod
    def load(path: Path) -> "Run":
        state = torch.load(path)
        run = Run(state["seed"])
        run.hands = state["hands"]
        run.nets.load_state_dict(state["nets"])
        run.optimiser.load_state_dict(state["optimiser"])
        return run
