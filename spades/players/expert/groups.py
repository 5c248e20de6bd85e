"""The net guesses who holds each group of unseen cards, and most groups are a single card."""

from spades.core.cards import Card, card_of
from spades.players.expert.layout import GROUPS, HIGH_GROUPS, LOW_GROUPS, SLOTS
from spades.players.expert.position import Position
from spades.players.expert.ranks import highest, less_highest, size
from spades.players.expert.suits import Slots, unseen_in


def groups_of(position: Position, slots: Slots) -> list[tuple[Card, int]]:
    """Each unseen card, and the number of its group."""
    groups = [(0, 0) for _ in range(0)]  # Empty, in a way that tells Numba its type.
    for slot in range(SLOTS):
        unseen = unseen_in(position, slots[slot])
        for above in range(size(unseen)):
            card, unseen = card_of(slots[slot], highest(unseen)), less_highest(unseen)
            below = size(unseen)
            group = GROUPS - 1 - below if below < min(LOW_GROUPS, above) else min(above, HIGH_GROUPS)
            groups.append((card, slot * GROUPS + group))
    return groups
