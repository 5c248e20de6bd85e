"""Turning the tables' positions into rows of arrays, for the nets."""

from typing import NamedTuple

import numpy as np
from numba import njit

from spades.core.cards import KING, SPADES
from spades.players.expert.inputs import INPUTS, inputs_of
from spades.players.expert.options import MOST_OPTIONS, options_of, playable_suits
from spades.players.expert.position import NO_BID, PLAYED
from spades.players.expert.suits import Slots, is_live, slots_of
from spades.training.simulator import Array, Table

# What only the critic sees, by other seat:
_HOLDS = INPUTS
_LENGTH = _HOLDS + 3 * 52
_LOWEST = _LENGTH + 12 * 7
_SECRET_BID = _LOWEST + 12 * 4
_IMITATOR = _SECRET_BID + 3 * 9
CRITIC_INPUTS = _IMITATOR + 3
_MOST_INPUTS = 192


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

    @staticmethod
    def empty(rows: int) -> "Decisions":
        seen, known, count = np.zeros((3, rows), np.int64)
        inputs, options = (
            np.empty((rows, _MOST_INPUTS), np.uint16),
            np.zeros((rows, MOST_OPTIONS, 4), np.uint8),
        )
        return Decisions(inputs, seen, known, options, count)

    def rows(self, which: Array | slice) -> "Decisions":
        return Decisions(*(column[which] for column in self))


@njit
def observe(tables: Array, decisions: Decisions) -> None:
    """Fills in a row for each table."""
    inputs, seen, known, rows, count = decisions
    for index in range(len(tables)):
        table = tables[index]
        slots = slots_of(table)
        options = options_of(table, slots)
        count[index] = len(options)
        for place in range(len(options)):
            for part in range(4):
                rows[index, place, part] = options[place][part]
        if len(options) > 1:
            on = inputs_of(table, slots)
            seen[index] = len(on)
            if table.learner[table.seat]:
                _add_secrets(on, table, slots)
            known[index] = len(on)
            for place in range(len(on)):
                inputs[index, place] = on[place]


@njit
def _add_secrets(on: list[int], table: Table, slots: Slots) -> None:
    for step in range(3):
        other = (table.seat + 1 + step) % 4
        if not table.learner[other]:
            on.append(_IMITATOR + step)
        if table.bidding and table.bids[other] != NO_BID:
            on.append(_SECRET_BID + step * 9 + min(table.bids[other], 8))
        for slot in range(4):
            row, above, length, below = step * 4 + slot, 0, 0, 0
            for card in range(slots[slot] * 13 + 12, slots[slot] * 13 - 1, -1):
                below += table.place[card] < PLAYED
                if table.place[card] == other:
                    on.append(_HOLDS + row * 13 + above)
                    length, below = length + 1, 0
                above += is_live(table, card)
            on.append(_LENGTH + row * 7 + min(length, 6))
            if length:
                on.append(_LOWEST + row * 4 + min(below, 3))


@njit
def blunder(tables: Array, choices: Array, draws: Array) -> None:
    """Replaces a choice with the careless move as often as its seat's care says, given two draws a table."""
    for index in range(len(tables)):
        table = tables[index]
        if draws[index, 0] < table.care[table.seat]:
            continue
        held = [card for card in range(52) if table.place[card] == table.seat]
        if table.bidding:
            honours = len([card for card in held if card % 13 + 2 >= KING])
            spades = len([card for card in held if card // 13 == SPADES])
            choices[index] = min(max(honours + max(0, spades - 3) + int(draws[index, 1] * 3) - 1, 1), 13)
        else:
            suits = playable_suits(table)
            legal = [card for card in held if suits >> card // 13 & 1]
            choices[index] = legal[int(draws[index, 1] * len(legal))]
