"""The Playbook as a whole, in its two styles."""

from spades.core.chance import Chance
from spades.core.moves import BID, BLIND, PASS, Move
from spades.core.view import View
from spades.players.cutting import with_cut_explained
from spades.players.playbook.bid_reasons import BID_REASONS
from spades.players.playbook.bidding import bid
from spades.players.playbook.blind import GONE_BLIND, LOOKED, blind_choice
from spades.players.playbook.count_out import COUNTED_OUT, counted_out
from spades.players.playbook.counting import COUNT_REASONS, count
from spades.players.playbook.leads import LEADS
from spades.players.playbook.motives import MOTIVES, motive_of
from spades.players.playbook.passing import DANGERS, SAFE_CARDS, pass_card
from spades.players.playbook.second import SECOND_HAND
from spades.players.playbook.situation import Situation
from spades.players.playbook.winning import LAST_SPADE

REASONS = (
    GONE_BLIND,
    LOOKED,
    *BID_REASONS,
    *COUNT_REASONS,
    DANGERS,
    SAFE_CARDS,
    *(motive.reason for motive in MOTIVES),
    *(tactic.reason for tactic in LEADS),
    LAST_SPADE,
    COUNTED_OUT,
    *(tactic.reason for tactic in SECOND_HAND),
)
EXPLANATIONS = {reason.why: reason.means for reason in REASONS}
"""By reason id, a sentence about the seat ("It ...") that is true whenever that id is given."""
_WITH_NO_BIDS: dict[str | None, str] = {
    "I'm playing to make our bid.": "I'm playing to reach the board.",
    "I'm not afraid of a bag here.": "Every trick scores in this hand.",
}


def bold(view: View, _: Chance) -> Move:
    """Goes for a set when one is on, and reads the score."""
    return _considered(view, bold=True)


def classic(view: View, _: Chance) -> Move:
    """Never goes for a set."""
    return _considered(view, bold=False)


def motive_id(view: View, *, bold: bool = True) -> str:
    """The aim of the seat that is to play a card."""
    return motive_of(Situation(view, bold=bold)).reason.why


def _considered(view: View, *, bold: bool) -> Move:
    move = _move(view, bold=bold)
    if view.bids_itself and move.say in _WITH_NO_BIDS:
        return move._replace(say=_WITH_NO_BIDS[move.say])
    return move._replace(say=move.say.replace(" our ", " my ")) if move.say and view.rules.solo else move


def _move(view: View, *, bold: bool) -> Move:
    if view.phase == BLIND:
        return blind_choice(view)
    if view.phase == BID and view.counting:
        return count(view)
    if view.phase == BID:
        return bid(view)
    if view.phase == PASS:
        return pass_card(view)
    situation = Situation(view, bold=bold)
    motive = motive_of(situation)
    play = motive.play(situation)
    usual = play if isinstance(play, Move) else motive.reason.given_for(play)
    return with_cut_explained(situation, counted_out(situation, usual))
