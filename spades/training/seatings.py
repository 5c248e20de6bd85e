"""Setting up hands to train on: the deal, and who sits where."""

import numpy as np
from numpy.random import Generator

from spades.core.cards import HAND_SIZE, SPADES, SUITS, rank_of, suit_of
from spades.core.packs import PACKS
from spades.players.expert.layout import SEATS
from spades.players.ladder import LEVELS, care_at
from spades.training.simulator import Array
from spades.training.starts import Starts

_CARDS = np.array([pack.cards for pack in PACKS.values()])
_SUITS, _RANKS = (np.array([*map(part_of, range(_CARDS.max() + 1))]) for part_of in (suit_of, rank_of))
_STRENGTHS = _RANKS[_CARDS] + 9 * (_SUITS[_CARDS] == SPADES)
_CARES = np.array([care_at(level) for level in LEVELS])

_UNSCORED_SHARE = 0.3
"""The coach values moves without the score, wherever the match stands."""
_STRONG_SHARE = 0.04
_CARELESS_SHARE, _STUDENT_SHARE, _STRANGER_SHARE = 0.11, 0.13, 0.09
_CURIOSITY = 1.5
# Where the learner sits, and how often. The other seats imitate the Playbook.
_SEATINGS = {(1, 1, 1, 1): 0.68, (1, 0, 1, 0): 0.16, (1, 0, 0, 0): 0.11, (0, 1, 1, 1): 0.05}
_SOLO_SEATINGS = {(1, 1, 1, 1): 0.65, (1, 0, 1, 0): 0.12, (1, 1, 0, 0): 0.12, (1, 0, 0, 0): 0.11}


def random_states(starts: Starts, count: int, random: Generator) -> Array:
    states = plain_states(starts, count, random)
    states["scored"] &= random.random(count) >= _UNSCORED_SHARE
    _choose_seats(states, random)
    _deal(states, random, strong=random.random(count) < _STRONG_SHARE)
    return states


def plain_states(starts: Starts, count: int, random: Generator) -> Array:
    """Fair deals to four careful seats, none of them yet the learner's."""
    states: Array = starts.states[random.integers(len(starts.states), size=count)]
    states["luck"] = random.random(states["luck"].shape, np.float32)
    _deal(states, random, strong=np.zeros(count, bool))
    return states


def _deal(states: Array, random: Generator, strong: Array) -> None:
    """Where `strong`, one seat is favoured, since chance alone would hardly ever teach a bid of 8."""
    count, packs = len(states), states["pack"]
    favour = (strong * random.random(count) * 0.09)[:, None] * _STRENGTHS[packs]
    cards = np.take_along_axis(_CARDS[packs], np.argsort(random.random(favour.shape) - favour), 1)
    holders = np.arange(SEATS * HAND_SIZE) // HAND_SIZE
    holders = np.concatenate(
        [
            np.tile(holders[:HAND_SIZE], (count, 1)),
            random.permuted(np.tile(holders[HAND_SIZE:], (count, 1)), axis=1),
        ],
        axis=1,
    )
    favoured = random.integers(SEATS, size=count)
    held, hands = np.zeros((count, SEATS, len(SUITS)), np.int64), np.arange(count)[:, None]
    first_cells = (hands * SEATS + (holders + favoured[:, None]) % SEATS) * len(SUITS)
    np.add.at(held.reshape(-1), first_cells + _SUITS[cards], 1 << _RANKS[cards])
    states["held"] = held.reshape(count, -1)
    states["curiosity"][strong, favoured[strong]] = _CURIOSITY


def _choose_seats(states: Array, random: Generator) -> None:
    count = len(states)
    seatings = _SOLO_SEATINGS if states["race"]["sides"][0] == SEATS else _SEATINGS
    learner = random.choice([*seatings], count, p=[*seatings.values()])
    kind = np.searchsorted(
        np.cumsum([_CARELESS_SHARE, _STUDENT_SHARE, _STRANGER_SHARE]), random.random(count)
    )
    careless, student, strangers = (kind[:, None] == each for each in range(3))

    # As on the ladder and in free play: the rivals share a level, and partner has it too, or its own.
    rivals, partner, own = random.choice(_CARES, (3, count))
    partner = np.choose(random.choice(3, count, p=[0.55, 0.3, 0.15]), [rivals, 1, partner])
    rivals = np.where(random.random(count) < 0.1, 1, rivals)
    care = np.where(careless | student, np.stack([np.ones(count), rivals, partner, rivals], axis=1), 1)
    learner *= (care == 1) & ~(student & (random.random((count, 1)) < 0.9))
    learner[strangers[:, 0]] &= random.choice([(1, 0, 1, 0), (1, 0, 0, 0)], strangers.sum(), p=[0.6, 0.4])
    # A student bids as the net does, and then plays as a level does: just under 1 is the plain Playbook.
    care[:, :1] = np.where(student, np.minimum(own, 0.999)[:, None], 1)
    learner[:, :1] |= student

    odd = strangers & (learner == 0)
    by_seat = {
        "learner": learner,
        "care": care,
        "curiosity": student * _CURIOSITY * (np.arange(SEATS) == 0),
        "bias": odd * random.choice([-1, 0, 1], (count, SEATS), p=[0.5, 0.25, 0.25]),
        "shy": odd & (random.random((count, SEATS)) < 0.4),
    }
    turned = (np.arange(SEATS) + random.integers(SEATS, size=(count, 1))) % SEATS
    for field, values in by_seat.items():
        states[field] = np.take_along_axis(values, turned, 1)
