"""What there is to learn from hands just played.

The critic sees all four hands and values every option. The actor sees one, and moves towards the
options that the critic likes, corrected by what came of the option taken.
"""

from typing import NamedTuple

import numpy as np
import torch
from numba import njit
from torch import Tensor
from torch.nn.functional import cross_entropy

from spades.players.expert.layout import SEATS
from spades.players.expert.net import POINTS
from spades.players.expert.position import PLAYING
from spades.training.decisions import Decisions
from spades.training.model import Actor, Critic, policy_of, tensor
from spades.training.selfplay import Experience, interest
from spades.training.simulator import Array

_TRACE = 0.9
"""How far a move's target trusts the play that followed it, rather than the critic. Before the play it
trusts it wholly, since the critic makes too little of a bid that is still secret."""
_BID_TEMPERATURE = 2.0
# The actor's side tasks, beside a policy loss that is in points:
_CARD_VALUE_WEIGHT, _BID_VALUE_WEIGHT = 0.02, 0.005
_POINTS_WEIGHT = 0.0005
_AGREEMENT_WEIGHT = 0.03
_COUNT_WEIGHT = 3.0


class Losses(NamedTuple):
    actor: Tensor
    critic: Tensor


def losses(
    actor: Actor, critic: Critic, decisions: Decisions, experience: Experience, temperature: float
) -> Losses:
    """`temperature` is the gap in points that makes one option e times as likely as another."""
    before_play, taken = tensor(decisions.phase != PLAYING), tensor(experience.taken)[:, None]
    hidden = actor(decisions)
    logits = actor.logits(hidden, decisions)
    log_policy, policy = logits.log_softmax(1), policy_of(logits, decisions)
    fixed_policy = policy.detach()

    insight = critic(decisions)
    expected = critic.points(insight)
    values = actor.values(hidden, decisions)
    # The critic learns only what the hidden cards add, so that a new one starts with all the actor knows.
    gains = _centred(values.detach() + critic.values(insight, decisions), fixed_policy)
    predicted = expected + gains.gather(1, taken)[:, 0]
    ratio = fixed_policy.gather(1, taken)[:, 0] / tensor(experience.odds)
    trust = torch.where(before_play, 1.0, _TRACE) * ratio.clamp(max=1)
    returns = _returns(experience, *(each.numpy(force=True) for each in (expected, predicted, trust)))
    error = tensor(returns) - predicted
    critic_loss = error.square().mean() / POINTS

    gains, error = gains.detach(), error.detach()
    temperatures = torch.where(before_play, _BID_TEMPERATURE * temperature, temperature)
    entropy = -(policy * log_policy).sum(1)
    correction = ratio.clamp(max=2) * error * log_policy.gather(1, taken)[:, 0]
    policy_loss = -((policy * gains).sum(1) + correction + temperatures * entropy)

    value_errors = _centred(values, fixed_policy) - gains.scatter_add(1, taken, error[:, None])
    shares = tensor(interest(decisions, fixed_policy.argmax(1).numpy(force=True)))
    value_weight = torch.where(before_play, _BID_VALUE_WEIGHT, _CARD_VALUE_WEIGHT)
    value_loss = value_weight * (shares * value_errors.square()).sum(1)
    # Revives a good move that the policy has all but given up, as it does Nil early on.
    valued = (values.detach() / temperatures[:, None]).masked_fill(shares == 0, -torch.inf).softmax(1)
    agreement_loss = -_AGREEMENT_WEIGHT * temperatures * (valued * log_policy).sum(1)

    points_loss = _POINTS_WEIGHT * (actor.points(hidden) - expected.detach()).square()
    choice_loss = torch.where(
        tensor(decisions.counting),
        _COUNT_WEIGHT * _count_loss(logits, experience),
        policy_loss + agreement_loss,
    )
    return Losses((choice_loss + value_loss + points_loss).mean(), critic_loss)


def _count_loss(logits: Tensor, experience: Experience) -> Tensor:
    """A count must mean what a partner takes it to mean, so it is never tuned for points.

    It learns the seat's tricks, and one fewer as often, so that three and a possible is a count of 3.
    """
    won = tensor(experience.won)
    return sum(cross_entropy(logits, count, reduction="none") for count in (won, (won - 1).clamp(min=0))) / 2


def _centred(values: Tensor, policy: Tensor) -> Tensor:
    return values - (policy * values).sum(1, keepdim=True)


@njit(nogil=True)
def _returns(experience: Experience, expected: Array, predicted: Array, trust: Array) -> Array:
    """Retrace (arXiv 1606.02647): a move made only to explore doesn't colour the moves before it."""
    hand, seats = experience.hand, experience.seat
    returns, ahead = np.empty(len(hand), np.float32), np.zeros(SEATS, np.float32)
    for row in range(len(hand) - 1, -1, -1):
        if row == len(hand) - 1 or hand[row + 1] != hand[row]:
            ahead[:] = experience.rewards[row]
        seat = seats[row]
        returns[row] = ahead[seat]
        ahead[seat] = expected[row] + trust[row] * (returns[row] - predicted[row])
        # Between two teams, one seat's prospects give the other three's.
        for step in range(1, 0 if experience.solo[row] else SEATS):
            ahead[(seat + step) % SEATS] = -ahead[seat] if step % 2 else ahead[seat]
    return returns
