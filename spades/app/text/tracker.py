"""The lines of the card tracker."""

from collections.abc import Sequence

from spades.app.text.english import listing
from spades.core.cards import SUIT_WORDS
from spades.core.seats import SEAT_NAMES, Seat


def out_of(seat: Seat, suits: Sequence[int]) -> str:
    return f"{SEAT_NAMES[seat]} is out of {listing([SUIT_WORDS[suit] for suit in suits])}."
