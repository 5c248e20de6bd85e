"""Dealing. A deal depends on the seed and the hand's number, and on nothing else."""

from typing import TypeAlias

from spades.core.cards import HAND_SIZE, Cards
from spades.core.chance import Chance
from spades.core.errors import SpadesError
from spades.core.packs import STANDARD_PACK, Pack
from spades.core.seats import SEATS

Deal: TypeAlias = tuple[Cards, ...]
"""Thirteen cards for each seat."""


def deal_from(seed: str, number: int, pack: Pack = STANDARD_PACK) -> Deal:
    """Daily deals come from here and must be the same in every release."""
    deck = Chance.named(seed, "deal", number).shuffled(pack.cards)
    return tuple(tuple(sorted(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE])) for seat in SEATS)


def checked_deal(deal: Deal, pack: Pack = STANDARD_PACK) -> Deal:
    """For a deal that was read from outside."""
    if [len(holding) for holding in deal] != [HAND_SIZE] * len(SEATS):
        raise SpadesError(f"a deal is four hands of {HAND_SIZE} cards")
    if {card for holding in deal for card in holding} != set(pack.cards):
        raise SpadesError("the deal holds a card twice")
    return deal
