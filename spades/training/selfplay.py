"""Playing a batch of hands, and noting the learner's moves."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from spades.core.moves import NIL
from spades.core.rules import BLIND_SIX
from spades.players.expert.layout import SEATS
from spades.players.expert.options import MOST_OPTIONS
from spades.players.expert.position import BIDDING, FINISHED, OFFERING, PLAYING
from spades.training.company import stray
from spades.training.decisions import Decisions, observe
from spades.training.model import Actor, policy_of
from spades.training.reward import rewards_of
from spades.training.simulator import Array, advance

# The share of moves that explore, by phase:
_EXPLORING = np.array([0.25, 0.06, 0.1, 0.03])


class Experience(NamedTuple):
    """A row for each of the learner's moves, hand by hand and in order within a hand."""

    hand: Array
    seat: Array
    solo: Array
    taken: Array
    odds: Array
    """The chance that the option taken had."""
    # At the end of the hand:
    rewards: Array
    """By seat."""
    won: Array
    """The seat's own tricks."""


def interest(decisions: Decisions, favourite: Array) -> Array:
    """By option, shares that add up to 1: how a move is picked to explore. Bids stay near the favourite."""
    bids, usual = decisions.options[:, :, 0].astype(np.float32), decisions.choices(favourite)[:, None]
    near = np.where(
        bids == NIL, 1.5 * np.exp(-np.maximum(usual - 2, 0) / 1.5), np.exp(-abs(bids - usual) / 1.5)
    )
    weights = np.where(decisions.phase[:, None] == BIDDING, near + 0.02, 1)
    blind_targets = np.exp(-np.maximum(bids - BLIND_SIX, 0) / 1.5)
    weights = np.where(decisions.phase[:, None] == OFFERING, blind_targets, weights)
    weights *= np.arange(MOST_OPTIONS) < decisions.width[:, None]
    shares: Array = (weights / weights.sum(1, keepdims=True)).astype(np.float32)
    return shares


def play(
    states: Array, actor: Actor, imitator: Actor, random: Generator, exploring: bool
) -> tuple[Decisions, Experience]:
    """Plays every state's hand out. Unless it is exploring, the actor makes its best moves."""
    now, rows, notes = Decisions.empty(len(states)), [], []
    while (states["phase"] != FINISHED).any():
        taken, odds = decide(states, now, actor, imitator, random if exploring else None)
        ours = np.flatnonzero(odds)
        rows.append(now.rows(ours))
        notes.append((ours, states["seat"][ours], taken[ours], odds[ours]))
        make(states, now, taken, random.random((len(states), 2)))
    columns = [*map(np.concatenate, zip(*notes, strict=True))]
    order = np.argsort(columns[0], kind="stable")
    hand, seat, taken, odds = (column[order] for column in columns)
    return Decisions.joined(rows).rows(order), Experience(
        hand=hand,
        seat=seat,
        solo=states["race"]["sides"][hand] == SEATS,
        taken=taken,
        odds=odds,
        rewards=rewards_of(states)[hand],
        won=states["won"][hand, seat],
    )


@torch.no_grad()
def decide(
    states: Array, now: Decisions, actor: Actor, imitator: Actor, exploring: Generator | None
) -> tuple[Array, Array]:
    """Fills in `now`. Gives each state's option and its odds, which are 0 unless the learner chose it."""
    observe(states, now)
    taken, odds = np.zeros(len(states), np.int64), np.zeros(len(states), np.float32)
    on_turn = np.arange(len(states)), states["seat"]
    learner = (states["learner"][on_turn] == 1) & ((states["care"][on_turn] == 1) | (now.phase != PLAYING))
    ours, theirs = np.flatnonzero(learner & (now.width > 1)), np.flatnonzero(~learner & (now.width > 1))
    rows = now.rows(theirs)
    taken[theirs] = imitator.logits(imitator(rows), rows).argmax(1).numpy(force=True)
    rows = now.rows(ours)
    policy = policy_of(actor.logits(actor(rows), rows), rows).numpy(force=True)
    taken[ours], odds[ours] = policy.argmax(1), 1
    if exploring:
        curiosity = states["curiosity"][on_turn][ours] * (rows.phase == BIDDING)
        share = np.maximum(_EXPLORING[rows.phase], curiosity)
        policy += share[:, None] * (interest(rows, taken[ours]) - policy)
        taken[ours] = drawn(policy, exploring)
        odds[ours] = policy[np.arange(len(ours)), taken[ours]]
    return taken, odds


def drawn(shares: Array, random: Generator) -> Array:
    """A place in each row."""
    running = shares.cumsum(1, np.float64)
    places: Array = (running <= random.random((len(shares), 1)) * running[:, -1:]).sum(1)
    return places


def make(states: Array, now: Decisions, taken: Array, draws: Array) -> None:
    """Makes each state's move, unless its seat strays this time."""
    choices = now.choices(taken)
    stray(states, choices, draws)
    advance(states, choices)
