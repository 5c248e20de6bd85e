"""Turning the simulator's states into rows of arrays, for the net in training."""

from typing import NamedTuple

import numpy as np
from numba import njit

from spades.players.expert.groups import groups_of
from spades.players.expert.layout import HOLDINGS, OTHERS, OUTCOMES, SEATS
from spades.players.expert.outcomes import bounds_of
from spades.players.expert.position import FINISHED, MOST_PASSED, OFFERING
from spades.players.expert.stakes import is_counting
from spades.players.expert.suits import slots_of
from spades.training.simulator import Array, State, holds
from spades.training.turns import TURN, note_turn


class Decisions(NamedTuple):
    """A row for each state's next move. The first five columns are a `TURN`'s."""

    seen: Array
    width: Array
    amounts: Array
    inputs: Array
    options: Array
    phase: Array
    raises: Array
    """How many things have raised the stakes: the match score, and a blind bid."""
    counting: Array
    """Whether the move is a count."""
    bounds: Array
    """What is settled of each outcome, and what is not."""
    holders: Array
    """How many cards of each group each other seat holds."""

    @staticmethod
    def at(states: Array) -> "Decisions":
        turns, counting = np.zeros(len(states), TURN), np.zeros(len(states), bool)
        bounds = np.zeros((len(states), 2, OUTCOMES), np.float32)
        holders = np.zeros((len(states), HOLDINGS, OTHERS), np.uint8)
        _observe(states, turns, counting, bounds, holders)
        seen, width, amounts, inputs, options = (turns[name].copy() for name in Decisions._fields[:5])
        phase, raises = states["phase"].copy(), states["scored"] + states["blind"].max(1)
        return Decisions(seen, width, amounts, inputs, options, phase, raises, counting, bounds, holders)

    @staticmethod
    def joined(parts: list["Decisions"]) -> "Decisions":
        return Decisions(*map(np.concatenate, zip(*parts, strict=True)))

    def rows(self, which: Array | slice) -> "Decisions":
        return Decisions(*(column[which] for column in self))

    def choices(self, taken: Array) -> Array:
        """The move of one option in each row."""
        choices: Array = self.options[np.arange(len(taken)), taken, 0].astype(np.int64)
        return choices


@njit(nogil=True)
def _observe(states: Array, turns: Array, counting: Array, bounds: Array, holders: Array) -> None:
    for row, state in enumerate(states):
        if state.phase != FINISHED:
            note_turn(turns[row], state)
            counting[row] = is_counting(state)
            settled, unsettled = bounds_of(state)
            for outcome in range(OUTCOMES):
                bounds[row, 0, outcome], bounds[row, 1, outcome] = settled[outcome], unsettled[outcome]
            if state.phase != OFFERING:
                _note_holders(holders[row], state)


@njit
def _note_holders(holders: Array, state: State) -> None:
    """Leaves out the cards that the seat passed, since it knows where they are."""
    first = state.seat * MOST_PASSED
    for card, group in groups_of(state, slots_of(state)):
        passed = False
        for index in range(first, first + MOST_PASSED):
            passed |= state.given[index] == card
        for step in range(0 if passed else OTHERS):
            holders[group, step] += holds(state, (state.seat + 1 + step) % SEATS, card)
