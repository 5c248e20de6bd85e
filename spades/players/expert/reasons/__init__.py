"""What the Expert says of its own moves. A net can't say why, so each aim is a plain fact of the position."""

from spades.core.moves import BID, BLIND, LOOK, NIL, PASS, Move
from spades.core.view import View
from spades.players.cutting import with_cut_explained
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import aims
from spades.players.expert.reasons.aims import EXPLANATIONS
from spades.players.expert.reasons.cards import aim_of
from spades.players.playbook import count_explained

__all__ = ["EXPLANATIONS", "explained"]


def explained(view: View, choice: int) -> Move:
    """A legal move of any phase, with a reason that is true of it."""
    if view.phase == BLIND:
        aim = aims.LOOK if choice == LOOK else aims.GO_BLIND
    elif view.phase == BID and view.counting:
        return count_explained(view, choice)
    elif view.phase == BID:
        aim = aims.FORCED_BID if len(view.choices) == 1 else aims.BID_NIL if choice == NIL else aims.BID
    elif view.phase == PASS:
        aim = aims.PASS
    else:
        play = Candidate(view, choice)
        aim = aim_of(play)
        return with_cut_explained(play, Move(choice, aim.why, aim.say))
    return Move(choice, aim.why, aim.say)
