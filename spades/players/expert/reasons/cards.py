"""The aim that a card shows."""

from spades.core.cards import SPADES
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import aims
from spades.players.expert.reasons.aims import Aim


def aim_of(play: Candidate) -> Aim:
    if len(play.legal) == 1:
        return aims.ONLY_MOVE
    if play.on_nil:
        return aims.RISKING_NIL if play.wins or (play.leading and play.top) else aims.GOING_NIL
    if all(map(play.equals, play.legal)):
        return _plain_effect(play)
    if play.covering and _covers(play):
        return aims.COVERING_NIL
    if _attacks_a_nil(play):
        return aims.PREVENTING_NIL
    return (_aim_of_a_lead(play) if play.leading else _aim_in_the_trick(play)) or _plain_effect(play)


def _covers(play: Candidate) -> bool:
    if play.partner_winning:
        return play.wins
    if play.leading:
        return not play.weak or not play.may_hold(play.partner, play.suit)
    if play.wins:
        return not play.has_played(play.partner) and (play.cuts or not play.weak)
    # It keeps its high cards, to cover with later.
    return play.ducks and play.has_played(play.partner)


def _attacks_a_nil(play: Candidate) -> bool:
    if play.nil_winning:
        return not play.wins
    return bool(play.nil_to_follow) and (play.low if play.leading else play.ducks)


def _aim_of_a_lead(play: Candidate) -> Aim | None:
    if play.top and not play.cutter:
        return _use_of_a_trick(play)
    if not play.wants_tricks:
        return aims.AVOIDING_BAGS
    partner_may_cut = play.may_cut(play.partner, play.suit) and play.out(play.suit)
    return aims.LEAD_INTO_VOID if partner_may_cut and not play.covering else None


def _aim_in_the_trick(play: Candidate) -> Aim | None:
    if play.partner_winning:
        return None
    if play.wins:
        return _use_of_a_trick(play)
    return aims.AVOIDING_BAGS if not play.wants_tricks and (play.ducks or not play.lowest) else None


def _use_of_a_trick(play: Candidate) -> Aim | None:
    if play.short:
        return aims.MAKING_BID
    if play.view.bids_itself:
        return None
    if play.rivals_short:
        return aims.SETTING
    return None if play.minds_bags else aims.TAKING_EXTRAS


def _plain_effect(play: Candidate) -> Aim:
    """For a card that shows no aim beyond what it does to the trick."""
    if play.leading:
        if play.top:
            return aims.LEAD_TOP_CARD
        return aims.LEAD_TRUMP if play.suit == SPADES else aims.LEAD_LOW if play.low else aims.LEAD_JUDGED
    if play.ducks:
        return aims.UNDER_PARTNER if play.partner_winning else aims.HOLDING_BACK
    return aims.GOING_OVER if play.wins else aims.CANNOT_BEAT
