"""Trials: a position played out twice on one deal, after the net's own move and after another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from spades.core.moves import NIL
from spades.core.rules import BLIND_SIX
from spades.players.expert.layout import NIL_SURVIVES, OUTCOMES, SEATS
from spades.players.expert.position import BIDDING, OFFERING, PASSING
from spades.training.decisions import Decisions
from spades.training.playouts import Choosers, learners_turns, play_out
from spades.training.reward import outcomes_of, rewards_of, shortfalls_of
from spades.training.simulator import Array, advance

_ODD_MOVES = np.array([0.3, 0.2, 0.2, 0.12])
"""By phase, the share of a hand's opening moves that are made at random."""


class Candidates(NamedTuple):
    """The moves that might be tried, with a row for each of the learner's turns."""

    phase: Array
    tricks: Array
    """How many have been played."""
    curiosity: Array
    # By option:
    gaps: Array
    """How far its preference falls below the favourite's."""
    interest: Array
    """Shares that add up to 1, and leave out the favourite."""


class Trials(NamedTuple):
    """A row for each. Every pair is for the net's own move, and then for the other."""

    hand: Array
    decisions: Decisions
    pairs: Array
    """Places among the options."""
    gap: Array
    """How far the other move's preference fell below the favourite's."""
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

    @staticmethod
    def joined(parts: list["Trials"]) -> "Trials":
        return Trials._make(
            Decisions.joined([*each]) if isinstance(each[0], Decisions) else np.concatenate(each)
            for each in zip(*parts, strict=True)
        )

    def rows(self, which: Array) -> "Trials":
        return Trials._make(each.rows(which) if isinstance(each, Decisions) else each[which] for each in self)


def trials_in(
    states: Array,
    choosers: Choosers,
    chances: Callable[[Candidates], Array],
    random: Generator,
    openings: Array | None = None,
) -> Trials:
    """Plays the hands out, and on the way tries each other move with the chance that `chances` gives it.

    `openings` are by hand: so many first moves have no trial, and are now and then odd, as a person's are.
    """
    roots, notes = [], []
    openings = np.zeros(len(states)) if openings is None else openings
    misled = np.zeros((len(states), SEATS), bool)
    for at, turns, preferences, taken in learners_turns(states, choosers):
        phases, seats = states["phase"][at], states["seat"][at]
        opening = states["moves"][at] < openings[at]
        gaps = preferences.max(1, keepdims=True) - preferences
        interest = _interest(phases, turns["options"][:, :, 0], taken, gaps)
        wanted = chances(
            Candidates(phases, states["won"][at].sum(1), states["curiosity"][at, seats], gaps, interest)
        )
        wanted *= (interest > 0) & ~(opening | misled[at, seats])[:, None]
        rows, others = np.nonzero(random.random(gaps.shape) < wanted)
        roots.append(states[at[rows]])
        notes.append((at[rows], np.stack([taken[rows], others], 1), gaps[rows, others]))
        odd = opening & (random.random(len(taken)) < _ODD_MOVES[phases])
        taken[odd] = _drawn(interest[odd], random)
        # Only an odd bid's own seat learns from it. The others would learn to distrust every bid.
        misled[at] |= (odd & (phases < PASSING))[:, None] & (np.arange(SEATS) != seats[:, None])
    hands, pairs, gaps = map(np.concatenate, zip(*notes, strict=True))
    branches = np.concatenate(roots)
    decisions, seats = Decisions.at(branches), branches["seat"].copy()
    advance(branches, decisions.choices(pairs[:, 1]))
    play_out(branches, choosers)
    ends = _ends(states, hands, seats), _ends(branches, np.arange(len(seats)), seats)
    rewards, outcomes, won, short = (np.stack(pair, 1) for pair in zip(*ends, strict=True))
    outcomes = np.where(decisions.bounds[:, 1:] > 0, outcomes, np.nan)
    return Trials(hands, decisions, pairs, gaps, rewards, outcomes, won, short)


def _ends(states: Array, at: Array, seats: Array) -> tuple[Array, Array, Array, Array]:
    """What came of these finished states for these seats, as the last four columns of `Trials`."""
    step, sides = np.arange(OUTCOMES) % SEATS, states["race"]["sides"][at]
    kind = np.arange(OUTCOMES) - step
    turned = kind + (seats[:, None] + step) % np.where(kind == NIL_SURVIVES, SEATS, sides[:, None])
    return (
        rewards_of(states)[at, seats],
        outcomes_of(states)[at[:, None], turned],
        states["won"][at, seats],
        shortfalls_of(states)[at, seats % sides],
    )


def _interest(phases: Array, moves: Array, favourites: Array, gaps: Array) -> Array:
    """By option other than the favourite, shares that add up to 1. Bids stay near the favourite."""
    bids, usual = (
        moves.astype(np.float32),
        np.take_along_axis(moves, favourites[:, None], 1).astype(np.float32),
    )
    near = np.where(
        bids == NIL, 1.5 * np.exp(-np.maximum(usual - 2, 0) / 1.5), np.exp(-abs(bids - usual) / 1.5)
    )
    weights = np.where(phases[:, None] == BIDDING, near + 0.02, 1)
    weights = np.where(phases[:, None] == OFFERING, np.exp(-np.maximum(bids - BLIND_SIX, 0) / 1.5), weights)
    weights *= np.isfinite(gaps) & (moves != usual)
    shares: Array = weights / weights.sum(1, keepdims=True)
    return shares


def _drawn(shares: Array, random: Generator) -> Array:
    """A place in each row."""
    running = shares.cumsum(1, np.float64)
    places: Array = (running <= random.random((len(shares), 1)) * running[:, -1:]).sum(1)
    return places
