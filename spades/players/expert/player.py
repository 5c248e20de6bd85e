"""The Expert as a strategy."""

from spades.core.chance import Chance
from spades.core.moves import Move
from spades.core.view import View
from spades.players.expert.choice import choose
from spades.players.expert.net import Evaluation, shipped_net
from spades.players.expert.position import position_of
from spades.players.expert.reasons import explained


def expert(view: View, _: Chance) -> Move:
    """The same view always gets the same move. The weights load on first use."""
    choices = view.choices
    if len(choices) == 1:
        return explained(view, choices[0])
    return explained(view, choose(view, Evaluation(shipped_net(view.rules.solo), position_of(view))))
