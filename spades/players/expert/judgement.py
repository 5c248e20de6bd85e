"""What the Expert makes of every legal move, for the coach."""

from functools import lru_cache
from typing import NamedTuple

from spades.core.moves import BID, NIL, PLAY, Move
from spades.core.rules import STANDARD
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.expert.choice import borrowed_bid, choose
from spades.players.expert.layout import NIL_SURVIVES
from spades.players.expert.net import Evaluation, chance_from, shipped_net
from spades.players.expert.options import option_for
from spades.players.expert.position import position_of
from spades.players.expert.reasons import explained
from spades.players.expert.scales import BID_NOISE, CARD_NOISE, worths_of
from spades.players.makeable import nil_is_doomed

_NIL_OPTION = 0
"""Where Nil can be bid, it is the first option."""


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


class Evaluations(NamedTuple):
    for_points: Evaluation
    as_played: Evaluation
    """With the score, where that matters."""


@lru_cache(maxsize=4)
def evaluations(view: View) -> Evaluations:
    net, position = shipped_net(view.rules.solo), position_of(view)
    for_points = Evaluation(net, position._replace(scored=False, bags_free=bags_are_free(view)))
    return Evaluations(for_points, Evaluation(net, position) if position.scored else for_points)


@lru_cache(maxsize=64)
def judge(view: View) -> Judgement:
    """It must be the seat's turn. It is kept, since a hint, a warning and a review ask the same."""
    for_points, as_played = evaluations(view)
    choice_for_points = choose(view, for_points)
    choice = choice_for_points if as_played is for_points else choose(view, as_played)
    places, worths = options_by_move(view), worths_of(view, for_points)
    if view.rules.nil_value != STANDARD.nil_value and len(places) > 1 and _may_bid_nil(view):
        # Each of the two estimates errs, the net's for a safe Nil and the other for a shaky one.
        worths[places[NIL]] = (worths[places[NIL]] + _nil_at_its_stake(view, for_points, worths)) / 2
    if (borrowed := borrowed_bid(view, for_points)) is not None:
        worths[places[borrowed]] = max(worths)
    zero = for_points.points() - worths[places[choice_for_points]]
    return Judgement(
        move=explained(view, choice),
        choice_for_points=choice_for_points,
        values={move: zero + worths[place] for move, place in places.items()},
        noise=CARD_NOISE if view.phase == PLAY else BID_NOISE,
        nil_chance=_nil_chance(view, as_played),
    )


def options_by_move(view: View) -> dict[int, int]:
    """The place of the option that stands for each legal move. Moves to the same position share one.

    Those are touching cards, and bids that the board raises to the same target once partner has bid.
    """
    evaluation = evaluations(view).for_points
    places = {move: option_for(evaluation.position, evaluation.options, move) for move in view.choices}
    if view.phase == BID and view.partners_bid is not None and not view.rules.team_bidding:
        raised = [bid for bid in places if bid != NIL and bid + view.partners_bid <= view.rules.board]
        best = max((places[bid] for bid in raised), key=evaluation.preferences.__getitem__, default=0)
        places |= dict.fromkeys(raised, best)
    return places


def _may_bid_nil(view: View) -> bool:
    return view.phase == BID and NIL in view.choices and view.rules.is_nil(NIL)


def _nil_at_its_stake(view: View, evaluation: Evaluation, worths: list[float]) -> float:
    """Nil's worth at the usual stake, which the net knows best, and what the difference in stake adds."""
    position = evaluation.position._replace(nil_value=STANDARD.nil_value)
    usual = worths_of(view, Evaluation(shipped_net(view.rules.solo), position))
    chance = _nil_chance(view, evaluation) or 0.0
    gain = (
        usual[_NIL_OPTION] - max(usual[1:]) + (view.rules.nil_value - STANDARD.nil_value) * (2 * chance - 1)
    )
    return max(worths[1:]) + gain


def _nil_chance(view: View, evaluation: Evaluation) -> float | None:
    if not _may_bid_nil(view):
        return None
    return 0.0 if nil_is_doomed(view) else chance_from(evaluation.outcome_logits(_NIL_OPTION)[NIL_SURVIVES])
