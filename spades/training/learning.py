"""One step of learning from hands just played.

The critic sees all four hands and values every option. The actor sees one, and moves towards the
options that the critic likes, corrected by what came of the option taken.
"""

import numpy as np
import torch
from numba import njit
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from spades.players.expert.net import POINTS
from spades.training.decisions import Decisions
from spades.training.model import Model
from spades.training.selfplay import Experience, interest
from spades.training.simulator import Array

_TRACE = 0.9
"""How far a move's target trusts the play that followed it, rather than the critic."""
_BID_HEAT = 2.0
# The actor's side tasks, beside a policy loss that is in points:
_CARD_VALUE_WEIGHT, _BID_VALUE_WEIGHT = 0.02, 0.003
_POINTS_WEIGHT, _NIL_WEIGHT = 0.0005, 3.0
_AGREEMENT_WEIGHT = 0.03


def find_gradients(
    actor: Model, critic: Model, decisions: Decisions, experience: Experience, heat: float
) -> dict[str, float]:
    """`heat` is the gap in points that makes one option e times as likely as another."""
    bidding, odds = torch.from_numpy(experience.bidding), torch.from_numpy(experience.odds)
    taken = torch.from_numpy(experience.taken)[:, None]
    hidden = actor(decisions)
    log_policy = actor.logits(hidden, decisions).log_softmax(1)
    policy = log_policy.exp()
    fixed_policy = policy.detach()

    insight = critic(decisions)
    expected, _ = critic.outlook(insight)
    gains = _centred(critic.values(insight, decisions), fixed_policy)
    foreseen = expected + gains.gather(1, taken)[:, 0]
    ratio = fixed_policy.gather(1, taken)[:, 0] / odds
    trust = _TRACE * ratio.clamp(max=1)
    returns = _returns(experience, expected.detach().numpy(), foreseen.detach().numpy(), trust.numpy())
    surprise = torch.from_numpy(returns) - foreseen
    critic_loss = surprise.square().mean()
    (critic_loss / POINTS).backward()

    gains, surprise = gains.detach(), surprise.detach()
    heats = torch.where(bidding, _BID_HEAT * heat, heat)
    entropy = -(policy * log_policy).sum(1)
    correction = ratio.clamp(max=2) * surprise * log_policy.gather(1, taken)[:, 0]
    policy_loss = -((policy * gains).sum(1) + correction + heats * entropy)

    values = actor.values(hidden, decisions)
    errors = _centred(values, fixed_policy) - gains.scatter_add(1, taken, surprise[:, None])
    shares = interest(decisions, bidding)
    value_loss = (shares * errors.square()).sum(1) * torch.where(
        bidding, _BID_VALUE_WEIGHT, _CARD_VALUE_WEIGHT
    )
    # Revives a good move that the policy has all but given up, as it does Nil early on.
    valued = (values.detach() / heats[:, None]).masked_fill(shares == 0, -torch.inf).softmax(1)
    agreement_loss = -_AGREEMENT_WEIGHT * heats * (valued * log_policy).sum(1)

    nil_made = torch.from_numpy(experience.nil_made)
    points, nil_logit = actor.outlook(hidden)
    nil_loss = binary_cross_entropy_with_logits(nil_logit, nil_made, reduction="none") * (nil_made >= 0)
    outlook_loss = _POINTS_WEIGHT * (points - expected.detach()).square() + _NIL_WEIGHT * nil_loss
    (policy_loss + value_loss + agreement_loss + outlook_loss).mean().backward()
    return {"critic error": critic_loss.sqrt().item(), "entropy": entropy.mean().item()}


def _centred(values: Tensor, policy: Tensor) -> Tensor:
    return values - (policy * values).sum(1, keepdim=True)


@njit
def _returns(experience: Experience, expected: Array, foreseen: Array, trust: Array) -> Array:
    """Retrace (arXiv 1606.02647): a move made only to explore doesn't colour the moves before it."""
    table, sign = experience.table, experience.sign
    returns = np.empty(len(table), np.float32)
    ahead = 0.0
    for row in range(len(table) - 1, -1, -1):
        if row == len(table) - 1 or table[row + 1] != table[row]:
            ahead = experience.reward[row]
        returns[row] = sign[row] * ahead
        ahead = sign[row] * (expected[row] + trust[row] * (returns[row] - foreseen[row]))
    return returns
