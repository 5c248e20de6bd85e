"""What each suit is worth, by the Playbook's count. The Expert's bid has no say in it."""

from spades.core.cards import SPADES, Cards, by_suit
from spades.core.packs import Pack
from spades.players.deduction import sure_spades
from spades.players.playbook import estimate


def suit_tricks(holding: Cards, pack: Pack) -> tuple[float, ...]:
    """From clubs to spades, in tenths. A cut is a spade's trick."""
    counted = estimate(holding, pack)
    spades = max(counted.by_suit[SPADES] + counted.cuts, sure_spades(holding, pack))
    worths = zip((*counted.by_suit[:SPADES], spades), by_suit(holding), strict=True)
    return tuple(round(float(min(worth, len(cards))), 1) for worth, cards in worths)
