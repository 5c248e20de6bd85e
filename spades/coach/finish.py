"""Finishing a hand in one tap, once South has nothing left to decide."""

from spades.coach.play import Play
from spades.core.cards import SPADES
from spades.core.chance import Chance
from spades.core.moves import Move
from spades.core.view import View


def can_finish(view: View) -> bool:
    """On its turn, the seat holds only equal cards of one suit, or is on lead with only sure winners."""
    if view.bidding or not view.holding or view.table.trick.turn != view.seat:
        return False
    play = Play(view, view.choices[-1])
    return all(map(play.equals, view.holding)) or _wins_the_rest(play)


def finishing(view: View, _: Chance) -> Move:
    """Spades sort last, so this draws them before it cashes a side suit."""
    return Move(view.choices[-1])


def _wins_the_rest(play: Play) -> bool:
    spades, theirs = play.mine[SPADES], play.out(SPADES)
    # At worst one seat holds every other spade, and each lead draws only one.
    draws_them_all = not theirs or (play.suit == SPADES and len(spades) >= len(theirs))
    return play.leading and draws_them_all and all(map(play.is_top, play.view.holding))
