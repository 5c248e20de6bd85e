"""What a net is shown at a turn, as a record that compiled code fills in."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit, types
from numba.extending import overload_method

from spades.players.expert.amounts import amounts_of
from spades.players.expert.inputs import add_inputs
from spades.players.expert.layout import AMOUNTS
from spades.players.expert.options import MOST_OPTIONS, Option, add_options
from spades.players.expert.suits import slots_of
from spades.training.simulator import State

_MOST_INPUTS, _OPTION_SIZE = 224, 5

TURN = np.dtype(
    [
        ("seen", np.int64),  # how many of `inputs` there are
        ("width", np.int64),  # how many of `options`
        ("amounts", np.float32, AMOUNTS),
        ("inputs", np.uint16, _MOST_INPUTS),  # those that are on
        ("options", np.uint8, (MOST_OPTIONS, _OPTION_SIZE)),
    ],
    align=True,
)


@njit
def note_turn(turn: Any, state: State) -> None:  # noqa: ANN401
    """A turn with only one option gets no inputs."""
    slots = slots_of(state)
    turn.seen = turn.width = 0
    add_options(turn, state, slots)
    if turn.width > 1:
        add_inputs(turn, state, slots)
        for place, amount in enumerate(amounts_of(state)):
            turn.amounts[place] = amount


@overload_method(types.Record, "append", strict=False)
def _append(turn: Any, entry: Any) -> Callable[..., None]:  # noqa: ANN401
    """A turn stands in for the lists of inputs and of options, which would take longer than the net does."""

    def add_input(turn: Any, entry: int) -> None:  # noqa: ANN401
        turn.inputs[turn.seen] = entry
        turn.seen += 1

    def add_option(turn: Any, entry: Option) -> None:  # noqa: ANN401
        for part in range(_OPTION_SIZE):
            turn.options[turn.width, part] = entry[part]
        turn.width += 1

    return add_input if isinstance(entry, types.Integer) else add_option
