"""`python -m spades.training.audit`: sets what the Expert quotes beside what comes of playing it out."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from spades.core.cards import HAND_SIZE
from spades.core.games import GAMES
from spades.core.house import game_of
from spades.players.expert.layout import BAGS, MAKES, NIL_SURVIVES, OUTCOMES, REACH, SEATS, TRICKS
from spades.players.expert.position import PLAYING
from spades.players.expert.scales import BID_NOISE, CARD_NOISE, audited, points_below
from spades.players.expert.weights import shipped
from spades.players.ladder import care_at
from spades.training.model import Model
from spades.training.run import Run, work_alone
from spades.training.seatings import plain_states
from spades.training.simulator import Array
from spades.training.starts import Starts
from spades.training.trials import Candidates, Trials, trials_in

_STUDY = 10_000
_OTHER_BIDS, _OTHER_CARDS = 1.0, 0.3
"""How many are tried at a turn, on average."""
_LEVELS = (3, 8, 15)
_LEAST_QUOTED = {MAKES: 0.05, NIL_SURVIVES: 0.05, TRICKS: 0.25, BAGS: 0.25}
"""A smaller difference between two moves isn't worth a player's notice."""
_LEAST_CASES = 100
_HEADINGS = (
    *(
        "card points",
        "bid points",
        "card makes",
        "card Nils",
        "card tricks",
        "card bags",
        "bid makes",
        "bid bags",
    ),
    *("makes off by", "Nils off by"),
)


def _tables(solo: bool, hands: int, random: Generator) -> Iterator[tuple[str, Array]]:
    """Four Experts in each game, and then one seat that bids as the net does at a table of each level."""
    for game in (*(name for name in GAMES if (name == "solo") == solo), None):
        starts = Starts.drawn(hands * (1 if game else 6), random, solo, game)
        if not game:
            near = [audited(it.rules) and not game_of(it.rules) for it in starts.hands]
            starts = starts._replace(states=starts.states[near])
        states = plain_states(starts, hands, random)
        states["learner"], states["scored"] = 1, False
        yield game or f"{'solo ' * solo}house rules", states
    for level in () if solo else _LEVELS:
        care = min(care_at(level), 0.999)
        for name, own in ((f"level {level} South", care), (f"Expert at level {level}", 1)):
            starts = Starts.drawn(hands, random, solo, "secret")
            states = plain_states(starts, hands * (4 if own < 1 else 2), random)
            states["learner"], states["scored"] = (1, 0, 0, 0), False
            states["care"] = (own, *[care_at(level)] * 3)
            yield name, states


def report(run: Run, hands: int, seed: int) -> None:
    print("Each difference realised, as a share of the one quoted; then the worst tenth of each chance.")
    _print_row("", _HEADINGS)
    random, choosers = np.random.default_rng(seed), run.choosers()
    for name, states in _tables(run.solo, hands, random):
        _print_row(name, columns_of(run.average, trials_in(states, choosers, _any_move, random)))


def _any_move(candidates: Candidates) -> Array:
    chances: Array = np.where(candidates.phase == PLAYING, _OTHER_CARDS, _OTHER_BIDS)[:, None]
    return chances * candidates.interest


@torch.no_grad()
def columns_of(model: Model, found: Trials) -> list[str]:
    last = model(found.decisions)
    scores = model.scores(last, found.decisions, found.pairs).numpy(force=True)
    gaps, lost = scores[:, 0] - scores[:, 1], found.rewards[:, 0] - found.rewards[:, 1]
    columns, is_card, forecasts = [], found.decisions.phase == PLAYING, _forecasts(model, last, found)
    quoted = np.array([*map(points_below, is_card, *gaps.T)])
    for cards, noise in ((True, CARD_NOISE), (False, BID_NOISE)):
        # The coach never prices a count, since South gives none.
        these = (is_card == cards) & (quoted >= noise) & ~found.decisions.counting
        columns.append(_share(quoted[these], lost[these]))
    for cards, kinds in ((True, (MAKES, NIL_SURVIVES, TRICKS, BAGS)), (False, (MAKES, BAGS))):
        for kind in kinds:
            quoted, came = (
                np.diff(pairs[is_card == cards, :, kind : kind + SEATS], axis=1)
                for pairs in (forecasts, found.outcomes)
            )
            these = (abs(quoted) >= _LEAST_QUOTED[kind]) & ~np.isnan(came)
            columns.append(_share(abs(quoted[these]), (came * np.sign(quoted))[these]))
    for kind in (MAKES, NIL_SURVIVES):
        chances, came = (pairs[:, 0, kind : kind + SEATS] for pairs in (forecasts, found.outcomes))
        known = ~np.isnan(came)
        columns.append(_worst_tenth(chances[known], came[known], found.hand[known.nonzero()[0]]))
    return columns


def _forecasts(model: Model, last: Tensor, found: Trials) -> Array:
    """Pairs of outcomes, as `players.expert.forecast` gives them."""
    rows = found.decisions
    logits = model.outcome_logits(last, model.read(rows), rows, found.pairs)
    shares = logits[..., :OUTCOMES].sigmoid().numpy(force=True)
    within_reach = np.arange(-1, HAND_SIZE + 1) >= found.moves[..., None]
    made = (logits[..., REACH].softmax(2).numpy(force=True) * within_reach).sum(2)
    shares[..., MAKES] = np.where(found.names_a_target, made, shares[..., MAKES])
    outcomes: Array = rows.bounds[:, :1] + rows.bounds[:, 1:] * shares
    return outcomes


def _share(quoted: Array, realised: Array) -> str:
    if len(quoted) < _LEAST_CASES:
        return ""
    error = realised.std() / len(realised) ** 0.5
    return f"{realised.mean() / quoted.mean():.0%} ± {100 * error / quoted.mean():.0f}"


def _worst_tenth(chances: Array, came: Array, hands: Array) -> str:
    """The widest gap, in points of chance, between a tenth's predictions and what happened."""
    tenths, gaps = np.minimum(chances * 10, 9).astype(int), []
    for these in (tenths == tenth for tenth in range(10)):
        if len(set(hands[these])) >= _LEAST_CASES:
            misses = 100 * (came - chances)[these]
            # The turns of one hand share its outcome, and so count as one.
            by_hand = np.bincount(hands[these], misses - misses.mean())
            gaps.append((misses.mean(), np.linalg.norm(by_hand) / len(misses)))
    return "{:+.1f} ± {:.1f}".format(*max(gaps, key=lambda gap: abs(gap[0]))) if gaps else ""


def _print_row(name: str, columns: Sequence[str]) -> None:
    print(f"{name:20}{''.join(f'{column:>13}' for column in columns)}", flush=True)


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
    report(_run_for(arguments.source, arguments.solo), arguments.hands, arguments.seed)


if __name__ == "__main__":
    main()
