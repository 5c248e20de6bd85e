"""Playing many hands out at once. Training spends most of its time here."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numba import njit

from spades.players.expert.position import FINISHED, PLAYING
from spades.training.chooser import Chooser
from spades.training.company import is_careless, strayed
from spades.training.simulator import Array, make_move
from spades.training.turns import TURN, note_turn

_STATES_AT_ONCE = 2048
_LEARNER, _IMITATOR = range(2)


class Choosers(NamedTuple):
    learner: Chooser
    imitator: Chooser


def play_out(states: Array, choosers: Choosers) -> None:
    """Finishes every state's hand, with each net making the move that it prefers."""
    for start in range(0, len(states), _STATES_AT_ONCE):
        for _ in learners_turns(states[start : start + _STATES_AT_ONCE], choosers):
            pass


class Choosing(NamedTuple):
    """A row for each state in which the learner is to choose."""

    at: Array
    """Its place among the states."""
    turns: Array
    preferences: Array
    taken: Array
    """The place of the option about to be taken."""


def learners_turns(states: Array, choosers: Choosers) -> Iterator[Choosing]:
    """Plays the hands out, pausing at the learner's choices. The caller may change `taken`."""
    live = np.arange(len(states))
    places, room = np.empty((2, len(states)), np.int64), np.zeros((2, len(states)), TURN)
    while len(live):
        counts = _until_a_choice(states, live, places, room)
        for net, chooser in enumerate(choosers):
            at, turns = places[net, : counts[net]], room[net, : counts[net]]
            if len(at):
                preferences = chooser.preferences(turns)
                taken = preferences.argmax(1)
                if net == _LEARNER:
                    yield Choosing(at.copy(), turns, preferences, taken)
                _take(states, at, turns, taken)
        live = np.concatenate([each[:count] for each, count in zip(places, counts, strict=True)])


@njit(nogil=True)
def _take(states: Array, at: Array, turns: Array, taken: Array) -> None:
    for row in range(len(at)):
        state = states[at[row]]
        make_move(state, strayed(state, np.int64(turns[row].options[taken[row], 0])))


@njit(nogil=True)
def _until_a_choice(states: Array, live: Array, places: Array, turns: Array) -> Array:
    """Makes the moves that need no net, and then notes each state's turn. Gives how many each net has."""
    counts = np.zeros(2, np.int64)
    for at in live:
        state = states[at]
        while state.phase != FINISHED:
            if is_careless(state):
                make_move(state, strayed(state, 0))
                continue
            # A careless learner bids for itself, but plays its cards as a level does.
            learns = state.learner[state.seat] and (state.care[state.seat] == 1 or state.phase != PLAYING)
            net = _LEARNER if learns else _IMITATOR
            turn = turns[net, counts[net]]
            note_turn(turn, state)
            if turn.width > 1:
                places[net, counts[net]] = at
                counts[net] += 1
                break
            make_move(state, strayed(state, np.int64(turn.options[0, 0])))
    return counts
