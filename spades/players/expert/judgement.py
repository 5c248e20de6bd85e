"""What the Expert makes of every legal move, for the coach."""

from math import exp
from typing import NamedTuple

from spades.core.moves import NIL, Move
from spades.core.rules import STANDARD
from spades.core.scoring import NO_SCORE
from spades.core.view import View
from spades.players.expert.choice import choose, think
from spades.players.expert.net import Thought, shipped_net
from spades.players.expert.options import option_for
from spades.players.expert.position import Position, position_of
from spades.players.expert.reasons import explained

CARD_NOISE, BID_NOISE = 2.0, 4.0
"""In points: a smaller difference between two values is no mistake."""
CARD_BLEND, BID_BLEND = (0.98, 0.42), (1.05, 0.1)
"""Points for a unit of the net's value and of its preference, which knows fine distinctions that the value
misses. `spades.training.audit` fits them."""


class Judgement(NamedTuple):
    move: Move
    """What `expert` plays, which may give up points to win the match."""
    blind_choice: int
    """What it would choose for this hand's points alone."""
    values: dict[int, float]
    """By legal bid or card: this team's expected points for the hand less the rivals', with each bag at
    its long-run price, if the Expert plays this seat from there on. The scores play no part."""
    noise: float
    nil_chance: float | None
    """Of taking no trick after bidding Nil. None unless Nil can be bid now."""


def judge(view: View) -> Judgement:
    """It must be the seat's turn."""
    net, position = shipped_net(), position_of(view)
    blind = think(net, position._replace(scored=False))
    blind_choice = choose(view._replace(standing=NO_SCORE), position, blind)
    choice = choose(view, position, think(net, position) if position.scored else blind)
    points, nil_logit = blind.outlook()
    nil_chance = 1 / (1 + exp(-nil_logit)) if view.bidding and NIL in view.choices else None
    if nil_chance is None or position.nil_value == STANDARD.nil_value:
        gains = _gains(view, position, blind)
    else:
        # The net has met a cheaper Nil too seldom to price it, but the difference is plain arithmetic.
        usual = position._replace(scored=False, nil_value=STANDARD.nil_value)
        gains = _gains(view, usual, think(net, usual))
        gains[NIL] += (position.nil_value - STANDARD.nil_value) * (2 * nil_chance - 1)
    return Judgement(
        move=explained(view, choice),
        blind_choice=blind_choice,
        values={legal: points + gain - gains[blind_choice] for legal, gain in gains.items()},
        noise=BID_NOISE if view.bidding else CARD_NOISE,
        nil_chance=nil_chance,
    )


def _gains(view: View, position: Position, thought: Thought) -> dict[int, float]:
    """By legal move, in points from an arbitrary zero."""
    value_share, logit_share = BID_BLEND if view.bidding else CARD_BLEND
    pairs = zip(thought.values(), thought.preferences(), strict=True)
    by_option = [value_share * value + logit_share * logit for value, logit in pairs]
    return {legal: by_option[option_for(position, thought.options, legal)] for legal in view.choices}
