"""Teaching a net to play as the Playbook does, which is too slow to sit at the tables itself."""

import numpy as np
from numba import njit
from numpy.random import Generator
from torch.nn.functional import cross_entropy

from spades.core.chance import Chance
from spades.core.moves import Move
from spades.players.expert.options import option_for, options_of
from spades.players.expert.position import FINISHED, PLAYING
from spades.players.expert.suits import slots_of
from spades.players.playbook import bold
from spades.training.company import stray
from spades.training.decisions import Decisions
from spades.training.model import Model, tensor
from spades.training.optimiser import Soap
from spades.training.seatings import random_states
from spades.training.simulator import Array, advance
from spades.training.starts import Starts

_BATCH = 2048
_PASSES = 2
_RATE = 3e-3
_REPEATS_BEFORE_PLAY = 3
"""Bids are few beside the cards, and matter more."""


def imitate(model: Model, starts: Starts, hands: int, random: Generator) -> float:
    """Gives the share of the Playbook's cards that the net predicted, late in its first pass over them."""
    decisions, answers = _lessons(starts, hands, random)
    optimiser = Soap(model.parameters())
    lessons = np.repeat(
        np.arange(len(answers)), np.where(decisions.phase == PLAYING, 1, _REPEATS_BEFORE_PLAY)
    )
    order = np.concatenate([random.permutation(lessons) for _ in range(_PASSES)])
    batches = np.array_split(order, 1 + len(order) // _BATCH)
    hits = []
    for step, batch in enumerate(batches):
        rows, wanted = decisions.rows(batch), tensor(answers[batch])
        logits = model.logits(model(rows), rows)
        cross_entropy(logits, wanted).backward()
        optimiser.descend(_RATE * (1 - step / len(batches)))
        hits.append((logits.argmax(1) == wanted)[tensor(rows.phase == PLAYING)].float().mean().item())
    return float(np.mean(hits[: 1 + len(hits) // _PASSES][-10:]))


def _lessons(starts: Starts, count: int, random: Generator) -> tuple[Decisions, Array]:
    states = random_states(starts, count, random)
    states["learner"] = 0
    hands, cares = [*map(starts.hand_at, states)], [*map(tuple, states["care"].tolist())]
    rows, answers, chance = [], [], Chance.named("imitation")
    while (states["phase"] != FINISHED).any():
        now = Decisions.at(states)
        choices = np.array(
            [
                0 if hand.over else bold(hand.view(hand.turn, care), chance).choice
                for hand, care in zip(hands, cares, strict=True)
            ]
        )
        free = np.flatnonzero(now.width > 1)
        rows.append(now.rows(free))
        answers.append(_options_for(states[free], choices[free]))
        stray(states, choices)
        advance(states, choices)
        moves = map(Move, choices.tolist())
        hands = [hand if hand.over else hand.after(move) for hand, move in zip(hands, moves, strict=True)]
    return Decisions.joined(rows), np.concatenate(answers)


@njit
def _options_for(states: Array, choices: Array) -> Array:
    places = np.empty_like(choices)
    for index in range(len(states)):
        state = states[index]
        places[index] = option_for(state, options_of(state, slots_of(state)), choices[index])
    return places
