"""A hand's chance of taking no trick. The figures are log-odds, fitted on the Playbook's own Nils."""

from math import exp

from spades.core.cards import ACE, KING, SPADES, Cards, by_suit, card_of, rank_of
from spades.core.seats import left_of, partner_of, right_of
from spades.core.view import View
from spades.players.playbook.estimate import sure_spades

_ALL_LOW = 2.7
# What an ace would cost as a suit's lowest, second and third card. A suit's later cards are seldom forced.
_SIDE_DANGER = (3.3, 2.4, 0.95)
_SPADE_DANGER = (2.0, 2.1, 1.6)
_EACH_SPADE_PAST_THREE = 1.6
_KING_OF_SPADES = 0.8
_OWN_CARELESSNESS, _PARTNERS_CARELESSNESS, _RIVALS_CARELESSNESS = 3.5, 1.15, 0.75
_EACH_TRICK_PARTNER_BID = 0.15
_USUAL_PARTNERS_BID = 3.3


def nil_chance(view: View) -> float:
    if sure_spades(view.holding):
        return 0
    odds = _ALL_LOW - _danger(view.holding) - _carelessness(view)
    if (partners := view.bids[partner_of(view.seat)]) is not None:
        odds += _EACH_TRICK_PARTNER_BID * (partners - _USUAL_PARTNERS_BID)
    return 1 / (1 + exp(-odds))


def _danger(holding: Cards) -> float:
    *sides, spades = by_suit(holding)
    long_spades = _EACH_SPADE_PAST_THREE * max(0, len(spades) - 3)
    king = _KING_OF_SPADES * (card_of(SPADES, KING) in spades)
    in_spades = _height(spades, _SPADE_DANGER) + long_spades + king
    return sum(_height(cards, _SIDE_DANGER) for cards in sides) + in_spades


def _height(cards: Cards, weights: tuple[float, ...]) -> float:
    """Cubed, because a seven is hardly worse than a two."""
    return sum(
        weight * ((rank_of(card) - 2) / (ACE - 2)) ** 3 for card, weight in zip(cards, weights, strict=False)
    )


def _carelessness(view: View) -> float:
    seat, care = view.seat, view.care
    rivals = (care[left_of(seat)] + care[right_of(seat)]) / 2
    return (
        _OWN_CARELESSNESS * (1 - care[seat])
        + _PARTNERS_CARELESSNESS * (1 - care[partner_of(seat)])
        - _RIVALS_CARELESSNESS * (1 - rivals)
    )
