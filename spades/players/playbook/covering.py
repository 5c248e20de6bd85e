"""Keeping partner's Nil alive."""

from spades.core.cards import SPADES, Card, suit_of
from spades.players.playbook.attacking import nil_is_winning
from spades.players.playbook.discards import least_useful
from spades.players.playbook.following import win_trick
from spades.players.playbook.nil_risk import forced_over, trick_risk
from spades.players.playbook.position import Position
from spades.players.playbook.score import a_set_is_vital, bags_are_free

_RISK_WORTH_COVERING = 0.03
_FEW_TO_SPARE = 3


def cover(position: Position) -> Card:
    if position.leading:
        return _safest_lead(position)
    if winners := position.winners:
        if position.trick.winner == position.partner:
            return win_trick(position) if position.needs_every_trick else winners[0]
        if _partner_is_exposed(position):
            return position.cheapest_equal(winners[-1], winners) if position.following else winners[0]
        if _can_afford_to_win(position):
            return win_trick(position)
    return least_useful(position, position.losers or position.legal)


def _partner_is_exposed(position: Position) -> bool:
    partner = position.partner
    return not position.has_played(partner) and trick_risk(position, partner) > _RISK_WORTH_COVERING


def _can_afford_to_win(position: Position) -> bool:
    """With partner safe, it takes a trick only if that is cheap in high cards, or can't wait."""
    if position.needs_every_trick:
        return True
    if nil_is_winning(position):
        return False
    cheap = position.last or not position.following
    if position.short:
        return cheap or position.spare <= _FEW_TO_SPARE
    return a_set_is_vital(position) or (position.last and bags_are_free(position))


def _safest_lead(position: Position) -> Card:
    """Into partner's void, where it can throw a high card; else as high as possible."""
    partner = position.partner

    def danger(card: Card) -> tuple[bool, float, bool, bool, bool, Card]:
        suit, top = suit_of(card), position.is_top(card)
        gives_up_the_bid = position.needs_every_trick and not top
        risk = max(_RISK_WORTH_COVERING, forced_over(position, partner, card))
        return gives_up_the_bid, risk, position.may_hold(partner, suit), suit == SPADES, not top, card

    return min(position.legal, key=danger)
