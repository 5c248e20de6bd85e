"""A move: a bid or a card, with the reason that its player gave."""

from typing import NamedTuple, TypeAlias

from spades.core.cards import HAND_SIZE, Card
from spades.core.errors import MalformedMoveError

Bid: TypeAlias = int
Bids: TypeAlias = tuple[Bid | None, ...]
"""By seat. None is a bid not yet made, or not yet shown."""

NIL: Bid = 0
BIDS = tuple(range(HAND_SIZE + 1))


class Move(NamedTuple):
    """The first four moves of a hand are bids and the rest are cards."""

    choice: Bid | Card
    why: str | None = None
    """The reason's fixed id. A person's move and a careless one have none."""
    say: str | None = None
    """The shout. It is for the moment alone, and is never stored."""


def parse_bid(value: object) -> Bid:
    if type(value) is not int or value not in BIDS:
        raise MalformedMoveError(f"{value!r:.40} is not a bid: bid 0 for Nil, or 1 to {HAND_SIZE}")
    return value


def bid_word(bid: Bid) -> str:
    return "Nil" if bid == NIL else str(bid)
