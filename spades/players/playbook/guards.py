"""The guards on leads: each names a lead that the table's order would give, but that is a plain blunder."""

from spades.core.cards import KING, SPADES, Card, rank_of, suit_of
from spades.players.playbook.position import Position
from spades.players.playbook.signals import partner_has_ruffed, partner_played_hi_low


def bare_king_under_the_ace(position: Position, card: Card) -> bool:
    return rank_of(card) == KING and len(position.mine[suit_of(card)]) == 1 and not position.is_top(card)


def draws_partners_last_spades(position: Position, card: Card) -> bool:
    if suit_of(card) != SPADES or not position.may_hold(position.partner, SPADES):
        return False
    rivals_have_some = position.may_hold(position.left, SPADES) or position.may_hold(position.right, SPADES)
    return not rivals_have_some or partner_has_ruffed(position)


def rival_is_ruffing(position: Position, card: Card) -> bool:
    suit, partner = suit_of(card), position.partner
    if position.right not in position.rival_nils and position.may_ruff(position.right, suit):
        return True
    if position.left in position.rival_nils or not position.may_ruff(position.left, suit):
        return False
    partner_overruffs = position.may_ruff(partner, suit) or (
        position.may_hold(partner, SPADES) and partner_played_hi_low(position, suit)
    )
    return not partner_overruffs or position.is_top(card)


def helps_a_rivals_nil(position: Position, card: Card) -> bool:
    """A Nil sheds a high card under a high lead, or on a suit that it lacks. Only a winner is worth that."""
    if not position.rival_nils or position.is_top(card):
        return False
    suit = suit_of(card)
    return card != position.mine[suit][0] or not all(position.may_hold(n, suit) for n in position.rival_nils)


GUARDS = (bare_king_under_the_ace, draws_partners_last_spades, rival_is_ruffing, helps_a_rivals_nil)


def lead_is_barred(position: Position, card: Card) -> bool:
    return any(guard(position, card) for guard in GUARDS)
