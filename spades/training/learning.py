"""What trials teach: which move is better and by how much, what each leads to, and who holds what."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from spades.core.cards import HAND_SIZE
from spades.players.expert.layout import OUTCOMES, REACH, SPREAD, TRICKS
from spades.players.expert.position import BIDDING, PLAYING
from spades.training.model import Model, tensor
from spades.training.simulator import Array
from spades.training.trials import Candidates, Trials

# By phase: going blind, bidding, passing and playing.
_POINTS_A_LOGIT = np.array([1.8, 1.8, 1.0, 0.55], np.float32)
"""What a unit of preference stands for, as measured on trained weights."""
_CLOSE_CALL = np.array([4.0, 4.0, 3.0, 3.0], np.float32)
"""In logits: with each such gap below the favourite, an option is tried e times less often."""
_ANY_OTHER = np.array([0.4, 0.25, 0.15, 0.07], np.float32)
"""How often a move is tried whatever its gap, since the coach must price poor moves too."""
_TRUST = np.array([0.4, 0.5, 0.6, 1.0], np.float32)
"""There is more luck in what follows a bid than a card."""
_TRUST_IF_RAISED = np.float32(0.4)
"""High stakes swing the reward so far that they would drown the other hands."""

_FIRST_TRICK, _EACH_TRICK = 0.55, 1.14
"""How often a card is tried beside a bid, and how that grows through the hand."""

_VALUE_WEIGHT, _POINTS_WEIGHT, _COUNT_WEIGHT = 0.08, 0.003, 300.0
_TRICKS_A_CERTAINTY = 2.0
"""An error of so many tricks or bags weighs as much as taking the impossible for certain."""
_DIFFERENCE_WEIGHT, _REACH_WEIGHT, _HOLDERS_WEIGHT = 8.0, 2.0, 20.0


def worth_trying(candidates: Candidates) -> Array:
    """Mostly the close calls, since only those can change the net's mind.

    An early card is tried less often than a late one: it takes longer to play out, and has more luck in it.
    """
    phase, tricks, curiosity, gaps, interest = candidates
    close_calls = np.exp(-gaps / _CLOSE_CALL[phase, None])
    any_other = _ANY_OTHER[phase] + curiosity * (phase == BIDDING)
    often = np.where(phase == PLAYING, _FIRST_TRICK * _EACH_TRICK**tricks, 1)
    chances: Array = often[:, None] * (close_calls + any_other[:, None] * interest)
    return chances


def choice_losses(model: Model, last: Tensor, trials: Trials) -> dict[str, Tensor]:
    """Both the gap in preference and the gap in value are fitted to the points that the other move lost."""
    decisions, rewards = trials.decisions, tensor(trials.rewards)
    logits, phases, counting = model.logits(last, decisions), decisions.phase, tensor(decisions.counting)
    lost, trust = _gap(rewards), tensor(_TRUST[phases] * _TRUST_IF_RAISED**decisions.raises).float()
    gaps, value_gaps = (
        _gap(each.gather(1, tensor(trials.pairs))) for each in (logits, model.values(last, decisions))
    )
    # How poor a poor move is makes no difference to the choice.
    closeness = torch.exp(-(gaps.detach() / tensor(4 * _CLOSE_CALL[phases])).square()) * ~counting
    return {
        "preferences": (trust * closeness * (tensor(_POINTS_A_LOGIT[phases]) * gaps - lost).square()).mean(),
        "values": _VALUE_WEIGHT * (trust * (value_gaps - lost).square()).mean(),
        "points": _POINTS_WEIGHT * (model.points(last) - rewards[:, 0]).square().mean(),
        "counts": _COUNT_WEIGHT
        * (counting * _count_loss(logits, counting * tensor(trials.won[:, 0]))).mean(),
    }


def _gap(pairs: Tensor) -> Tensor:
    return pairs[:, 0] - pairs[:, 1]


def _count_loss(logits: Tensor, won: Tensor) -> Tensor:
    """A count must mean what a partner takes it to mean, so it is never tuned for points.

    It learns the seat's tricks, and one fewer as often, so that three and a possible is a count of 3.
    """
    return sum(cross_entropy(logits, count, reduction="none") for count in (won, (won - 1).clamp(min=0))) / 2


def forecast_losses(model: Model, last: Tensor, trials: Trials) -> dict[str, Tensor]:
    """It learns from both results, and from the difference between them, which has less luck in it."""
    decisions, reading = trials.decisions, model.read(trials.decisions)
    logits = model.outcome_logits(last, reading, decisions, trials.pairs)
    settled, unsettled = tensor(decisions.bounds).split(1, 1)
    shares = (tensor(trials.outcomes) - settled) / unsettled
    applies, shares = ~shares.isnan(), shares.nan_to_num()
    chances = binary_cross_entropy_with_logits(logits[..., :OUTCOMES], shares, reduction="none") * applies

    errors = (
        (logits[..., :OUTCOMES].sigmoid() - shares).diff(dim=1) * unsettled * applies.all(1, keepdim=True)
    )
    errors = errors / torch.where(tensor(np.arange(OUTCOMES) < TRICKS), 1, _TRICKS_A_CERTAINTY)
    bids = tensor(np.flatnonzero(decisions.phase == BIDDING))
    spreads = cross_entropy(logits[bids, :, SPREAD].flatten(0, 1), tensor(trials.won)[bids].flatten())
    targets, reached = tensor(trials.names_a_target), tensor(trials.moves - trials.short).clamp(-1, HAND_SIZE)
    reaches = cross_entropy(logits[targets][:, REACH], reached[targets] + 1)
    # Softmax is much faster along any axis but the last.
    holders = model.holder_logits(reading).transpose(1, 2).contiguous().log_softmax(1)
    counts = tensor(decisions.holders).transpose(1, 2)
    return {
        "outcomes": chances.sum(2).mean(),
        "differences": _DIFFERENCE_WEIGHT * errors.square().sum(2).mean(),
        "spreads": (spreads + _REACH_WEIGHT * reaches) * len(bids) / len(logits),
        "holders": -_HOLDERS_WEIGHT * (counts * holders).sum() / counts.sum(),
    }
