"""Keeping partner's Nil alive."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.seats import across_from
from spades.players.deduction import bags_are_free
from spades.players.playbook.attacking import nil_is_winning
from spades.players.playbook.discards import least_useful
from spades.players.playbook.following import win_trick
from spades.players.playbook.nil_risk import forced_over, trick_risk
from spades.players.playbook.score import a_set_is_vital
from spades.players.playbook.situation import Situation

_RISK_WORTH_COVERING = 0.03
_FEW_TO_SPARE = 3


def cover(situation: Situation) -> Card:
    if situation.leading:
        return _safest_lead(situation)
    if winners := situation.winners:
        if situation.trick.winner == situation.partner:
            return win_trick(situation) if situation.needs_every_trick else winners[0]
        if _partner_is_exposed(situation):
            return situation.cheapest_equal(winners[-1], winners) if situation.following else winners[0]
        if _can_afford_to_win(situation):
            return win_trick(situation)
    return least_useful(situation, situation.losers or situation.legal)


def _partner_is_exposed(situation: Situation) -> bool:
    partner = across_from(situation.view.seat)
    return not situation.has_played(partner) and trick_risk(situation, partner) > _RISK_WORTH_COVERING


def _can_afford_to_win(situation: Situation) -> bool:
    """With partner safe, it takes a trick only if that is cheap in high cards, or can't wait."""
    if situation.needs_every_trick:
        return True
    if nil_is_winning(situation):
        return False
    cheap = situation.last or not situation.following
    if situation.short:
        return cheap or situation.spare <= _FEW_TO_SPARE
    return a_set_is_vital(situation) or (situation.last and bags_are_free(situation.view))


def _safest_lead(situation: Situation) -> Card:
    """Into partner's void, where it can throw a high card; else as high as possible."""
    partner = across_from(situation.view.seat)

    def danger(card: Card) -> tuple[bool, float, bool, bool, bool, Card]:
        suit, top = suit_of(card), situation.is_top(card)
        gives_up_the_bid = situation.needs_every_trick and not top
        risk = max(_RISK_WORTH_COVERING, forced_over(situation, partner, card))
        return gives_up_the_bid, risk, situation.may_hold(partner, suit), suit == SPADES, not top, card

    return min(situation.legal, key=danger)
