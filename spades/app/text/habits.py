"""Where a habit showed, and what there is to practise it on."""

from spades.app.model.guide import Button
from spades.app.text.puzzles import THEMES

_THEMES = {
    "overbid": "bidding",
    "underbid": "bidding",
    "nil-bid": "bidding",
    "blind": "bidding",
    "partners-nil": "covering",
    "rivals-nil": "breaking",
    "own-nil": "going-nil",
    "pass": "going-nil",
    "lost-tricks": "cutting",
    "missed-set": "leading",
    "bags": "bags",
    "lead": "leading",
}
"""The puzzles nearest to each kind of mistake."""


def practice_for(kind: str) -> Button:
    theme = _THEMES[kind]
    return Button(f"Puzzles: {THEMES[theme]}", {"do": "puzzle", "theme": theme})


def where(match: str, number: int) -> str:
    return f"{match}, hand {number + 1}"
