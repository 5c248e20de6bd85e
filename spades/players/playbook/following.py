"""Playing for a trick that another seat has led."""

from spades.core.cards import Card
from spades.players.playbook.discards import least_useful
from spades.players.playbook.position import Position


def win_trick(position: Position) -> Card:
    """Third hand high, fourth as cheaply as it can, and a ruff from any seat."""
    winners = position.winners
    if not winners or _partner_has_it(position):
        return _play_under(position)
    if not position.following:
        return _ruff(position)
    for card in winners:
        if position.should_hold(card):
            return card
    if not position.may_hold(position.left, position.trick.suit):
        return winners[0]
    return position.cheapest_equal(winners[-1], winners)


def _partner_has_it(position: Position) -> bool:
    """Whether partner is winning with a card that this seat can't usefully improve on."""
    trick = position.trick
    if trick.winner != position.partner:
        return False
    if position.view.nil_alive(position.partner):
        return False
    if position.short and not position.view.tricks_count(position.partner):
        return False
    if position.should_hold(trick.best):
        return True
    if not position.following:
        return False
    no_better = position.above(position.legal[-1]) == position.above(trick.best)
    return no_better or not position.may_hold(position.left, trick.suit)


def _ruff(position: Position) -> Card:
    winners = position.winners
    if position.needs_every_trick or position.may_ruff(position.left, position.trick.suit):
        return next((card for card in winners if position.should_hold(card)), winners[-1])
    return winners[0]


def _play_under(position: Position) -> Card:
    if not position.following:
        return least_useful(position, position.legal)
    high = position.legal[-1]
    can_signal = len(position.legal) == 2 and high in position.losers and not position.is_top(high)
    signals = can_signal and position.is_doubleton_without_king(position.trick.suit)
    return high if signals else position.legal[0]
