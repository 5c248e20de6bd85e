"""The stock of puzzles, as `python -m spades.tools.puzzles` mines them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spades.app.model.progress import Progress
from spades.core.view import ALL_CAREFUL
from spades.fields import Json

STOCK = Path(__file__).with_name("stock.jsonl")
DIFFICULTIES = ("easy", "medium", "hard")


class Puzzle(NamedTuple):
    id: str
    theme: str
    difficulty: str
    answer: str
    hand: Json
    """Up to the decision. It is replayed only when the puzzle is set."""
    care: tuple[float, ...] = ALL_CAREFUL


@cache
def stock() -> list[Puzzle]:
    puzzles = (Puzzle(**json.loads(line)) for line in STOCK.read_text(encoding="utf-8").splitlines())
    return sorted(puzzles, key=lambda it: DIFFICULTIES.index(it.difficulty))


def next_in_stock(progress: Progress, theme: str, after: str | None) -> Puzzle:
    """A theme that is all solved goes round again."""
    puzzles = {it.id: it for it in stock() if it.theme == theme}
    order = following([*puzzles], after)
    return puzzles[next((it for it in order if it not in progress.puzzles), order[0])]


def following(ids: list[str], after: str | None) -> list[str]:
    place = ids.index(after) if after in ids else -1
    return ids[place + 1 :] + ids[: max(place, 0)]
