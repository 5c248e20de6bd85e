"""Lets compiled code call the plain functions that the browser runs."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from spades.core.cards import beats, card_of, rank_of, suit_of
from spades.core.seats import across_from, left_of
from spades.players import odds
from spades.players.expert import (
    amounts,
    groups,
    inputs,
    layout,
    match_inputs,
    options,
    outcomes,
    ranks,
    signs,
    stakes,
    suits,
)

_MODULES = amounts, groups, inputs, layout, match_inputs, odds, options, outcomes, ranks, signs, stakes, suits


def share_with_numba() -> None:
    for function in {
        *(across_from, beats, card_of, left_of, rank_of, suit_of),
        *(function for module in _MODULES for _, function in getmembers(module, isfunction)),
    }:
        register_jitable(error_model="numpy")(function)


# Numba lacks these two methods of an int.


@overload_method(types.Integer, "bit_length", strict=False)
def _bit_length(number: Any) -> Callable[[int], int]:  # noqa: ANN401
    return lambda number: 64 - leading_zeros(number)


@overload_method(types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Callable[[int], int]:  # noqa: ANN401
    return lambda number: _ones(number)


@intrinsic
def _ones(_: object, number: Any) -> tuple[object, Callable[..., object]]:  # noqa: ANN401
    return number(number), lambda _, builder, __, arguments: builder.ctpop(arguments[0])
