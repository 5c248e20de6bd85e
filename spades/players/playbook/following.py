"""Playing for a trick that another seat has led."""

from spades.core.cards import Card
from spades.players.playbook.discards import least_useful
from spades.players.playbook.situation import Situation


def win_trick(situation: Situation) -> Card:
    """Third hand high, fourth as cheaply as it can, and a cut from any seat."""
    winners = situation.winners
    if not winners or _partner_has_it(situation):
        return _play_under(situation)
    if not situation.following:
        return _cut(situation)
    for card in winners:
        if situation.should_hold(card):
            return card
    if not situation.may_hold(situation.left, situation.trick.suit):
        return winners[0]
    return situation.cheapest_equal(winners[-1], winners)


def _partner_has_it(situation: Situation) -> bool:
    """Whether partner is winning with a card that this seat can't usefully improve on."""
    trick = situation.trick
    if not situation.partner_winning:
        return False
    if situation.covering:
        return False
    if situation.short and not situation.view.tricks_count(trick.winner):
        return False
    if situation.should_hold(trick.best):
        return True
    if not situation.following:
        return False
    no_better = situation.above(situation.legal[-1]) == situation.above(trick.best)
    return no_better or not situation.may_hold(situation.left, trick.suit)


def _cut(situation: Situation) -> Card:
    winners = situation.winners
    if situation.late and situation.is_top(winners[-1]):
        # The top spade takes a trick whenever it is played, so a lower one has its chance first.
        return winners[0]
    if situation.needs_every_trick or situation.may_cut(situation.left, situation.trick.suit):
        return next((card for card in winners if situation.should_hold(card)), winners[-1])
    return winners[0]


def _play_under(situation: Situation) -> Card:
    if not situation.following:
        return least_useful(situation, situation.legal)
    high = situation.legal[-1]
    can_signal = len(situation.legal) == 2 and high in situation.losers and not situation.is_top(high)
    signals = (
        can_signal
        and situation.partner is not None
        and situation.is_doubleton_without_king(situation.trick.suit)
    )
    return high if signals else situation.legal[0]
