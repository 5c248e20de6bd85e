"""Playing for tricks, from whichever seat."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.moves import Move
from spades.players.playbook.following import win_trick
from spades.players.playbook.guards import rival_is_cutting
from spades.players.playbook.leads import highest, lead
from spades.players.playbook.second import SECOND_HAND
from spades.players.playbook.situation import Situation


def play_to_win(situation: Situation) -> Move | Card:
    """A move with its tactic's reason, or a bare card where the motive is the reason."""
    if situation.leading:
        return _lead_a_winner(situation) if _this_trick_decides(situation) else lead(situation)
    if len(situation.trick.cards) == 1 and situation.following:
        for reason, choose in SECOND_HAND:
            if (card := choose(situation)) is not None:
                ducks = _this_trick_decides(situation) and situation.winners and card != win_trick(situation)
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


def _sureness(situation: Situation, top: Card) -> int:
    """Of a suit's top card: 2 if it can't be cut, 1 if it may be, 0 if a rival is known to cut."""
    if suit_of(top) == SPADES or not situation.rivals_may_hold_spades:
        return 2
    return 0 if rival_is_cutting(situation, top) else 1
