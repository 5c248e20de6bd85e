"""Forcing moves that the net wouldn't make, and playing out both branches, to see what they really cost."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from spades.core.rules import BLIND_SIX
from spades.players.expert.layout import NIL_SURVIVES, OUTCOMES, SEATS
from spades.players.expert.position import BIDDING, FINISHED, OFFERING, PLAYING
from spades.training.decisions import Decisions
from spades.training.reward import outcomes_of, rewards_of, shortfalls_of
from spades.training.run import Run
from spades.training.selfplay import decide, drawn, interest, make
from spades.training.simulator import MOST_MOVES, Array


class Deviations(NamedTuple):
    """A row for each forced move. Each pair is for the net's own move, and then for the forced one."""

    hand: Array
    decisions: Decisions
    last: Array
    """The net's last hidden layer."""
    pairs: Array
    """Places among the options."""
    scores: Array
    """A pair of values and preferences."""
    # Pairs of what came of it:
    rewards: Array
    outcomes: Array
    """Counting from the seat, with NaN where one doesn't apply or was settled before the move."""
    won: Array
    """The seat's own tricks."""
    short: Array
    """How far its side fell short of its target."""

    @property
    def moves(self) -> Array:
        moves: Array = np.take_along_axis(self.decisions.options[:, :, 0], self.pairs, 1).astype(np.int64)
        return moves

    @property
    def names_a_target(self) -> Array:
        """By pair: whether the move is a bid that binds, or a blind target."""
        phase, counting = self.decisions.phase[:, None], self.decisions.counting[:, None]
        binds: Array = (phase == BIDDING) & ~counting | (phase == OFFERING) & (self.moves >= BLIND_SIX)
        return binds

    def rows(self, which: Array) -> "Deviations":
        return Deviations._make(
            each.rows(which) if isinstance(each, Decisions) else each[which] for each in self
        )


@torch.no_grad()
def deviations(run: Run, states: Array, random: Generator, shares: tuple[float, float]) -> Deviations:
    """Plays the hands out, branching off at these shares of the learner's turns before the play and in it."""
    draws = random.random((MOST_MOVES, len(states), 2))
    now, notes, rows, branches = Decisions.empty(len(states)), [], [], []
    for move in range(MOST_MOVES):
        best, odds = decide(states, now, run.actor, run.imitator, None)
        sampled = random.random(len(states)) < np.where(now.phase == PLAYING, shares[1], shares[0])
        if len(at := np.flatnonzero((odds > 0) & sampled)):
            rows.append(now.rows(at))
            branches.append(states[at])
            others = interest(rows[-1], best[at])
            others[np.arange(len(at)), best[at]] = 0
            other = drawn(others, random)
            notes.append((at, states["seat"][at], np.full(len(at), move), np.stack([best[at], other], 1)))
            make(branches[-1], rows[-1], other, draws[move, at])
        make(states, now, best, draws[move])
    at, seats, moves, pairs = map(np.concatenate, zip(*notes, strict=True))
    decisions, each = Decisions.joined(rows), np.arange(len(at))
    ends = states[at], _finished(run, np.concatenate(branches), draws[:, at], moves + 1)
    last, unsettled = run.actor(decisions), decisions.bounds[:, 1] > 0
    scores = torch.stack([run.actor.values(last, decisions), run.actor.logits(last, decisions)], 2)
    return Deviations(
        hand=at,
        decisions=decisions,
        last=last.numpy(force=True),
        pairs=pairs,
        scores=scores.numpy(force=True)[each[:, None], pairs],
        rewards=np.stack([rewards_of(end)[each, seats] for end in ends], 1),
        outcomes=np.stack([np.where(unsettled, _outcomes_from(seats, end), np.nan) for end in ends], 1),
        won=np.stack([end["won"][each, seats] for end in ends], 1),
        short=np.stack([shortfalls_of(end, seats) for end in ends], 1),
    )


def _finished(run: Run, states: Array, draws: Array, moves: Array) -> Array:
    """Each goes on from its own move, with the draws that careless seats had in the other branch."""
    now, each = Decisions.empty(len(states)), np.arange(len(states))
    while (states["phase"] != FINISHED).any():
        taken, _ = decide(states, now, run.actor, run.imitator, None)
        make(states, now, taken, draws[np.minimum(moves, MOST_MOVES - 1), each])
        moves = moves + 1
    return states


def _outcomes_from(seats: Array, states: Array) -> Array:
    step = np.arange(OUTCOMES) % SEATS
    kind = np.arange(OUTCOMES) - step
    count = np.where(kind == NIL_SURVIVES, SEATS, states["race"]["sides"][:, None])
    outcomes: Array = np.take_along_axis(outcomes_of(states), kind + (seats[:, None] + step) % count, 1)
    return outcomes
