"""`python -m spades.training.audit`: forces poor moves, and sets the loss realised beside the one quoted."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from spades.core.house import GAMES, game_of
from spades.players.expert.judgement import BID_NOISE, CARD_NOISE
from spades.players.expert.position import FINISHED, PLAYING
from spades.players.expert.scales import BID_BLEND, CARD_BLEND, audited, scale_for
from spades.players.expert.weights import shipped
from spades.players.ladder import care_at
from spades.training.decisions import Decisions
from spades.training.reward import rewards_of
from spades.training.run import Run, work_alone
from spades.training.selfplay import decide, drawn, interest, make
from spades.training.simulator import MOST_MOVES, Array
from spades.training.starts import Starts
from spades.training.tables import plain_tables

_CARD_SHARE = 0.3
_STUDY = 10_000
_LEVELS = (3, 8, 15)


class Deviations(NamedTuple):
    cards: Array
    """Whether the move was a card."""
    gaps: Array
    """How far it fell below the best, in value and in preference."""
    realised: Array
    table: Array


@torch.no_grad()
def deviations(run: Run, tables: Array, random: Generator) -> Deviations:
    """Plays the hands out, branching off at some of the learner's turns with a move that it wouldn't make."""
    draws = random.random((MOST_MOVES, len(tables), 2))
    now, branches = Decisions.empty(len(tables)), []
    for move in range(MOST_MOVES):
        best, odds = decide(tables, now, run.actor, run.imitator, None)
        sampled = (now.phase != PLAYING) | (random.random(len(tables)) < _CARD_SHARE)
        if len(at := np.flatnonzero((odds > 0) & sampled)):
            rows, each = now.rows(at), np.arange(len(at))
            shares = interest(rows, best[at])
            shares[each, best[at]] = 0
            other, hidden = drawn(shares, random), run.actor(rows)
            outputs = torch.stack([run.actor.values(hidden, rows), run.actor.logits(hidden, rows)], 2)
            gaps = (outputs[each, best[at]] - outputs[each, other]).numpy(force=True)
            branch, seats = tables[at], tables["seat"][at]
            make(branch, rows, other, draws[move, at])
            rewards = _finished(run, branch, draws[move + 1 :, at])[each, seats]
            branches.append((at, seats, rows.phase == PLAYING, gaps, rewards))
        make(tables, now, best, draws[move])
    at, seats, cards, gaps, rewards = map(np.concatenate, zip(*branches, strict=True))
    return Deviations(cards, gaps, rewards_of(tables)[at, seats] - rewards, at)


def _finished(run: Run, tables: Array, draws: Array) -> Array:
    now = Decisions.empty(len(tables))
    for draw in draws:
        if (tables["phase"] != FINISHED).any():
            make(tables, now, decide(tables, now, run.actor, run.imitator, None)[0], draw)
    rewards: Array = rewards_of(tables)
    return rewards


def _tables(solo: bool, hands: int, random: Generator) -> Iterator[tuple[str, Starts, Array]]:
    """Four Experts in each game, and then one seat that bids as the net does at a table of each level."""
    for game in (*(name for name in GAMES if (name == "solo") == solo), None):
        starts = Starts.drawn(hands * (1 if game else 6), random, solo, game)
        if not game:
            near = [audited(it.rules) and not game_of(it.rules) for it in starts.hands]
            starts = starts._replace(tables=starts.tables[near])
        tables = plain_tables(starts, hands, random)
        tables["learner"], tables["scored"] = 1, False
        yield game or f"{'solo ' * solo}house rules", starts, tables
    for level in () if solo else _LEVELS:
        care = min(care_at(level), 0.999)
        for name, own in ((f"level {level} South", care), (f"Expert at level {level}", 1)):
            starts = Starts.drawn(hands, random, solo, "secret")
            tables = plain_tables(starts, hands * (4 if own < 1 else 2), random)
            tables["learner"], tables["scored"] = (1, 0, 0, 0), False
            tables["care"] = (own, *[care_at(level)] * 3)
            yield name, starts, tables


def report(run: Run, hands: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    for name, starts, tables in _tables(run.solo, hands, random):
        scales = np.array([scale_for(starts.hands[start].rules) for start in tables["start"]])
        found, columns = deviations(run, tables, random), []
        for cards, blend, noise in ((True, CARD_BLEND, CARD_NOISE), (False, BID_BLEND, BID_NOISE)):
            quoted = found.gaps @ blend * scales[found.table, 0 if cards else 1]
            these = (found.cards == cards) & (quoted >= noise)
            if not these.any():
                columns.append(" " * 32)
                continue
            said, cost = quoted[these].mean(), found.realised[these]
            error = cost.std() / len(cost) ** 0.5
            columns.append(f"{said:9.1f}{cost.mean():9.1f}{cost.mean() / said:8.0%} ± {error / said:3.0%}")
        print(f"{name:22}{''.join(columns)}", flush=True)


def _run_for(source: Path | None, solo: bool) -> Run:
    if source and source.suffix == ".pt":
        return Run.load(source)
    run = Run.begun_from(source or shipped(solo), seed=1, solo=solo)
    if not solo:
        run.study_playbook(_STUDY)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m spades.training.audit", description=__doc__)
    parser.add_argument(
        "source", nargs="?", type=Path, help="weights or a checkpoint; by default, those shipped"
    )
    parser.add_argument("--solo", action="store_true", help="the weights are for solo play")
    parser.add_argument("--hands", type=int, default=2000, help="in each game")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    work_alone()
    print(
        f"{'Points lost':22}"
        + "".join(f"{kind:>9}{'realised':>9}{'share':>8}{'':6}" for kind in ("cards", "bids"))
    )
    report(_run_for(arguments.source, arguments.solo), arguments.hands, arguments.seed)


if __name__ == "__main__":
    main()
