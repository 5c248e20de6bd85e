"""From what the Expert predicts to what a player really gets.

The Expert expects to play the rest of the hand itself, and where it faults a careful player's move, part of
the fault is its own error. `python -m spades.tools.calibration` measures both, and writes the table.
"""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, TypeAlias

from spades.core.moves import BID, NIL, PLAY
from spades.core.view import View
from spades.players.ladder import care_at

TABLE = Path(__file__).with_name("calibration.json")
LEVELS = (3, 8, 15)
"""Of the players measured. Each row of the table has a figure for each."""
LEAST_COST = 2

Rows: TypeAlias = dict[str, list[float]]
Advice: TypeAlias = Literal["bid lower", "bid higher", "bid Nil", "don't bid Nil", "another card"]


@cache
def table() -> Rows:
    rows: Rows = json.loads(TABLE.read_text(encoding="utf-8"))
    return rows


def fitted(row: str, care: float) -> float:
    """A row's figure for a player of this care, on a line between the two nearest levels measured."""
    points = [*zip(map(care_at, LEVELS), table()[row], strict=True)]
    for (low, at_low), (high, at_high) in pairwise(points):
        if care <= high:
            return at_low + (at_high - at_low) * max(0, care - low) / (high - low)
    return points[-1][1]


def advice_in(view: View, played: int, better: int) -> Advice:
    if view.phase == PLAY:
        return "another card"
    if NIL in (played, better):
        return "bid Nil" if better == NIL else "don't bid Nil"
    return "bid lower" if better < played else "bid higher"


def discounted(lost: float, share: float, doubt: float) -> int:
    """A figure of the Expert's up to `doubt` may be its own error. Of a larger one, `share` is real."""
    cost = round(share * lost) if lost > doubt else 0
    return cost if cost >= LEAST_COST else 0


def realised_cost(view: View, played: int, better: int, lost: float) -> int:
    """Going blind and passing are too rare to measure, and keep the Expert's figure."""
    if view.phase not in (BID, PLAY):
        return round(lost)
    advice, care = advice_in(view, played, better), view.care[view.seat]
    return discounted(lost, fitted(f"{advice}: share", care), fitted(f"{advice}: doubt", care))
