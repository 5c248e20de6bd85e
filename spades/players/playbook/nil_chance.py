"""A hand's chance of taking no trick. The figures are log-odds, fitted on the Playbook's own Nils."""

from itertools import combinations_with_replacement
from math import exp

from spades.core.cards import SPADES, SUITS, Cards, by_suit, suit_of
from spades.core.packs import Pack
from spades.core.view import View
from spades.players.deduction import sure_spades

_ALL_LOW = 2.7
# What an ace would cost as a suit's lowest, second and third card. A suit's later cards are seldom forced.
_SIDE_DANGER = (3.3, 2.4, 0.95)
_SPADE_DANGER = (2.0, 2.1, 1.6)
_EACH_SPADE_PAST_THREE = 1.6
_KING_OF_SPADES = 0.8
_OWN_CARELESSNESS, _PARTNERS_CARELESSNESS, _RIVALS_CARELESSNESS = 3.5, 1.15, 0.75
_EACH_TRICK_PARTNER_BID = 0.15
_USUAL_PARTNERS_BID = 3.3
_WITHOUT_COVER = 2.2
_EACH_CARD_GIVEN_BACK = 0.6
"""Partner's low cards shelter the higher ones that the Nil keeps."""


def nil_chance(view: View) -> float:
    """Where a Nil earns a pass, it is judged by the cards that it would keep."""
    holding, pack = _kept_for_nil(view), view.rules.pack
    if sure_spades(holding, pack):
        return 0
    odds = _ALL_LOW - danger(holding, pack) - _carelessness(view)
    odds += _EACH_CARD_GIVEN_BACK * (len(view.holding) - len(holding)) - _WITHOUT_COVER * view.rules.solo
    if view.partner is not None and (partners := view.bids[view.partner]) is not None:
        odds += _EACH_TRICK_PARTNER_BID * (partners - _USUAL_PARTNERS_BID)
    return 1 / (1 + exp(-odds))


def _kept_for_nil(view: View) -> Cards:
    rules = view.rules
    if rules.passing != "nil":
        return view.holding
    return _without(view.holding, dangers(view.holding, rules.pack, rules.pass_cards))


def dangers(holding: Cards, pack: Pack, count: int) -> Cards:
    """The cards whose loss leaves the safest hand for a Nil. A sure spade trick goes before all else."""

    def left_without(cards: Cards) -> tuple[int, float, int]:
        kept = _without(holding, cards)
        return sure_spades(kept, pack), danger(kept, pack), sum(map(pack.above, cards))

    suits = by_suit(holding)
    passes = (
        tuple(card for suit in sorted({*drawn}) for card in suits[suit][-drawn.count(suit) :])
        for drawn in combinations_with_replacement(SUITS, count)
    )
    return min((cards for cards in passes if len(cards) == count), key=left_without)


def _without(holding: Cards, cards: Cards) -> Cards:
    return tuple(card for card in holding if card not in cards)


def danger(holding: Cards, pack: Pack) -> float:
    *sides, spades = by_suit(holding)
    long_spades = _EACH_SPADE_PAST_THREE * max(0, len(spades) - 3)
    king = _KING_OF_SPADES * (pack.suits[SPADES][-2] in spades)
    in_spades = _height(spades, _SPADE_DANGER, pack) + long_spades + king
    return sum(_height(cards, _SIDE_DANGER, pack) for cards in sides) + in_spades


def _height(cards: Cards, weights: tuple[float, ...], pack: Pack) -> float:
    """Cubed, because a seven is hardly worse than a two."""
    return sum(
        weight * (1 - pack.above(card) / (len(pack.suits[suit_of(card)]) - 1)) ** 3
        for card, weight in zip(cards, weights, strict=False)
    )


def _carelessness(view: View) -> float:
    seat, care = view.seat, view.care
    rivals = [care[rival] for rival in view.rules.sides.rivals(seat)]
    return (
        _OWN_CARELESSNESS * (1 - care[seat])
        + _PARTNERS_CARELESSNESS * (0 if view.partner is None else 1 - care[view.partner])
        - _RIVALS_CARELESSNESS * (1 - sum(rivals) / len(rivals))
    )
