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
    """1 or 0 where the move was to bid Nil, and -1 elsewhere."""
    reward: Array
    """For team 0, at the end of the hand."""


def interest(decisions: Decisions, bidding: Tensor) -> Tensor:
    """By option, shares that add up to 1: how a move is picked when it is picked to explore."""
    bids = _BID_INTEREST[torch.from_numpy(decisions.options[:, :, 0] % len(_BID_INTEREST)).long()]
    weights = torch.where(bidding[:, None], bids, 1.0) * legal(decisions)
    return weights / weights.sum(1, keepdim=True)


@torch.no_grad()
def play(
    tables: Array, actor: Model, imitator: Model, random: Generator, exploring: float | None
) -> tuple[Decisions, Experience]:
    """Plays every table's hand out. With `exploring` as None, the actor makes its best moves."""
    count, everywhere = len(tables), np.arange(len(tables))
    decisions = Decisions.empty(MOVES * count)
    seats, taken = np.zeros((2, MOVES, count), np.int64)
    odds = np.zeros((MOVES, count), np.float32)
    for move in range(MOVES):
        now = decisions.rows(slice(move * count, (move + 1) * count))
        observe(tables, now)
        seats[move] = tables["seat"]
        learner = tables["learner"][everywhere, seats[move]] == 1
        ours, theirs = np.flatnonzero(learner & (now.width > 1)), np.flatnonzero(~learner & (now.width > 1))
        taken[move, ours], odds[move, ours] = _choose(actor, now.rows(ours), move < 4, exploring)
        taken[move, theirs], _ = _choose(imitator, now.rows(theirs), move < 4, None)
        choices = now.options[everywhere, taken[move], 0].astype(np.int64)
        blunder(tables, choices, random.random((count, 2)))
        advance(tables, choices)
    table, moves = np.nonzero(odds.T)
    seat = seats[moves, table]
    bid_nil = (moves < 4) & (tables["bids"][table, seat] == NIL)
    return decisions.rows(moves * count + table), Experience(
        table=table,
        sign=(1 - 2 * (seat % 2)).astype(np.float32),
        taken=taken[moves, table],
        odds=odds[moves, table],
        bidding=moves < 4,
        nil_made=np.where(bid_nil, tables["won"][table, seat] == 0, -1).astype(np.float32),
        reward=rewards_of(tables)[table],
    )


def _choose(
    model: Model, decisions: Decisions, bidding: bool, exploring: float | None
) -> tuple[Array, Array]:
    logits = model.logits(model(decisions), decisions)
    if exploring is None:
        return logits.argmax(1).numpy(), np.ones(len(logits))
    share = 2 * exploring if bidding else exploring
    odds = logits.softmax(1).lerp(interest(decisions, torch.tensor([bidding])), share)
    running = odds.cumsum(1)
    taken = (running < torch.rand(len(odds), 1) * running[:, -1:]).sum(1, keepdim=True)
    return taken[:, 0].numpy(), odds.gather(1, taken)[:, 0].numpy()
