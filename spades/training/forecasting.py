"""Learning to forecast: what each move leads to, and who holds what."""

from typing import NamedTuple

import numpy as np
import torch
from numba import njit
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from spades.players.expert.layout import NIL_SURVIVES, OUTCOMES, SEATS, TRICKS
from spades.players.expert.position import BIDDING, PASSING, PLAYING
from spades.training.decisions import Decisions
from spades.training.model import Actor, tensor
from spades.training.selfplay import Experience
from spades.training.simulator import Array

_TRACE = 0.9
"""How far an outcome's target trusts the play that followed, rather than the critic."""
_USUAL_MOVES_A_LESSON = 3
"""Neighbouring moves teach much the same, so only one in so many is learnt from."""
_UNUSUAL = 0.3
"""A move with less chance than this is always learnt from."""
_TRICKS_A_CERTAINTY = 3.0
"""An error of so many tricks or bags weighs as much as taking the impossible for certain."""
_CRITIC_WEIGHT = 30.0
"""Beside its loss in points."""
_DIFFERENCE_WEIGHT, _HOLDERS_WEIGHT = 10.0, 20.0


class Lessons(NamedTuple):
    """A row for each move that is learnt from. Outcomes are shares of what is unsettled."""

    last: Tensor
    """The actor's last hidden layer, which the forecasts read and never change."""
    decisions: Decisions
    taken: Array
    won: Array
    policy: Tensor
    before: Tensor
    """What the critic expected before the move."""
    after: Tensor
    """What came of the move taken, or NaN."""

    def portion(self, number: int, count: int) -> "Lessons":
        rows = np.arange(number, len(self.taken), count)
        return Lessons._make(each.rows(rows) if isinstance(each, Decisions) else each[rows] for each in self)


def lessons_from(
    last: Tensor, prospects: Tensor, decisions: Decisions, experience: Experience, policy: Tensor
) -> tuple[Lessons, Tensor]:
    """For the actor; and the loss of the critic, whose logits `prospects` are."""
    chance = policy.gather(1, tensor(experience.taken)[:, None])[:, 0].numpy(force=True)
    before, trust = prospects.detach().sigmoid(), np.minimum(chance / experience.odds, 1)
    after = tensor(_shares_after(experience, decisions.bounds, before.numpy(force=True), trust))
    critic_loss = _CRITIC_WEIGHT * _log_loss(prospects, torch.lerp(before, after, tensor(trust)[:, None]))
    sampled = np.arange(len(chance)) % _USUAL_MOVES_A_LESSON == 0
    rows = np.flatnonzero(sampled | (chance < _UNUSUAL) | (decisions.phase != PLAYING))
    lessons = Lessons(
        last=last.detach()[rows],
        decisions=decisions.rows(rows),
        taken=experience.taken[rows],
        won=experience.won[rows],
        policy=policy[rows],
        before=before[rows],
        after=after[rows],
    )
    return lessons, critic_loss


def forecast_loss(actor: Actor, lessons: Lessons) -> tuple[Tensor, dict[str, float]]:
    """With figures to report."""
    decisions = lessons.decisions
    reading = actor.read(decisions)
    logits = actor.outcome_logits(lessons.last, reading, decisions)
    taken = logits.index_select(0, tensor(decisions.width.cumsum() - decisions.width + lessons.taken))
    level = _log_loss(taken[:, :OUTCOMES], lessons.after)
    difference = _difference_loss(logits[:, :OUTCOMES], taken[:, :OUTCOMES], lessons)
    spreads = cross_entropy(taken[:, OUTCOMES:], tensor(lessons.won), reduction="none")
    spread = (spreads * tensor(decisions.phase == BIDDING)).mean()
    holders = _holders_loss(actor, reading, decisions.holders)
    loss = level + spread + _DIFFERENCE_WEIGHT * difference + _HOLDERS_WEIGHT * holders
    return loss, {"outcomes' log loss": level.item(), "holders' log loss": holders.item()}


def _difference_loss(logits: Tensor, taken: Tensor, lessons: Lessons) -> Tensor:
    """Of the difference that the move taken made, which is what the coach quotes.

    The critic knows the hidden cards, so the change in its forecast shows the move's part with little of
    their luck.
    """
    decisions = lessons.decisions
    rows, places = np.nonzero(np.arange(lessons.policy.shape[1]) < decisions.width[:, None])
    weighted = lessons.policy[rows, places, None] * logits.sigmoid()
    usual = torch.zeros_like(taken).index_add(0, tensor(rows), weighted)
    errors = taken.sigmoid() - usual - (lessons.after - lessons.before).nan_to_num()
    weights = decisions.bounds[:, 1].copy()
    weights[:, TRICKS:] /= _TRICKS_A_CERTAINTY
    weights[decisions.phase < PASSING, NIL_SURVIVES] = 0  # The other bids have no Nil to differ from.
    return (errors * tensor(weights) * ~lessons.after.isnan()).square().sum(1).mean()


def _log_loss(logits: Tensor, shares: Tensor) -> Tensor:
    losses = binary_cross_entropy_with_logits(logits, shares.nan_to_num(), reduction="none")
    return (losses * ~shares.isnan()).sum(1).mean()


def _holders_loss(actor: Actor, reading: Tensor, holders: Array) -> Tensor:
    """For one unseen card."""
    counts = tensor(holders).float()
    # Softmax is much faster along any axis but the last.
    log_chances = actor.holder_logits(reading).transpose(1, 2).contiguous().log_softmax(1)
    return -(counts.transpose(1, 2) * log_chances).sum() / counts.sum()


@njit(nogil=True)
def _shares_after(experience: Experience, bounds: Array, before: Array, trust: Array) -> Array:
    """V-trace (arXiv 1802.01561). A share is NaN where its outcome is settled, or doesn't apply."""
    after, ahead = np.full_like(before, np.nan), np.zeros(OUTCOMES, np.float32)
    for row in range(len(before) - 1, -1, -1):
        if row == len(before) - 1 or experience.hand[row + 1] != experience.hand[row]:
            ahead[:] = experience.outcomes[row]
        for outcome in range(OUTCOMES):
            kind, step = outcome - outcome % SEATS, outcome % SEATS
            count = SEATS if experience.solo[row] or kind == NIL_SURVIVES else 2
            settled, unsettled = bounds[row, 0, outcome], bounds[row, 1, outcome]
            if step < count and unsettled:
                place = kind + (experience.seat[row] + step) % count
                share, expected = (ahead[place] - settled) / unsettled, before[row, outcome]
                after[row, outcome] = share
                ahead[place] = settled + unsettled * (expected + _TRACE * trust[row] * (share - expected))
    return after
