"""What a hand is played for: points, blended with the chance of winning the match."""

from math import sqrt

import numpy as np
from numba import njit

from spades.core.cards import HAND_SIZE
from spades.core.seats import Side
from spades.players.expert.layout import SEATS
from spades.players.expert.position import NO_BID
from spades.players.expert.stakes import NO_SIDE, chance_if, contract_of, score_if
from spades.players.odds import chance_of, hands_ahead
from spades.training.simulator import Array, Table

_MATCH_SHARE = 0.8
# A lost cause still has some reward to chase, but not so much that its noise drowns the rest.
_LEAST_SLOPE = 0.09


@njit(nogil=True)
def rewards_of(tables: Array) -> Array:
    """By finished table and seat, in points or their like."""
    rewards = np.empty((len(tables), SEATS), np.float32)
    for index in range(len(tables)):
        table = tables[index]
        sides = table.race.sides
        worths = np.array([worth_of(table, side) for side in range(sides)])
        for side in range(sides):
            margin = (sides * worths[side] - worths.sum()) / (sides - 1)
            share = _MATCH_SHARE if table.scored else 0.0
            rewards[index, side::sides] = margin + (share * (_swing(table, side) - margin) if share else 0.0)
    return rewards


@njit
def worth_of(table: Table, side: Side) -> float:
    """`SideScore.worth`, but a bag that is free costs nothing."""
    _, need, new_bags, _ = contract_of(table, side, NO_BID)
    points, _ = score_if(table, side, need <= 0, NO_BID, 0)
    limit = table.race.bag_limit
    penalties = (table.bags[side] + new_bags) // limit - (0.0 if table.bags_free else new_bags / limit)
    return float(points + penalties * table.race.bag_penalty)


@njit
def chance_after(table: Table, side: Side) -> float:
    sides, failing = table.race.sides, 0
    for each in range(sides):
        if table.boston_wins and table.won[each::sides].sum() == HAND_SIZE:
            return 1.0 if each == side else 0.0
        failing |= (contract_of(table, each, NO_BID)[1] > 0) << each
    return chance_if(table, side, failing, NO_BID, NO_SIDE)


@njit
def _swing(table: Table, side: Side) -> float:
    """The change in the chance of winning, scaled so that a small change in the score is about itself."""
    before = chance_of(side, table.race, table.scores, table.bags, table.sets, table.hands_left)
    points_a_unit = table.race.swing * sqrt(hands_ahead(table.race, table.scores, table.hands_left))
    return float(
        (chance_after(table, side) - before) * points_a_unit / max(before * (1 - before), _LEAST_SLOPE)
    )
