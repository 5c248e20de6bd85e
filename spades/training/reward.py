"""What came of a hand: its outcomes, and a reward of points blended with the chance of the match."""

from math import sqrt

import numpy as np
from numba import njit

from spades.core.cards import HAND_SIZE
from spades.core.seats import Side
from spades.players.expert.layout import MAKES, NIL_SURVIVES, OUTCOMES, SEATS
from spades.players.expert.outcomes import bounds_of
from spades.players.expert.position import NO_BID
from spades.players.expert.stakes import NO_SIDE, chance_if, contract_of, is_nil, score_if
from spades.players.odds import chance_of, hands_ahead
from spades.training.simulator import Array, State

_MATCH_SHARE = 0.8
# A lost cause still has some reward to chase, but not so much that its noise drowns the rest.
_LEAST_SLOPE = 0.09


@njit(nogil=True)
def rewards_of(states: Array) -> Array:
    """By finished state and seat, in points or their like."""
    rewards = np.empty((len(states), SEATS), np.float32)
    for index in range(len(states)):
        state = states[index]
        sides = state.race.sides
        worths = np.array([worth_of(state, side) for side in range(sides)])
        for side in range(sides):
            margin = (sides * worths[side] - worths.sum()) / (sides - 1)
            share = _MATCH_SHARE if state.scored else 0.0
            rewards[index, side::sides] = margin + (share * (_swing(state, side) - margin) if share else 0.0)
    return rewards


@njit(nogil=True)
def outcomes_of(states: Array) -> Array:
    """By finished state, counting from South. It is NaN for a side with no target, or a seat with no Nil."""
    outcomes = np.empty((len(states), OUTCOMES), np.float32)
    for index, state in enumerate(states):
        state.seat = 0  # The hand is over, so it is nobody's turn.
        for at, settled in enumerate(bounds_of(state)[0]):
            outcomes[index, at] = settled
        for seat in range(SEATS):
            if not is_nil(state, state.bids[seat]):
                outcomes[index, NIL_SURVIVES + seat] = np.nan
        for side in range(state.race.sides):
            if not (state.board if state.bids_itself else contract_of(state, side, NO_BID)[0]):
                outcomes[index, MAKES + side] = np.nan
    return outcomes


@njit(nogil=True)
def shortfalls_of(states: Array) -> Array:
    """By finished state and side, how many tricks short of its target it fell; negative if it took more."""
    shortfalls = np.zeros((len(states), SEATS), np.int64)
    for index, state in enumerate(states):
        for side in range(state.race.sides):
            shortfalls[index, side] = contract_of(state, side, NO_BID)[1]
    return shortfalls


@njit
def worth_of(state: State, side: Side) -> float:
    """`SideScore.worth`, but a bag that is free costs nothing."""
    _, need, new_bags, _ = contract_of(state, side, NO_BID)
    points, _ = score_if(state, side, need <= 0, NO_BID, 0)
    limit = state.race.bag_limit
    penalties = (state.bags[side] + new_bags) // limit - (0.0 if state.bags_free else new_bags / limit)
    return float(points + penalties * state.race.bag_penalty)


@njit
def chance_after(state: State, side: Side) -> float:
    sides, failing = state.race.sides, 0
    for each in range(sides):
        if state.boston_wins and state.won[each::sides].sum() == HAND_SIZE:
            return 1.0 if each == side else 0.0
        failing |= (contract_of(state, each, NO_BID)[1] > 0) << each
    return chance_if(state, side, failing, NO_BID, NO_SIDE)


@njit
def _swing(state: State, side: Side) -> float:
    """The change in the chance of winning, scaled so that a small change in the score is about itself."""
    before = chance_of(side, state.race, state.scores, state.bags, state.sets, state.hands_left)
    points_a_unit = state.race.swing * sqrt(hands_ahead(state.race, state.scores, state.hands_left))
    return float(
        (chance_after(state, side) - before) * points_a_unit / max(before * (1 - before), _LEAST_SLOPE)
    )
