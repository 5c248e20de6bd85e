"""Playing a batch of hands, and noting the learner's moves."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from spades.core.moves import NIL
from spades.players.expert.layout import SEATS
from spades.players.expert.options import MOST_OPTIONS
from spades.players.expert.position import BIDDING, FINISHED, PLAYING
from spades.training.company import stray
from spades.training.decisions import Decisions, observe
from spades.training.model import Model
from spades.training.reward import rewards_of
from spades.training.simulator import Array, advance

# The share of moves that explore, by phase:
_EXPLORING = np.array([0.25, 0.05, 0.1, 0.04])


class Experience(NamedTuple):
    """A row for each of the learner's moves, table by table and in order within a table."""

    table: Array
    seat: Array
    solo: Array
    taken: Array
    odds: Array
    """The chance that the option taken had."""
    nil_made: Array
    """1 or 0 where the move was to bid Nil and no card was played to explore, and -1 elsewhere."""
    rewards: Array
    """By seat, at the end of the hand."""


def interest(decisions: Decisions, favourite: Array) -> Array:
    """By option, shares that add up to 1: how a move is picked to explore. Bids stay near the favourite."""
    bids, usual = decisions.options[:, :, 0].astype(np.float32), decisions.choices(favourite)[:, None]
    near = np.where(
        bids == NIL, 1.5 * np.exp(-np.maximum(usual - 2, 0) / 1.5), np.exp(-abs(bids - usual) / 1.5)
    )
    weights = np.where(decisions.phase[:, None] == BIDDING, near + 0.02, 1)
    weights *= np.arange(MOST_OPTIONS) < decisions.width[:, None]
    shares: Array = (weights / weights.sum(1, keepdims=True)).astype(np.float32)
    return shares


def play(
    tables: Array, actor: Model, imitator: Model, random: Generator, exploring: bool
) -> tuple[Decisions, Experience]:
    """Plays every table's hand out. Unless it is exploring, the actor makes its best moves."""
    now, rows, notes = Decisions.empty(len(tables)), [], []
    while (tables["phase"] != FINISHED).any():
        taken, odds = decide(tables, now, actor, imitator, random if exploring else None)
        ours = np.flatnonzero(odds)
        rows.append(now.rows(ours))
        notes.append((ours, tables["seat"][ours], taken[ours], odds[ours]))
        make(tables, now, taken, random.random((len(tables), 2)))
    columns = [*map(np.concatenate, zip(*notes, strict=True))]
    order = np.argsort(columns[0], kind="stable")
    table, seat, taken, odds = (column[order] for column in columns)
    decisions = Decisions.joined(rows).rows(order)
    bid_nil = (decisions.phase == BIDDING) & (tables["bids"][table, seat] == NIL)
    bid_nil &= ~_explores_cards(table) | (tables["care"][table, seat] < 1)
    return decisions, Experience(
        table=table,
        seat=seat,
        solo=tables["race"]["sides"][table] == SEATS,
        taken=taken,
        odds=odds,
        nil_made=np.where(bid_nil, tables["won"][table, seat] == 0, -1).astype(np.float32),
        rewards=rewards_of(tables)[table],
    )


@torch.no_grad()
def decide(
    tables: Array, now: Decisions, actor: Model, imitator: Model, exploring: Generator | None
) -> tuple[Array, Array]:
    """Fills in `now`. Gives each table's option and its odds, which are 0 unless the learner chose it."""
    observe(tables, now)
    taken, odds = np.zeros(len(tables), np.int64), np.zeros(len(tables), np.float32)
    on_turn = np.arange(len(tables)), tables["seat"]
    learner = (tables["learner"][on_turn] == 1) & ((tables["care"][on_turn] == 1) | (now.phase != PLAYING))
    ours, theirs = np.flatnonzero(learner & (now.width > 1)), np.flatnonzero(~learner & (now.width > 1))
    rows = now.rows(theirs)
    taken[theirs] = imitator.logits(imitator(rows), rows).argmax(1).numpy(force=True)
    rows = now.rows(ours)
    policy = actor.logits(actor(rows), rows).softmax(1).numpy(force=True)
    taken[ours], odds[ours] = policy.argmax(1), 1
    if exploring:
        share = _EXPLORING[rows.phase] * ((rows.phase != PLAYING) | _explores_cards(ours))
        share = np.maximum(share, tables["curiosity"][on_turn][ours] * (rows.phase == BIDDING))
        policy += share[:, None] * (interest(rows, taken[ours]) - policy)
        taken[ours] = drawn(policy, exploring)
        odds[ours] = policy[np.arange(len(ours)), taken[ours]]
    return taken, odds


def drawn(shares: Array, random: Generator) -> Array:
    """A place in each row."""
    running = shares.cumsum(1, np.float64)
    places: Array = (running <= random.random((len(shares), 1)) * running[:, -1:]).sum(1)
    return places


def make(tables: Array, now: Decisions, taken: Array, draws: Array) -> None:
    """Makes each table's move, unless its seat strays this time."""
    choices = now.choices(taken)
    stray(tables, choices, draws)
    advance(tables, choices)


def _explores_cards(table: Array) -> Array:
    """Only every other table does, so that the rest show how often a Nil is really made."""
    return table % 2 > 0
