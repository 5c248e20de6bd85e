"""What a hand is played for: points, blended with the chance of winning the match."""

import math

import numpy as np
from numba import njit

from spades.training.simulator import Array, Table, score

_MATCH_SHARE = 0.75
# A hand between good players, roughly:
_PACE = 62.0
_SPREAD = 85.0
_BAGS, _BAGS_SPREAD = 1.4, 1.4
# A lost cause still has some reward to chase, but not so much that its noise drowns the rest.
_LEAST_DENSITY = 0.15


@njit
def rewards_of(tables: Array) -> Array:
    """For team 0, in points or their like. Team 1's are the opposite."""
    rewards = np.empty(len(tables), np.float32)
    for index in range(len(tables)):
        rewards[index] = _reward(tables[index])
    return rewards


@njit
def _reward(table: Table) -> float:
    ours, our_bags, our_worth = score(table, 0)
    theirs, their_bags, their_worth = score(table, 1)
    if not table.scored:
        return float(our_worth - their_worth)
    before, spread = _prospect(table, table.to_win[0], table.to_win[1], table.bags[0], table.bags[1])
    our_gap, their_gap = table.to_win[0] - ours, table.to_win[1] - theirs
    if min(our_gap, their_gap, table.to_lose[0] + ours, table.to_lose[1] + theirs) <= 0:
        chance = 0.5 + 0.5 * np.sign(their_gap - our_gap)
    else:
        chance = _normal(_prospect(table, our_gap, their_gap, our_bags, their_bags)[0])
    # Scaled so that a small swing in the score is worth about as many points as it is.
    density = max(math.exp(-before * before / 2) / math.sqrt(2 * math.pi), _LEAST_DENSITY)
    swing = (chance - _normal(before)) * spread / density
    return float(_MATCH_SHARE * swing + (1 - _MATCH_SHARE) * (our_worth - their_worth))


@njit
def _prospect(table: Table, our_gap: int, their_gap: int, ours: int, theirs: int) -> tuple[float, float]:
    """Team 0's lead, net of the bag penalties to come, in spreads of the hands left; and that spread."""
    hands = max(1.0, 0.6 + min(our_gap, their_gap) / _PACE)
    lead = their_gap - our_gap - _penalties(table, ours, hands) + _penalties(table, theirs, hands)
    spread = _SPREAD * math.sqrt(hands)
    return lead / spread, spread


@njit
def _penalties(table: Table, bags: int, hands: float) -> float:
    # Wider than the bags' own spread, since the number of hands is itself a guess.
    spread = _BAGS_SPREAD * math.sqrt(hands) + 0.2 * (hands - 1)
    expected = 0.0
    for count in range(1, 10):
        expected += _normal((bags + _BAGS * hands + 0.5 - count * table.bag_limit) / spread)
    return float(expected * table.bag_penalty)


@njit
def _normal(deviations: float) -> float:
    return 0.5 + 0.5 * math.erf(deviations / math.sqrt(2))
