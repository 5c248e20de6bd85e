"""Fits `spades/coach/calibration.json`. Run it whenever the Expert's weights change."""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import get_args

from spades.coach.calibration import LEVELS, TABLE, Advice, Rows, advice_in, realised_cost, table
from spades.coach.consequence import consequence_of, share_row
from spades.coach.review import review
from spades.core.moves import PLAY
from spades.tools.calibration.trials import (
    Trial,
    deals,
    gain_from_mending,
    total_and_error,
    trials_at,
)

_FEWEST_TRIALS = 30
_PLAIN_SHARE = 0.9
"""What is real of a plain mistake's cost, as the benchmark finds for moves picked at random."""
_SHARES_SPREAD = 0.15


def share_and_doubt(trials: Sequence[Trial]) -> tuple[float, float]:
    """Those that bring the costs quoted for these moves to what the better moves gained."""
    if len(trials) < _FEWEST_TRIALS:
        return _PLAIN_SHARE, 0
    gain, error = total_and_error([(it.deal, it.gain) for it in trials])
    if gain < 2 * error:
        # The gain is noise, so no cost is quoted for any but the very worst of such moves.
        return _PLAIN_SHARE, sorted(it.lost for it in trials)[len(trials) * 19 // 20]
    lost = sum(it.lost for it in trials)
    # A share that was measured roughly is drawn toward the usual one.
    trust = _SHARES_SPREAD**2 / (_SHARES_SPREAD**2 + (error / lost) ** 2)
    return trust * gain / lost + (1 - trust) * _PLAIN_SHARE, 0


def fit_costs(by_level: Sequence[Sequence[Trial]]) -> Rows:
    """The levels share one figure for cards, since they differ by less than its error."""
    rows: Rows = {}
    for advice in get_args(Advice):
        groups = [
            [it for it in some if advice_in(it.view, it.played, it.better) == advice] for some in by_level
        ]
        if advice == "another card":
            fits = [share_and_doubt([*chain(*groups)])] * len(groups)
        else:
            fits = [*map(share_and_doubt, groups)]
        rows[f"{advice}: share"] = [share for share, _ in fits]
        rows[f"{advice}: doubt"] = [doubt for _, doubt in fits]
    return rows


def fit_consequences(trials: Sequence[Trial]) -> Rows:
    """The share of each difference that a reason quotes for a card, which playing both out realises."""
    quoted: dict[str, float] = defaultdict(float)
    realised: dict[str, float] = defaultdict(float)
    for it in trials:
        listed = it.view.phase == PLAY and realised_cost(it.view, it.played, it.better, it.lost)
        if listed and (consequence := consequence_of(it.view, it.better, it.played)):
            row = share_row(consequence.stake)
            quoted[row] += consequence.difference
            realised[row] += consequence.realised(it.with_better, it.with_played)
    # What was quoted had the old share in it already.
    return {row: [min(1.0, old * realised[row] / quoted[row]) for old in table()[row]] for row in quoted}


def fit_overlap(hands: int, seed: str) -> Rows:
    """It needs the costs, and so comes after them."""
    gain = costliest = lesser = 0.0
    for deal in chain(*(deals(level, hands, seed) for level in LEVELS)):
        if costs := [it.cost for it in review(deal.played_on(deal.start), deal.care) if it.cost]:
            gain += gain_from_mending(deal)
            costliest, lesser = costliest + costs[0], lesser + sum(costs[1:])
    return {"lesser mistakes: share": [min(max((gain - costliest) / max(1, lesser), 0), 1)] * len(LEVELS)}


def write(fitted: Rows) -> None:
    rows = table() | {row: [round(it, 2) for it in figures] for row, figures in fitted.items()}
    lines = ",\n".join(f"  {json.dumps(row)}: {figures}" for row, figures in rows.items())
    TABLE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    table.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m spades.tools.calibration", description=__doc__)
    parser.add_argument("--hands", type=int, default=1000, help="for each level of player")
    parser.add_argument("--seed", default="calibration")
    arguments = parser.parse_args()
    by_level = [trials_at(level, arguments.hands, arguments.seed) for level in LEVELS]
    write(fit_costs(by_level))
    write(fit_consequences([*chain(*by_level)]))
    write(fit_overlap(arguments.hands // 3, arguments.seed))
    print(TABLE.read_text(encoding="utf-8"), end="")


if __name__ == "__main__":
    main()
