"""Turning the simulator's states into rows of arrays, for the nets."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numba import njit

from spades.players.expert.amounts import amounts_of
from spades.players.expert.groups import groups_of
from spades.players.expert.inputs import inputs_of
from spades.players.expert.layout import AMOUNTS, HOLDINGS, INPUTS, OTHERS, OUTCOMES, SEATS, SLOTS, Layout, at
from spades.players.expert.options import MOST_OPTIONS, options_of
from spades.players.expert.outcomes import bounds_of
from spades.players.expert.position import BIDDING, FINISHED, MOST_PASSED, NO_BID, OFFERING, PLAYED, UNSEEN
from spades.players.expert.stakes import is_counting
from spades.players.expert.suits import LONGEST_SUIT, Slots, falling, is_live, slots_of
from spades.training.simulator import Array, State

# What only the critic sees, by other seat:
_secrets = Layout(INPUTS)
_HOLDS = _secrets.block(OTHERS * SLOTS, LONGEST_SUIT - 1)
_LENGTH = _secrets.block(OTHERS * SLOTS, 6)
_LOWEST = _secrets.block(OTHERS * SLOTS, 3)
_SECRET_BID = _secrets.block(OTHERS, 8)
_IMITATOR = _secrets.block(OTHERS, 1, -1)  # by its bias
CRITIC_INPUTS = _secrets.size

_MOST_INPUTS, _OPTION_SIZE = 320, 5


class Decisions(NamedTuple):
    """A row for each state's next move."""

    inputs: Array
    """Those that are on: first the seat's own, then the critic's."""
    seen: Array
    """How many of `inputs` are the seat's own."""
    known: Array
    """How many the critic has."""
    options: Array
    width: Array
    """How many options. A row with only one has no inputs."""
    phase: Array
    counting: Array
    """Whether the move is a count."""
    amounts: Array
    # Only for the net in training:
    bounds: Array
    """What is settled of each outcome, and what is not."""
    holders: Array
    """How many cards of each group each other seat holds."""

    @staticmethod
    def empty(rows: int) -> "Decisions":
        return Decisions(
            inputs=np.empty((rows, _MOST_INPUTS), np.uint16),
            seen=np.zeros(rows, np.int64),
            known=np.zeros(rows, np.int64),
            options=np.zeros((rows, MOST_OPTIONS, _OPTION_SIZE), np.uint8),
            width=np.zeros(rows, np.int64),
            phase=np.zeros(rows, np.int64),
            counting=np.zeros(rows, bool),
            amounts=np.zeros((rows, AMOUNTS), np.float32),
            bounds=np.zeros((rows, 2, OUTCOMES), np.float32),
            holders=np.zeros((rows, HOLDINGS, OTHERS), np.uint8),
        )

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
def observe(states: Array, decisions: Decisions) -> None:
    """Fills in a row for each state."""
    for row in range(len(states)):
        state = states[row]
        decisions.width[row], decisions.phase[row] = 0, state.phase
        if state.phase == FINISHED:
            continue
        slots = slots_of(state)
        options = options_of(state, slots)
        decisions.width[row], decisions.counting[row] = len(options), is_counting(state)
        for place in range(len(options)):
            for part in range(_OPTION_SIZE):
                decisions.options[row, place, part] = options[place][part]
        if len(options) > 1:
            _note_inputs(decisions, row, state, slots)


@njit
def _note_inputs(decisions: Decisions, row: int, state: State, slots: Slots) -> None:
    on = inputs_of(state, slots)
    decisions.seen[row] = len(on)
    _copy(amounts_of(state), decisions.amounts[row])
    if state.learner[state.seat]:
        _add_secrets(on, state, slots)
        _note_holders(decisions.holders[row], state, slots)
        settled, unsettled = bounds_of(state)
        _copy(settled, decisions.bounds[row, 0])
        _copy(unsettled, decisions.bounds[row, 1])
    decisions.known[row] = len(on)
    _copy(on, decisions.inputs[row])


@njit
def _copy(values: Sequence[float], into: Array) -> None:
    for place in range(len(values)):
        into[place] = values[place]


@njit
def _add_secrets(on: list[int], state: State, slots: Slots) -> None:
    for step in range(OTHERS):
        other = (state.seat + 1 + step) % SEATS
        if not state.learner[other]:
            on.append(at(_IMITATOR, step, state.bias[other]))
        if state.phase == BIDDING and state.bids[other] != NO_BID:
            on.append(at(_SECRET_BID, step, state.bids[other]))
        for slot in range(0 if state.phase == OFFERING else SLOTS):
            row, above, length, below = step * SLOTS + slot, 0, 0, 0
            for card in falling(slots[slot]):
                below += state.place[card] < PLAYED
                if state.place[card] == other:
                    on.append(at(_HOLDS, row, above))
                    length, below = length + 1, 0
                above += is_live(state, card)
            on.append(at(_LENGTH, row, length))
            if length:
                on.append(at(_LOWEST, row, below))


@njit
def _note_holders(holders: Array, state: State, slots: Slots) -> None:
    """Leaves out the cards that the seat passed, since it knows where they are."""
    holders[:] = 0
    first = state.seat * MOST_PASSED
    for card, group in groups_of(state, slots):
        known = state.phase == OFFERING or state.place[card] == UNSEEN
        for index in range(first, first + MOST_PASSED):
            known |= state.given[index] == card
        if not known:
            holders[group, (state.place[card] - state.seat - 1) % SEATS] += 1
