"""Playing for tricks, from whichever seat."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.moves import Move
from spades.players.playbook.following import win_trick
from spades.players.playbook.guards import rival_is_ruffing
from spades.players.playbook.leads import highest, lead
from spades.players.playbook.position import Position
from spades.players.playbook.second import SECOND_HAND


def play_to_win(position: Position) -> Move | Card:
    """A move with its tactic's reason, or a bare card where the motive is the reason."""
    if position.leading:
        return _lead_a_winner(position) if _this_trick_decides(position) else lead(position)
    if len(position.trick.cards) == 1 and position.following:
        for reason, choose in SECOND_HAND:
            if (card := choose(position)) is not None:
                ducks = _this_trick_decides(position) and position.winners and card != win_trick(position)
                return win_trick(position) if ducks else reason.given_for(card)
    return win_trick(position)


def _this_trick_decides(position: Position) -> bool:
    """The team needs every trick left, or this one would set the rivals."""
    return position.needs_every_trick or (position.bold and position.rivals_need == position.tricks_left)


def _lead_a_winner(position: Position) -> Move:
    usual = lead(position)
    tops = [card for card in highest.choose(position) if card in position.legal]
    if not tops:
        return usual
    best = max(tops, key=lambda card: _sureness(position, card))
    if position.is_top(usual.choice) and _sureness(position, usual.choice) >= _sureness(position, best):
        return usual
    return highest.reason.given_for(best) if _sureness(position, best) else usual


def _sureness(position: Position, top: Card) -> int:
    """Of a suit's top card: 2 if it can't be ruffed, 1 if it may be, 0 if a rival is known to ruff."""
    rivals_have_spades = any(position.may_hold(rival, SPADES) for rival in (position.left, position.right))
    if suit_of(top) == SPADES or not rivals_have_spades:
        return 2
    return 0 if rival_is_ruffing(position, top) else 1
