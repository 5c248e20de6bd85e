"""Why a computer seat made a move, from the reason id that was stored with it."""

from spades.core.moves import Move
from spades.players import playbook
from spades.players.expert import reasons as expert

_EXPLANATIONS = expert.EXPLANATIONS | playbook.EXPLANATIONS


def explanation(move: Move) -> str:
    if move.why is None:
        return "It was a careless move, made without a thought."
    # A save or a link may hold a reason that a later release added.
    return _EXPLANATIONS.get(move.why, "It was a considered move.")
