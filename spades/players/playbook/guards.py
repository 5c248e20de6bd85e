"""The guards on leads: each names a lead that the table's order would give, but that is plainly wrong."""

from spades.core.cards import KING, SPADES, Card, rank_of, suit_of
from spades.players.playbook.signals import partner_has_cut, partner_played_hi_low
from spades.players.playbook.situation import Situation


def bare_king_under_the_ace(situation: Situation, card: Card) -> bool:
    return rank_of(card) == KING and len(situation.mine[suit_of(card)]) == 1 and not situation.is_top(card)


def draws_partners_last_spades(situation: Situation, card: Card) -> bool:
    if suit_of(card) != SPADES or not situation.may_hold(situation.partner, SPADES):
        return False
    return not situation.rivals_may_hold_spades or partner_has_cut(situation)


def rival_is_cutting(situation: Situation, card: Card) -> bool:
    suit, partner = suit_of(card), situation.partner
    cutters = [rival for rival in situation.rivals if situation.may_cut(rival, suit)]
    cutters = [rival for rival in cutters if rival not in situation.rival_nils]
    if cutters != [situation.left]:
        return bool(cutters)
    partner_overcuts = situation.may_cut(partner, suit) or (
        situation.may_hold(partner, SPADES) and partner_played_hi_low(situation, suit)
    )
    return not partner_overcuts or situation.is_top(card)


def helps_a_rivals_nil(situation: Situation, card: Card) -> bool:
    """A Nil sheds a high card under a high lead, or on a suit that it lacks. Only a winner is worth that."""
    if not situation.rival_nils or situation.is_top(card):
        return False
    suit = suit_of(card)
    return card != situation.mine[suit][0] or not all(
        situation.may_hold(n, suit) for n in situation.rival_nils
    )


GUARDS = (bare_king_under_the_ace, draws_partners_last_spades, rival_is_cutting, helps_a_rivals_nil)


def lead_is_barred(situation: Situation, card: Card) -> bool:
    return any(guard(situation, card) for guard in GUARDS)
