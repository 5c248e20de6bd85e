"""The rules again, compiled, over an array of tables. A test holds them equal to the real ones."""

from inspect import getmembers, isfunction
from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from spades.core.cards import CLUBS, HAND_SIZE, SPADES, Card, beats, card_of, suit_of
from spades.core.moves import GO_BLIND, NIL
from spades.core.rules import BLIND_SIX, CARDS_PASSED
from spades.core.seats import across_from, left_of
from spades.players import odds
from spades.players.expert import inputs, layout, match_inputs, options, signs, stakes, suits
from spades.players.expert.layout import SEATS
from spades.players.expert.position import (
    BIDDING,
    FINISHED,
    NIL_PASS,
    NO_BID,
    NO_PASS,
    OFFERING,
    PASSING,
    PLACES,
    PLAYED,
    PLAYING,
    UNSEEN,
    Position,
)
from spades.players.expert.signs import NO_CARD, NO_SUIT, note_signs

Array: TypeAlias = NDArray[Any]
Table: TypeAlias = Any
"""A record with a `Position`'s fields, in which `place`, `bids` and `given` hide nothing."""

MOST_MOVES = SEATS * (2 + CARDS_PASSED + HAND_SIZE)
_BY_SEAT = ("bids", "blind", "won", "voids", "scores", "bags", "sets")
_TYPES = {
    "place": (np.int8, PLACES),
    "given": (np.int64, SEATS * CARDS_PASSED),
    "signs": (np.int64, SEATS * SEATS),
    "care": (np.float64, SEATS),
    "race": ([*odds.Race.__annotations__.items()],),
    **dict.fromkeys(_BY_SEAT, (np.int64, SEATS)),
}
TABLE = np.dtype(
    [
        *((field, *_TYPES.get(field, (np.int64,))) for field in Position._fields),
        ("start", np.int64),  # its place among the real starts that the tables were set from
        ("latest", np.int64, SEATS * SEATS),  # for `note_signs`
        # By seat:
        ("offered", np.int64, SEATS),  # whether it may go blind
        ("learner", np.int64, SEATS),  # whether the net in training sits there
        ("curiosity", np.float64, SEATS),  # the share of its bids that explore, if more than usual
        ("bias", np.int64, SEATS),  # the tricks that a stranger adds to its bid
        ("shy", np.int64, SEATS),  # whether it is a stranger who won't risk Nil
    ]
)
_SIDE_SUIT_BITS = (1 << SPADES) - 1

# Lets compiled code call the plain functions that the browser runs.
for _function in {
    *(across_from, beats, card_of, left_of, suit_of),
    *(
        function
        for module in (inputs, layout, match_inputs, odds, options, signs, stakes, suits)
        for _, function in getmembers(module, isfunction)
    ),
}:
    register_jitable(_function)


@njit(nogil=True)
def advance(tables: Array, choices: Array) -> None:
    """Makes one legal move at every table whose hand is not over."""
    for index in range(len(tables)):
        table, choice = tables[index], choices[index]
        if table.phase == PLAYING:
            _play(table, choice)
        elif table.phase == OFFERING:
            _answer_offer(table, choice)
        elif table.phase == BIDDING:
            table.bids[table.seat] = choice
            _move_on(table)
        elif table.phase == PASSING:
            _give(table, choice)
            _move_on(table)


@njit
def _answer_offer(table: Table, choice: int) -> None:
    for seat in range(table.seat % table.race.sides, SEATS if choice == GO_BLIND else 0, table.race.sides):
        table.offered[seat] = False
        if table.blind_six or seat == table.seat:
            table.blind[seat], table.bids[seat] = True, BLIND_SIX // 2 if table.blind_six else NIL
    table.offered[table.seat] = False
    for step in range(SEATS):
        table.seat = (table.leader + step) % SEATS
        if table.offered[table.seat]:
            return
    _move_on(table)


@njit
def _give(table: Table, card: Card) -> None:
    first = table.seat * CARDS_PASSED
    if table.given[first] == NO_CARD:
        table.given[first], table.place[card] = card, UNSEEN
    else:
        table.given[first + 1] = card
        table.place[card] = table.place[table.given[first]] = across_from(table.seat)


@njit
def _move_on(table: Table) -> None:
    for step in range(0 if table.bids_itself else SEATS):
        table.phase, table.seat = BIDDING, (table.leader + step) % SEATS
        if table.bids[table.seat] == NO_BID:
            return
    for step in range(0 if table.pass_kind == NO_PASS else SEATS):
        seat = (table.leader + step) % SEATS
        if table.bids[seat] == NIL and (table.blind[seat] or table.pass_kind == NIL_PASS):
            for giver in (seat, across_from(seat)):
                if table.given[giver * CARDS_PASSED + 1] == NO_CARD:
                    table.phase, table.seat = PASSING, giver
                    return
    table.phase, table.seat = PLAYING, table.leader


@njit
def _play(table: Table, card: Card) -> None:
    seat, suit, sides = table.seat, suit_of(card), table.race.sides
    rivals_best = NO_CARD if table.winner % sides == seat % sides else table.best
    note_signs(table.signs, table.latest, seat, card, table.led, rivals_best)
    table.place[card] = PLAYED + seat
    table.spades_may_lead |= suit == SPADES
    if table.led == NO_SUIT:
        table.led = suit
    due = CLUBS if table.low_clubs_due else table.led
    if suit != due:
        table.voids[seat] |= _SIDE_SUIT_BITS if table.low_clubs_due and suit == SPADES else 1 << due
    if table.best == NO_CARD or beats(card, table.best):
        table.best, table.winner = card, seat
    table.seat = left_of(seat)
    if table.seat == table.leader:
        table.won[table.winner] += 1
        table.seat = table.leader = table.winner
        table.best, table.led, table.low_clubs_due = NO_CARD, NO_SUIT, False
        if table.won[0] + table.won[1] + table.won[2] + table.won[3] == HAND_SIZE:
            table.phase = FINISHED
