"""The rules again, compiled, for many hands at once. A test holds them equal to the real ones."""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from spades.core.cards import CLUBS, HAND_SIZE, SPADES, Card, beats, rank_of, suit_of
from spades.core.moves import GO_BLIND, LOOK, NIL
from spades.core.rules import BLIND_SIX
from spades.core.seats import NORTH, Seat, across_from, left_of
from spades.players import odds
from spades.players.expert.inputs import left_to_pass
from spades.players.expert.layout import SEATS
from spades.players.expert.options import share_of
from spades.players.expert.position import (
    BIDDING,
    FINISHED,
    MOST_PASSED,
    NIL_PASS,
    NO_BID,
    NO_PASS,
    OFFERING,
    PASSING,
    PLAYING,
    SIX,
    Position,
)
from spades.players.expert.signs import NO_CARD, NO_SUIT, cell, note_signs
from spades.training.compiling import share_with_numba

Array: TypeAlias = NDArray[Any]
State: TypeAlias = Any
"""A record with a `Position`'s fields, in which `held`, `bids` and `given` hide nothing."""

MOST_MOVES = SEATS * (2 + MOST_PASSED + HAND_SIZE)
_BY_SEAT = ("bids", "blind", "won", "voids", "scores", "bags", "sets")
_TYPES = {
    "unplayed": (np.int64, SEATS),
    **dict.fromkeys(("held", "played", "signs"), (np.int64, SEATS * SEATS)),
    "given": (np.int64, SEATS * MOST_PASSED),
    "care": (np.float64, SEATS),
    "race": ([*odds.Race.__annotations__.items()],),
    **dict.fromkeys(_BY_SEAT, (np.int64, SEATS)),
}
STATE = np.dtype(
    [
        *((field, *_TYPES.get(field, (np.int64,))) for field in Position._fields),
        ("start", np.int64),  # its place among the real starts that the states were set from
        ("latest", np.int64, SEATS * SEATS),  # for `note_signs`
        ("moves", np.int64),  # made so far
        ("luck", np.float32, (MOST_MOVES, 2)),  # by move, for careless seats: a copy of a state has the same
        # By seat:
        ("offered", np.int64, SEATS),  # whether it may go blind
        ("learner", np.int64, SEATS),  # whether the net in training sits there
        ("curiosity", np.float64, SEATS),  # how many more of its bids than usual are tried out
        ("bias", np.int64, SEATS),  # the tricks that a stranger adds to its bid
        ("shy", np.int64, SEATS),  # whether it is a stranger who won't risk Nil
    ]
)
_SIDE_SUIT_BITS = (1 << SPADES) - 1

share_with_numba()


@register_jitable
def holds(state: State, seat: Seat, card: Card) -> bool:
    return bool(state["held"][cell(seat, suit_of(card))] >> rank_of(card) & 1)


@njit(nogil=True)
def advance(states: Array, choices: Array) -> None:
    """Makes one legal move in every state whose hand is not over."""
    for index in range(len(states)):
        make_move(states[index], choices[index])


@njit
def make_move(state: State, choice: int) -> None:
    state.moves += state.phase != FINISHED
    if state.phase == PLAYING:
        _play(state, choice)
    elif state.phase == OFFERING:
        _answer_offer(state, choice)
    elif state.phase == BIDDING:
        state.bids[state.seat] = share_of(state, choice)
        _move_on(state)
    elif state.phase == PASSING:
        _give(state, choice)
        _move_on(state)


@njit
def _answer_offer(state: State, choice: int) -> None:
    if choice != LOOK:
        _go_blind(state, BLIND_SIX if choice == GO_BLIND else choice)
    state.offered[state.seat] = False
    for step in range(SEATS):
        state.seat = (state.leader + step) % SEATS
        if state.offered[state.seat]:
            return
    _move_on(state)


@njit
def _go_blind(state: State, target: int) -> None:
    seat, partner = state.seat, across_from(state.seat)
    if state.race.sides < SEATS:
        state.offered[partner] = False
    if state.blind_kind < SIX:
        state.blind[seat], state.bids[seat] = True, NIL
        return
    if state.team_bidding and seat >= NORTH:
        seat, partner = partner, seat
    state.blind[seat] = state.blind[partner] = True
    state.bids[seat], state.bids[partner] = target - target // 2, target // 2


@njit
def _give(state: State, card: Card) -> None:
    """A card leaves the hand at once, and they all reach the partner with the last."""
    first, left = state.seat * MOST_PASSED, left_to_pass(state, state.seat)
    state.given[first + state.pass_cards - left] = card
    state.held[cell(state.seat, suit_of(card))] ^= 1 << rank_of(card)
    for index in range(first, first + state.pass_cards * (left == 1)):
        given = state.given[index]
        state.held[cell(across_from(state.seat), suit_of(given))] |= 1 << rank_of(given)


@njit
def _bidder(state: State, turn: int) -> Seat:
    if not state.team_bidding:
        return int(state.leader + turn) % SEATS
    side = int(state.leader + turn // 2) % 2
    return side if turn % 2 else across_from(side)


@njit
def _move_on(state: State) -> None:
    for step in range(0 if state.bids_itself else SEATS):
        state.phase, state.seat = BIDDING, _bidder(state, step)
        if state.bids[state.seat] == NO_BID:
            return
    for step in range(0 if state.pass_kind == NO_PASS else SEATS):
        seat = (state.leader + step) % SEATS
        if state.bids[seat] == NIL and (state.blind[seat] or state.pass_kind == NIL_PASS):
            for giver in (seat, across_from(seat)):
                if left_to_pass(state, giver):
                    state.phase, state.seat = PASSING, giver
                    return
    state.phase, state.seat = PLAYING, state.leader


@njit
def _play(state: State, card: Card) -> None:
    seat, suit, sides = state.seat, suit_of(card), state.race.sides
    rivals_best = NO_CARD if state.winner % sides == seat % sides else state.best
    note_signs(state.signs, state.latest, seat, card, state.led, rivals_best)
    state.unplayed[suit] ^= 1 << rank_of(card)
    state.held[cell(seat, suit)] ^= 1 << rank_of(card)
    state.played[cell(seat, suit)] |= 1 << rank_of(card)
    state.spades_may_lead |= suit == SPADES
    if state.led == NO_SUIT:
        state.led = suit
    due = CLUBS if state.low_clubs_due else state.led
    if suit != due:
        state.voids[seat] |= _SIDE_SUIT_BITS if state.low_clubs_due and suit == SPADES else 1 << due
    if state.best == NO_CARD or beats(card, state.best):
        state.best, state.winner = card, seat
    state.seat = left_of(seat)
    if state.seat == state.leader:
        state.won[state.winner] += 1
        state.seat = state.leader = state.winner
        state.best, state.led, state.low_clubs_due = NO_CARD, NO_SUIT, False
        if state.won[0] + state.won[1] + state.won[2] + state.won[3] == HAND_SIZE:
            state.phase = FINISHED
