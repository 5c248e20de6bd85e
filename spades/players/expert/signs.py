"""What the order of a seat's cards says of each suit: its leads, its discards and its hi-lows."""

from collections.abc import MutableSequence

from spades.core.cards import SPADES, SUITS, Card, Suit, beats, suit_of
from spades.core.seats import Seat

NO_CARD = NO_SUIT = -1
SIGN_BITS = 12
(
    LED,
    LED_FIRST,
    LED_AGAIN,
    FELL,
    ROSE,
    OVERTOOK,
    DUCKED,
    DISCARDED,
    DISCARDED_FIRST,
    DISCARDED_AGAIN,
    CUT,
    WITHHELD,
) = (1 << bit for bit in range(SIGN_BITS))
"""`CUT` belongs to the suit led. `WITHHELD` belongs to spades, which the seat might have cut with."""


def cell(seat: Seat, suit: Suit) -> int:
    """The place in a list by seat and suit."""
    return seat * len(SUITS) + suit


def note_signs(
    signs: MutableSequence[int],
    latest: MutableSequence[Card],
    seat: Seat,
    card: Card,
    led: Suit,
    rivals_best: Card,
) -> None:
    """`latest` is each cell's last card that was no lead. `rivals_best` is `NO_CARD` unless one wins."""
    suit, ever = suit_of(card), 0
    here = cell(seat, suit)
    for each in range(len(SUITS)):
        ever |= signs[cell(seat, each)]
    if led == NO_SUIT:
        signs[here] |= LED_AGAIN if signs[here] & LED else LED if ever & LED else LED | LED_FIRST
        return
    if suit == led and rivals_best != NO_CARD:
        signs[here] |= OVERTOOK if beats(card, rivals_best) else DUCKED
    elif suit == SPADES and suit != led:
        signs[cell(seat, led)] |= CUT
    elif suit != led:
        first = 0 if ever & DISCARDED else DISCARDED_FIRST
        signs[here] |= DISCARDED_AGAIN if signs[here] & DISCARDED else DISCARDED | first
        if rivals_best != NO_CARD and suit_of(rivals_best) != SPADES:
            signs[cell(seat, SPADES)] |= WITHHELD
    if latest[here] != NO_CARD:
        signs[here] = signs[here] & ~(FELL | ROSE) | (FELL if card < latest[here] else ROSE)
    latest[here] = card
