"""`python -m spades.training.audit`: forces poor moves, and sets their real cost beside the one foreseen."""

import argparse
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from spades.core.rules import STANDARD
from spades.players.expert.judgement import BID_BLEND, BID_NOISE, CARD_BLEND, CARD_NOISE
from spades.training.decisions import Decisions
from spades.training.reward import rewards_of
from spades.training.run import Run
from spades.training.selfplay import decide, interest, make
from spades.training.simulator import MOVES, Array
from spades.training.tables import RULE_FIELDS, random_tables

_EDGES = (2, 4, 8, 16, 32, 64)
_BATCH = 2000
_CARD_SHARE = 0.4


class Deviations(NamedTuple):
    tables: Array
    """As they stood before the move."""
    gaps: Array
    """How far the move fell below the best, in value and in preference."""
    realised: Array


@torch.no_grad()
def deviations(run: Run, tables: Array, random: Generator) -> Deviations:
    """Plays the hands out, branching off with a move that the actor wouldn't make at some of its turns."""
    draws = random.random((MOVES, len(tables), 2))
    now, branches = Decisions.empty(len(tables)), []
    for move in range(MOVES):
        best, odds = decide(tables, now, run.actor, run.imitator, None)
        at = np.flatnonzero((odds > 0) & (random.random(len(tables)) < (1 if move < 4 else _CARD_SHARE)))
        rows, each = now.rows(at), np.arange(len(at))
        shares = interest(rows, torch.tensor([move < 4]))
        shares[each, best[at]] = 0
        other = torch.multinomial(shares, 1)[:, 0].numpy()
        hidden = run.actor(rows)
        outputs = torch.stack([run.actor.values(hidden, rows), run.actor.logits(hidden, rows)], 2).numpy()
        branch = tables[at]
        make(branch, rows, other, draws[move, at])
        rewards = _finished(run, branch, draws[move + 1 :, at])
        branches.append((at, tables[at], outputs[each, best[at]] - outputs[each, other], rewards))
        make(tables, now, best, draws[move])
    at, before, gaps, rewards = map(np.concatenate, zip(*branches, strict=True))
    return Deviations(before, gaps, (rewards_of(tables)[at] - rewards) * (1 - 2 * (before["seat"] % 2)))


def _finished(run: Run, tables: Array, draws: Array) -> Array:
    now = Decisions.empty(len(tables))
    for draw in draws:
        make(tables, now, decide(tables, now, run.actor, run.imitator, None)[0], draw)
    rewards: Array = rewards_of(tables)
    return rewards


def report(run: Run, hands: int, seed: int) -> None:
    random, batches = np.random.default_rng(seed), []
    torch.manual_seed(seed)
    for _ in range(-(-hands // _BATCH)):
        tables = random_tables(_BATCH, random)
        tables["scored"] = False
        batches.append(deviations(run, tables, random))
    tables, gaps, realised = map(np.concatenate, zip(*batches, strict=True))
    foreseen = np.where(tables["bidding"], gaps @ BID_BLEND, gaps @ CARD_BLEND)

    def line(name: str, chosen: Array) -> None:
        count, said, cost = chosen.sum(), foreseen[chosen].mean(), realised[chosen]
        print(f"{name:34}{count:8}{said:10.2f}{cost.mean():10.2f} ± {cost.std() / count**0.5:.2f}")

    print(f"{'Points lost':34}{'moves':>8}{'foreseen':>10}{'realised':>10}")
    for kind, noise in (("cards", CARD_NOISE), ("bids", BID_NOISE)):
        these = tables["bidding"] == (kind == "bids")
        for least, most in pairwise((-np.inf, *(edge for edge in _EDGES if edge >= noise), np.inf)):
            line(f"{kind}, {least} to {most}", these & (least <= foreseen) & (foreseen < most))
        mistakes = these & (foreseen >= noise)
        line("  mistakes, careless table", mistakes & (tables["care"] < 1).any(axis=1))
        for field in RULE_FIELDS:
            line(f"  mistakes, {field}", mistakes & (tables[field] != getattr(STANDARD, field)))
        print(f"  the blend that fits best: {np.linalg.lstsq(gaps[these], realised[these])[0].round(2)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m spades.training.audit", description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    report(Run.load(arguments.checkpoint), arguments.hands, arguments.seed)
