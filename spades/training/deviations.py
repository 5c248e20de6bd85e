"""Forcing moves that the net wouldn't make, and playing out both branches, to see what they really cost."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from spades.players.expert.layout import NIL_SURVIVES, OUTCOMES, SEATS
from spades.players.expert.position import FINISHED, PLAYING
from spades.training.decisions import Decisions
from spades.training.model import Actor
from spades.training.reward import outcomes_of, rewards_of
from spades.training.run import Run
from spades.training.selfplay import decide, drawn, interest, make
from spades.training.simulator import MOST_MOVES, Array

_CARD_SHARE = 0.3


class Deviations(NamedTuple):
    """A row for each forced move. Each pair is for the best move, and then for the forced one."""

    hand: Array
    cards: Array
    """Whether the move was a card."""
    scores: Array
    """A pair of values and preferences."""
    forecasts: Array
    """A pair of outcomes as predicted, counting from the seat."""
    rewards: Array
    outcomes: Array
    """As they came, with NaN where one doesn't apply or was settled before the move."""


@torch.no_grad()
def deviations(run: Run, states: Array, random: Generator) -> Deviations:
    """Plays the hands out, branching off at some of the learner's turns."""
    draws = random.random((MOST_MOVES, len(states), 2))
    now, notes, branches = Decisions.empty(len(states)), [], []
    for move in range(MOST_MOVES):
        best, odds = decide(states, now, run.actor, run.imitator, None)
        sampled = (now.phase != PLAYING) | (random.random(len(states)) < _CARD_SHARE)
        if len(at := np.flatnonzero((odds > 0) & sampled)):
            rows, branch = now.rows(at), states[at]
            shares = interest(rows, best[at])
            shares[np.arange(len(at)), best[at]] = 0
            other = drawn(shares, random)
            predicted = _predicted(run.actor, rows, np.stack([best[at], other], 1))
            notes.append((at, states["seat"][at], rows.phase == PLAYING, rows.bounds[:, 1] > 0, *predicted))
            make(branch, rows, other, draws[move, at])
            _finish(run, branch, draws[move + 1 :, at])
            branches.append(branch)
        make(states, now, best, draws[move])
    at, seats, cards, unsettled, scores, forecasts = map(np.concatenate, zip(*notes, strict=True))
    ends = states[at], np.concatenate(branches)
    rewards = np.stack([rewards_of(end)[np.arange(len(at)), seats] for end in ends], 1)
    outcomes = np.stack([np.where(unsettled, _outcomes_from(seats, end), np.nan) for end in ends], 1)
    return Deviations(at, cards, scores, forecasts, rewards, outcomes)


def _predicted(actor: Actor, rows: Decisions, pairs: Array) -> tuple[Array, Array]:
    last, each = actor(rows), np.arange(len(pairs))[:, None]
    scores = torch.stack([actor.values(last, rows), actor.logits(last, rows)], 2).numpy(force=True)
    shares = actor.outcome_logits(last, actor.read(rows), rows)[:, :OUTCOMES].sigmoid().numpy(force=True)
    firsts = (rows.width.cumsum() - rows.width)[:, None]
    return scores[each, pairs], rows.bounds[:, :1] + rows.bounds[:, 1:] * shares[firsts + pairs]


def _finish(run: Run, states: Array, draws: Array) -> None:
    now = Decisions.empty(len(states))
    for draw in draws:
        if (states["phase"] != FINISHED).any():
            make(states, now, decide(states, now, run.actor, run.imitator, None)[0], draw)


def _outcomes_from(seats: Array, states: Array) -> Array:
    step = np.arange(OUTCOMES) % SEATS
    kind = np.arange(OUTCOMES) - step
    count = np.where(kind == NIL_SURVIVES, SEATS, states["race"]["sides"][:, None])
    outcomes: Array = np.take_along_axis(outcomes_of(states), kind + (seats[:, None] + step) % count, 1)
    return outcomes
