"""What the Expert makes of every legal move, for the coach."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from spades.core.moves import BID, NIL, PLAY, Move
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.expert.choice import choose
from spades.players.expert.net import Evaluation, shipped_net
from spades.players.expert.options import option_for
from spades.players.expert.position import position_of
from spades.players.expert.reasons import explained
from spades.players.expert.scales import BID_BLEND, CARD_BLEND, scale_for

CARD_NOISE, BID_NOISE = 2.0, 4.0
"""In points: a smaller difference between two values is no mistake. Any move before the play is as a bid."""


class Judgement(NamedTuple):
    move: Move
    """What `expert` plays, which may give up points to win the match."""
    choice_for_points: int
    """What it would choose for this hand's points alone."""
    values: dict[int, float]
    """By legal move: this side's expected points for the hand less the mean of the others', with each bag at
    its long-run price. The scores play no part. From a card on, the Expert plays the seat. Before the play,
    so does a Playbook player of the seat's own care, if that is under 1."""
    noise: float
    nil_chance: float | None
    """Of taking no trick after bidding Nil. None unless Nil can be bid now."""


@lru_cache(maxsize=64)
def judge(view: View) -> Judgement:
    """It must be the seat's turn. It is kept, since a hint, a warning and a review ask the same."""
    net, position = shipped_net(view.rules.solo), position_of(view)
    for_points = Evaluation(net, position._replace(scored=False, bags_free=bags_are_free(view)))
    choice_for_points = choose(view, for_points)
    choice = choose(view, Evaluation(net, position)) if position.scored else choice_for_points
    points, nil_logit = for_points.outlook()
    gains = _gains(view, for_points)
    return Judgement(
        move=explained(view, choice),
        choice_for_points=choice_for_points,
        values={legal: points + gain - gains[choice_for_points] for legal, gain in gains.items()},
        noise=CARD_NOISE if view.phase == PLAY else BID_NOISE,
        nil_chance=1 / (1 + exp(-nil_logit)) if view.phase == BID and NIL in view.choices else None,
    )


def _gains(view: View, evaluation: Evaluation) -> dict[int, float]:
    """By legal move, in points from an arbitrary zero."""
    scales = scale_for(view.rules)
    (value_share, logit_share), scale = (
        (CARD_BLEND, scales.card) if view.phase == PLAY else (BID_BLEND, scales.bid)
    )
    pairs = zip(evaluation.values(), evaluation.preferences(), strict=True)
    by_option = [scale * (value_share * value + logit_share * logit) for value, logit in pairs]
    position, options = evaluation.position, evaluation.options
    return {legal: by_option[option_for(position, options, legal)] for legal in view.choices}
