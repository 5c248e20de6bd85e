"""What the count of tricks has settled of a hand's outcomes, and what it leaves open.

An outcome is `settled + unsettled * share`, and the net predicts only the share, from 0 to 1.
"""

from spades.core.cards import HAND_SIZE
from spades.players.expert.layout import BAGS, MAKES, NIL_SURVIVES, OUTCOMES, SEATS, TRICKS
from spades.players.expert.position import NO_BID, PASSING, Position
from spades.players.expert.stakes import contract_of


def bounds_of(position: Position) -> tuple[list[float], list[float]]:
    """What is settled and what is not, counting from the seat. Every seat is taken to be on Nil."""
    settled, unsettled = [0.0] * OUTCOMES, [0.0] * OUTCOMES
    won, sides = position.won, position.race.sides
    left = HAND_SIZE - won[0] - won[1] - won[2] - won[3]
    for step in range(SEATS):
        seat = (position.seat + step) % SEATS
        settled[TRICKS + step % sides] += won[seat]
        if not won[seat]:
            (unsettled if left else settled)[NIL_SURVIVES + step] = 1
    for step in range(sides):
        _, need, bags, _ = contract_of(position, (position.seat + step) % sides, NO_BID)
        unsettled[TRICKS + step] = left
        if position.phase < PASSING:
            unsettled[MAKES + step], unsettled[BAGS + step] = 1, left
            continue
        if need <= left:
            (unsettled if need > 0 else settled)[MAKES + step] = 1
        settled[BAGS + step] = bags
        if not position.bids_itself:
            # Where a failed Nil's tricks are only bags, a side can take bags while it is still short.
            unsettled[BAGS + step] = max(0, left - max(0, need)) if position.failed_nil_counts else left
    return settled, unsettled
