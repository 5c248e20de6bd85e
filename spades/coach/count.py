"""What a holding is worth, by the Playbook's count. The Expert's bid has no say in it."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.coach.words import cards_named, listed, one_of
from spades.core.cards import (
    ACE,
    SIDE_SUITS,
    SPADES,
    Card,
    Cards,
    Suit,
    by_suit,
    in_suit,
    rank_of,
    suit_of,
    without,
)
from spades.core.packs import Pack
from spades.players.deduction import sure_spades
from spades.players.playbook import estimate

LIKELY, _POSSIBLE = 0.45, 0.1
"""What a source must be worth to be counted as a trick, and to be mentioned at all."""
_CERTAIN, _A_LONG_SPADE, _A_CUT, _A_VOID = 1.5, 0.52, 0.5, 0.55
_SURER = 0.2
"""A long spade is worth so much more for each further one behind it."""
_DOUBLETON, _HONOURS = 2, 5
_TOUCHING = 0.15
"""An ace or king with its neighbour is counted before one that stands alone."""
_SIDE_ACES = {2: "two side aces", 3: "three side aces"}


def suit_tricks(holding: Cards, pack: Pack) -> tuple[float, ...]:
    """From clubs to spades, in tenths. A cut is a spade's trick."""
    counted = estimate(holding, pack)
    spades = max(counted.by_suit[SPADES] + counted.cuts, sure_spades(holding, pack))
    worths = zip((*counted.by_suit[:SPADES], spades), by_suit(holding), strict=True)
    return tuple(round(float(min(worth, len(cards))), 1) for worth, cards in worths)


class Source(NamedTuple):
    """One trick that a holding may bring."""

    worth: float
    """Roughly, its chance."""
    card: Card | None = None
    """A high card. Without one, it is a long spade or a cut."""
    cut: Suit | None = None


def sources_of_tricks(holding: Cards, pack: Pack) -> list[Source]:
    """The likeliest first. No spade is counted twice."""
    counted, spades = estimate(holding, pack), in_suit(holding, SPADES)
    sure = spades[len(spades) - sure_spades(holding, pack) :]
    honours = [Source(_CERTAIN if card in sure else _worth_of(card, holding, pack), card) for card in holding]
    spare = [it.card for it in honours if it.card in spades and it.worth < LIKELY]
    extra = len(spades) - len(pack.suits[SPADES]) // 4
    long_spades = [Source(_A_LONG_SPADE + behind * _SURER) for behind in range(extra)]
    by_length = sorted(SIDE_SUITS, key=lambda suit: len(in_suit(holding, suit)))
    short_suits = [suit for suit in by_length if len(in_suit(holding, suit)) <= _DOUBLETON]
    cuts = [
        Source(min(counted.cuts - place * _A_CUT, _A_CUT if in_suit(holding, it) else _A_VOID), cut=it)
        for place, it in enumerate(short_suits)
    ]
    by_small_spades = sorted(long_spades + cuts, key=lambda it: -it.worth)[: len(spare)]
    spent = spare[: len(by_small_spades)]
    found = [it for it in honours if it.card not in spent] + by_small_spades
    return sorted((it for it in found if it.worth >= _POSSIBLE), key=lambda it: (-it.worth, -(it.card or 0)))


def sources_named(sources: Sequence[Source]) -> str:
    """As in "the ace and king of spades, a long spade and a club cut"."""
    long_spades = sum(it.card is None and it.cut is None for it in sources)
    cards = [it.card for it in sources if it.card is not None]
    aces = [card for card in cards if rank_of(card) == ACE and suit_of(card) != SPADES]
    if len(aces) > 1:
        names = [_SIDE_ACES[len(aces)], *cards_named([card for card in cards if card not in aces])]
    else:
        names = cards_named(cards)
    names += ["a long spade" if long_spades == 1 else f"{long_spades} long spades"] * bool(long_spades)
    return listed(names + [f"a {one_of(it.cut)} cut" for it in sources if it.cut is not None])


def _worth_of(card: Card, holding: Cards, pack: Pack) -> float:
    """What the count would lose if this were the lowest card of its suit."""
    suit = suit_of(card)
    if pack.above(card) >= _HONOURS:
        return 0
    lowered = tuple(sorted((*without(holding, card), pack.suits[suit][0])))
    worth = estimate(holding, pack).by_suit[suit] - estimate(lowered, pack).by_suit[suit]
    touching = pack.above(card) <= 1 and (card + 1 in holding or card - 1 in holding)
    return worth + _TOUCHING * touching
