"""Playing for tricks, from whichever seat."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.moves import Move
from spades.players.playbook.following import win_trick
from spades.players.playbook.guards import rival_is_cutting
from spades.players.playbook.leads import highest, lead
from spades.players.playbook.reasons import Reason
from spades.players.playbook.second import SECOND_HAND
from spades.players.playbook.situation import Situation

LAST_SPADE = Reason(
    "lead-keep-spade",
    "I'm keeping my last spade back.",
    "Near the end of the hand it led its best side card, and kept its last spade for a later trick.",
)


def play_to_win(situation: Situation) -> Move | Card:
    """A move with its tactic's reason, or a bare card where the motive is the reason."""
    if situation.leading:
        usual = _lead_a_winner(situation) if _this_trick_decides(situation) else lead(situation)
        return _late_lead(situation, usual) if situation.late else usual
    if len(situation.trick.cards) == 1 and situation.following:
        for reason, choose in SECOND_HAND:
            if (card := choose(situation)) is not None:
                urgent = _this_trick_decides(situation) or (situation.late and card not in situation.winners)
                ducks = urgent and situation.winners and card != win_trick(situation)
                return win_trick(situation) if ducks else reason.given_for(card)
    return win_trick(situation)


def _this_trick_decides(situation: Situation) -> bool:
    """The team needs every trick left, or this one would set the rivals, or is its last hope of that."""
    last_hope = situation.rivals_need == 1 and not situation.short
    return situation.needs_every_trick or (
        situation.bold and (last_hope or situation.rivals_need == situation.tricks_left)
    )


def _lead_a_winner(situation: Situation) -> Move:
    usual = lead(situation)
    tops = [card for card in highest.choose(situation) if card in situation.legal]
    if not tops:
        return usual
    best = max(tops, key=lambda card: _sureness(situation, card))
    if situation.is_top(usual.choice) and _sureness(situation, usual.choice) >= _sureness(situation, best):
        return usual
    return highest.reason.given_for(best) if _sureness(situation, best) else usual


def _late_lead(situation: Situation, usual: Move) -> Move:
    """There is no time left to set a suit up. It cashes what it can, but keeps its last spade for a cut."""
    spades = situation.mine[SPADES]
    sides = [card for card in situation.legal if card not in spades]
    if not sides:
        return highest.reason.given_for(spades[-1]) if situation.is_top(spades[-1]) else usual
    tops = [card for card in sides if situation.is_top(card)]
    uncut = [card for card in tops if not rival_is_cutting(situation, card)]
    if uncut and not situation.is_top(usual.choice):
        return highest.reason.given_for(uncut[-1])
    if spades != (usual.choice,):
        return usual
    clears_the_way = bool(tops) and situation.rivals_may_hold_spades
    if situation.is_top(usual.choice) and (clears_the_way or situation.needs_every_trick):
        return usual
    return LAST_SPADE.given_for(min(sides, key=situation.above))


def _sureness(situation: Situation, top: Card) -> int:
    """Of a suit's top card: 2 if it can't be cut, 1 if it may be, 0 if a rival is known to cut."""
    if suit_of(top) == SPADES or not situation.rivals_may_hold_spades:
        return 2
    return 0 if rival_is_cutting(situation, top) else 1
