"""Breaking a rival's Nil."""

from spades.core.cards import Card, Cards, suit_of
from spades.players.playbook.discards import least_useful, most_dangerous
from spades.players.playbook.nil_risk import forced_over, trick_risk
from spades.players.playbook.situation import Situation, lowest_of_each_suit

_RISK_TO_OWN_BID = 0.03
_PRICE_OF_DUCKING = 0.04


def nil_is_winning(situation: Situation) -> bool:
    """Whether a rival's Nil is winning the trick, and this seat can leave it so."""
    return situation.nil_winning and bool(situation.losers)


def nil_is_within_reach(situation: Situation) -> bool:
    """Whether playing low has a fair chance of breaking a Nil. The more its own bid needs, the fairer."""
    long_shot = _RISK_TO_OWN_BID * situation.need / situation.spare if situation.short else 0
    if situation.leading:
        lowest = lowest_of_each_suit(situation.legal)
        return any(
            forced_over(situation, nil, low) > long_shot for nil in situation.rival_nils for low in lowest
        )
    return any(
        not situation.has_played(nil) and trick_risk(situation, nil) > long_shot + _PRICE_OF_DUCKING
        for nil in situation.rival_nils
    )


def attack(situation: Situation) -> Card:
    if situation.leading:
        return best_bait(situation, situation.legal)
    if situation.trick.winner in situation.rival_nils or nil_is_within_reach(situation):
        return _stay_under(situation)
    # The Nil is safe on this trick: spend a high card, and keep the low ones for the next.
    return situation.legal[-1] if situation.following else most_dangerous(situation, situation.legal)


def best_bait(situation: Situation, cards: Cards) -> Card:
    """The lead that a Nil is likeliest to have to beat."""
    return max(cards, key=lambda card: _promise(situation, card))


def _promise(situation: Situation, card: Card) -> tuple[float, int]:
    return sum(forced_over(situation, nil, card) for nil in situation.rival_nils), situation.above(card)


def _stay_under(situation: Situation) -> Card:
    losers = situation.losers
    if not losers:
        return situation.legal[0]
    if situation.following:
        keeps_a_winner = situation.short and situation.is_top(losers[-1])
        return losers[0] if keeps_a_winner and suit_of(losers[-1]) == situation.trick.suit else losers[-1]
    return least_useful(situation, losers) if situation.short else most_dangerous(situation, losers)
