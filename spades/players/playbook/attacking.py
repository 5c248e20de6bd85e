"""Breaking a rival's Nil."""

from spades.core.cards import Card, suit_of
from spades.players.playbook.discards import least_useful, most_dangerous
from spades.players.playbook.nil_risk import forced_over, trick_risk
from spades.players.playbook.position import Position, lowest_of_each_suit

_RISK_TO_OWN_BID = 0.03
_PRICE_OF_DUCKING = 0.04


def nil_is_winning(position: Position) -> bool:
    """Whether a rival's Nil is winning the trick, and this seat can leave it so."""
    return not position.leading and position.trick.winner in position.rival_nils and bool(position.losers)


def nil_is_within_reach(position: Position) -> bool:
    """Whether playing low has a fair chance of breaking a Nil. The more its own bid needs, the fairer."""
    long_shot = _RISK_TO_OWN_BID * position.need / position.spare if position.short else 0
    if position.leading:
        lowest = lowest_of_each_suit(position.legal)
        return any(
            forced_over(position, nil, low) > long_shot for nil in position.rival_nils for low in lowest
        )
    return any(
        not position.has_played(nil) and trick_risk(position, nil) > long_shot + _PRICE_OF_DUCKING
        for nil in position.rival_nils
    )


def attack(position: Position) -> Card:
    if position.leading:
        return max(position.legal, key=lambda card: _promise(position, card))
    if position.trick.winner in position.rival_nils or nil_is_within_reach(position):
        return _stay_under(position)
    # The Nil is safe on this trick: spend a high card, and keep the low ones for the next.
    return position.legal[-1] if position.following else most_dangerous(position, position.legal)


def _promise(position: Position, card: Card) -> tuple[float, int]:
    return sum(forced_over(position, nil, card) for nil in position.rival_nils), position.above(card)


def _stay_under(position: Position) -> Card:
    losers = position.losers
    if not losers:
        return position.legal[0]
    if position.following:
        keeps_a_winner = position.short and position.is_top(losers[-1])
        return losers[0] if keeps_a_winner and suit_of(losers[-1]) == position.trick.suit else losers[-1]
    return least_useful(position, losers) if position.short else most_dangerous(position, losers)
