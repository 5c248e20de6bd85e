"""Playing a batch of hands, and keeping the learner's decisions."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from spades.core.moves import NIL
from spades.training.decisions import Decisions, blunder, observe
from spades.training.model import Model, legal
from spades.training.reward import rewards_of
from spades.training.simulator import MOVES, Array, advance

# Of all bids, those that are worth trying out, or that a person might make.
_BID_INTEREST = torch.tensor([2.0, 1, 1, 1, 1, 1, 0.7, 0.4, 0.2, 0.1, 0.1, 0.05, 0.05, 0.05])


class Experience(NamedTuple):
    """A row for each move, table by table and in order within a table."""

    table: Array
    sign: Array
    """1 for team 0 and -1 for team 1."""
    taken: Array
    odds: Array
    """The chance that the option taken had."""
    bidding: Array
    nil_made: Array
    """1 or 0 where the move was to bid Nil and no card was played to explore, and -1 elsewhere."""
    reward: Array
    """For team 0, at the end of the hand."""


def interest(decisions: Decisions, bidding: Tensor) -> Tensor:
    """By option, shares that add up to 1: how a move is picked when it is picked to explore."""
    bids = _BID_INTEREST[torch.from_numpy(decisions.options[:, :, 0] % len(_BID_INTEREST)).long()]
    weights = torch.where(bidding[:, None], bids, 1.0) * legal(decisions)
    return weights / weights.sum(1, keepdim=True)


def play(
    tables: Array, actor: Model, imitator: Model, random: Generator, exploring: float | None
) -> tuple[Decisions, Experience]:
    """Plays every table's hand out. With `exploring` as None, the actor makes its best moves."""
    count = len(tables)
    decisions = Decisions.empty(MOVES * count)
    seats, taken = np.zeros((2, MOVES, count), np.int64)
    odds = np.zeros((MOVES, count), np.float32)
    for move in range(MOVES):
        now = decisions.rows(slice(move * count, (move + 1) * count))
        seats[move] = tables["seat"]
        taken[move], odds[move] = decide(tables, now, actor, imitator, exploring)
        make(tables, now, taken[move], random.random((count, 2)))
    table, moves = np.nonzero(odds.T)
    seat = seats[moves, table]
    bid_nil = (moves < 4) & (tables["bids"][table, seat] == NIL) & ~_explores_cards(table)
    return decisions.rows(moves * count + table), Experience(
        table=table,
        sign=(1 - 2 * (seat % 2)).astype(np.float32),
        taken=taken[moves, table],
        odds=odds[moves, table],
        bidding=moves < 4,
        nil_made=np.where(bid_nil, tables["won"][table, seat] == 0, -1).astype(np.float32),
        reward=rewards_of(tables)[table],
    )


@torch.no_grad()
def decide(
    tables: Array, now: Decisions, actor: Model, imitator: Model, exploring: float | None
) -> tuple[Array, Array]:
    """Fills in `now`. Gives each table's option and its odds, which are 0 unless the learner chose it."""
    observe(tables, now)
    taken, odds = np.zeros(len(tables), np.int64), np.zeros(len(tables), np.float32)
    learner, free = tables["learner"][np.arange(len(tables)), tables["seat"]] == 1, now.width > 1
    ours, theirs = np.flatnonzero(learner & free), np.flatnonzero(~learner & free)
    bidding = bool(tables["bidding"].any())
    shares = None if exploring is None else 2 * exploring * (bidding | _explores_cards(ours))
    taken[ours], odds[ours] = _choose(actor, now.rows(ours), bidding, shares)
    taken[theirs], _ = _choose(imitator, now.rows(theirs), bidding, None)
    return taken, odds


def make(tables: Array, now: Decisions, taken: Array, draws: Array) -> None:
    """Makes each table's move, unless its seat is careless this time."""
    choices = now.options[np.arange(len(tables)), taken, 0].astype(np.int64)
    blunder(tables, choices, draws)
    advance(tables, choices)


def _choose(model: Model, decisions: Decisions, bidding: bool, shares: Array | None) -> tuple[Array, Array]:
    logits = model.logits(model(decisions), decisions)
    if shares is None:
        return logits.argmax(1).numpy(), np.ones(len(logits))
    odds = logits.softmax(1).lerp(
        interest(decisions, torch.tensor([bidding])), torch.from_numpy(shares)[:, None].float()
    )
    running = odds.cumsum(1)
    taken = (running < torch.rand(len(odds), 1) * running[:, -1:]).sum(1, keepdim=True)
    return taken[:, 0].numpy(), odds.gather(1, taken)[:, 0].numpy()


def _explores_cards(table: Array) -> Array:
    """Only every other table does, so that the rest show how often a Nil is really made."""
    return table % 2 > 0
