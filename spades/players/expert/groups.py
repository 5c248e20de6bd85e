"""The net guesses who holds each group of unseen cards, and most groups are a single card."""

from spades.core.cards import Card
from spades.players.expert.layout import GROUPS, HIGH_GROUPS, LOW_GROUPS, SLOTS
from spades.players.expert.position import PLAYED, Position
from spades.players.expert.suits import Slots, falling


def groups_of(position: Position, slots: Slots) -> list[tuple[Card, int]]:
    """Each unseen card, and the number of its group."""
    groups = [(0, 0) for _ in range(0)]  # Empty, in a way that tells Numba its type.
    for slot in range(SLOTS):
        above = below = 0
        for card in falling(slots[slot]):
            below += _is_unseen(position, card)
        for card in falling(slots[slot]):
            if _is_unseen(position, card):
                below -= 1
                low = below < LOW_GROUPS and below < above
                groups.append(
                    (card, slot * GROUPS + (GROUPS - 1 - below if low else min(above, HIGH_GROUPS)))
                )
                above += 1
    return groups


def _is_unseen(position: Position, card: Card) -> bool:
    return position.place[card] < PLAYED and position.place[card] != position.seat
