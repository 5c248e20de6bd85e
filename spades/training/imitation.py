"""Teaching a net to play as the Playbook does, which is too slow to sit at the tables itself."""

import numpy as np
import torch
from numba import njit
from numpy.random import Generator
from torch.nn.functional import cross_entropy

from spades.core.chance import Chance
from spades.core.moves import Move
from spades.players.expert.options import option_for, options_of
from spades.players.expert.suits import slots_of
from spades.players.playbook import bold
from spades.training.decisions import Decisions, blunder, observe
from spades.training.mirror import hand_at
from spades.training.model import Model
from spades.training.optimiser import Soap
from spades.training.simulator import MOVES, Array, advance
from spades.training.tables import random_tables

_BATCH = 2048
_PASSES = 2
_RATE = 3e-3


def imitate(model: Model, hands: int, random: Generator) -> float:
    """Gives the share of the Playbook's moves that the net foresaw, late in its first pass over them."""
    decisions, answers = _lessons(hands, random)
    optimiser = Soap(model.parameters())
    order = np.concatenate([random.permutation(len(answers)) for _ in range(_PASSES)])
    batches = np.array_split(order, 1 + len(order) // _BATCH)
    hits = []
    for step, batch in enumerate(batches):
        rows, wanted = decisions.rows(batch), torch.from_numpy(answers[batch])
        logits = model.logits(model(rows), rows)
        cross_entropy(logits, wanted).backward()
        optimiser.descend(_RATE * (1 - step / len(batches)))
        hits.append((logits.argmax(1) == wanted).float().mean().item())
    return float(np.mean(hits[: 1 + len(hits) // _PASSES][-10:]))


def _lessons(count: int, random: Generator) -> tuple[Decisions, Array]:
    tables = random_tables(count, random)
    tables["learner"] = 0
    hands, cares = [hand_at(table) for table in tables], list(map(tuple, tables["care"].tolist()))
    decisions, answers = Decisions.empty(MOVES * count), np.zeros((MOVES, count), np.int64)
    chance = Chance.named("imitation")
    for move in range(MOVES):
        now = decisions.rows(slice(move * count, (move + 1) * count))
        observe(tables, now)
        views = (hand.view(hand.turn, care) for hand, care in zip(hands, cares, strict=True))
        choices = np.array([bold(view, chance).choice for view in views])
        answers[move] = _options_for(tables, choices)
        blunder(tables, choices, random.random((count, 2)))
        advance(tables, choices)
        hands = [hand.after(Move(choice)) for hand, choice in zip(hands, choices.tolist(), strict=True)]
    free = np.flatnonzero(decisions.width > 1)
    return decisions.rows(free), answers.ravel()[free]


@njit
def _options_for(tables: Array, choices: Array) -> Array:
    places = np.empty_like(choices)
    for index in range(len(tables)):
        table = tables[index]
        places[index] = option_for(table, options_of(table, slots_of(table)), choices[index])
    return places
