"""The rules again, compiled, over an array of tables. A test holds them equal to the real ones."""

from inspect import getmembers, isfunction
from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from spades.core.cards import beats, suit_of
from spades.players.expert import inputs, options, suits
from spades.players.expert.inputs import contract_of, points_if
from spades.players.expert.position import NO_CARD, NO_SUIT, PLAYED, Position

Array: TypeAlias = NDArray[Any]
Table: TypeAlias = Any
"""A record with a `Position`'s fields, in which `place` and `bids` hide nothing."""

MOVES = 4 + 52

_LENGTHS = {"place": 52, "bids": 4, "won": 4, "voids": 4, "leads": 4, "to_win": 2, "to_lose": 2, "bags": 2}
TABLE = np.dtype(
    [
        *((field, np.int64, _LENGTHS.get(field, ())) for field in Position._fields if field != "care"),
        ("care", np.float64, 4),
        ("learner", np.int64, 4),  # by seat, whether the net in training sits there
    ]
)

# Lets compiled code call the plain functions that the browser runs.
for _function in {
    beats,
    suit_of,
    *(function for module in (inputs, options, suits) for _, function in getmembers(module, isfunction)),
}:
    register_jitable(_function)


@njit
def advance(tables: Array, choices: Array) -> None:
    """Makes one legal move at every table."""
    for index in range(len(tables)):
        table = tables[index]
        if table.bidding:
            table.bids[table.seat] = choices[index]
            table.seat = (table.seat + 1) % 4
            table.bidding = table.seat != table.leader
        else:
            _play(table, choices[index])


@njit
def _play(table: Table, card: int) -> None:
    seat = table.seat
    table.place[card] = PLAYED + seat
    if table.led == NO_SUIT:
        table.led = suit_of(card)
        table.leads[seat] |= 1 << table.led
    elif suit_of(card) != table.led:
        table.voids[seat] |= 1 << table.led
    if table.best == NO_CARD or beats(card, table.best):
        table.best, table.winner = card, seat
    table.seat = (seat + 1) % 4
    if table.seat == table.leader:
        table.won[table.winner] += 1
        table.seat = table.leader = table.winner
        table.best, table.led = NO_CARD, NO_SUIT


@njit
def score(table: Table, team: int) -> tuple[int, int, float]:
    """For a finished hand: a team's points, the bags that it carries on, and `SideScore.worth`."""
    _, need, new_bags, _ = contract_of(table, team)
    points = points_if(table, team, need <= 0)
    penalties, bags = divmod(table.bags[team] + new_bags, table.bag_limit)
    worth = points + (penalties - new_bags / table.bag_limit) * table.bag_penalty
    return points, bags if table.bag_penalty else 0, worth
