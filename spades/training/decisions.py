"""Turning the tables' positions into rows of arrays, for the nets."""

from typing import NamedTuple

import numpy as np
from numba import njit

from spades.players.expert.inputs import inputs_of
from spades.players.expert.layout import INPUTS, OTHERS, SEATS, SLOTS, Layout, at
from spades.players.expert.options import MOST_OPTIONS, options_of
from spades.players.expert.position import BIDDING, FINISHED, NO_BID, OFFERING, PLAYED, PLAYING
from spades.players.expert.suits import LONGEST_SUIT, Slots, falling, is_live, slots_of
from spades.training.simulator import Array, Table

# What only the critic sees, by other seat:
_secrets = Layout(INPUTS)
_HOLDS = _secrets.block(OTHERS * SLOTS, LONGEST_SUIT - 1)
_LENGTH = _secrets.block(OTHERS * SLOTS, 6)
_LOWEST = _secrets.block(OTHERS * SLOTS, 3)
_SECRET_BID = _secrets.block(OTHERS, 8)
_IMITATOR = _secrets.block(OTHERS, 1, -1)  # by its bias
CRITIC_INPUTS = _secrets.size

GUESSES_A_SUIT = 2
GUESSES = SLOTS * GUESSES_A_SUIT
NO_GUESS = -1
_MOST_INPUTS, _OPTION_SIZE = 320, 5


class Decisions(NamedTuple):
    """A row for each table's next move."""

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
    holders: Array
    """For the side task: which other seat holds each of the top unseen cards of each suit."""

    @staticmethod
    def empty(rows: int) -> "Decisions":
        seen, known, width, phase = np.zeros((4, rows), np.int64)
        inputs = np.empty((rows, _MOST_INPUTS), np.uint16)
        options = np.zeros((rows, MOST_OPTIONS, _OPTION_SIZE), np.uint8)
        return Decisions(inputs, seen, known, options, width, phase, np.zeros((rows, GUESSES), np.int64))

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
def observe(tables: Array, decisions: Decisions) -> None:
    """Fills in a row for each table."""
    inputs, seen, known, rows, width, phase, holders = decisions
    for index in range(len(tables)):
        table = tables[index]
        width[index], phase[index], holders[index] = 0, table.phase, NO_GUESS
        if table.phase == FINISHED:
            continue
        slots = slots_of(table)
        options = options_of(table, slots)
        width[index] = len(options)
        for place in range(len(options)):
            for part in range(_OPTION_SIZE):
                rows[index, place, part] = options[place][part]
        if len(options) > 1:
            on = inputs_of(table, slots)
            seen[index] = len(on)
            if table.learner[table.seat]:
                _add_secrets(on, table, slots)
                _note_holders(holders[index], table, slots)
            known[index] = len(on)
            for place in range(len(on)):
                inputs[index, place] = on[place]


@njit
def _add_secrets(on: list[int], table: Table, slots: Slots) -> None:
    for step in range(OTHERS):
        other = (table.seat + 1 + step) % SEATS
        if not table.learner[other]:
            on.append(at(_IMITATOR, step, table.bias[other]))
        if table.phase == BIDDING and table.bids[other] != NO_BID:
            on.append(at(_SECRET_BID, step, table.bids[other]))
        for slot in range(0 if table.phase == OFFERING else SLOTS):
            row, above, length, below = step * SLOTS + slot, 0, 0, 0
            for card in falling(slots[slot]):
                below += table.place[card] < PLAYED
                if table.place[card] == other:
                    on.append(at(_HOLDS, row, above))
                    length, below = length + 1, 0
                above += is_live(table, card)
            on.append(at(_LENGTH, row, length))
            if length:
                on.append(at(_LOWEST, row, below))


@njit
def _note_holders(holders: Array, table: Table, slots: Slots) -> None:
    for slot in range(SLOTS if table.phase == PLAYING else 0):
        found = 0
        for card in falling(slots[slot]):
            if found < GUESSES_A_SUIT and table.place[card] < PLAYED and table.place[card] != table.seat:
                holders[slot * GUESSES_A_SUIT + found] = (table.place[card] - table.seat - 1) % SEATS
                found += 1
