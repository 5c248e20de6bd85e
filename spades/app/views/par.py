"""How the player's hands compare with par, which is what the Expert makes of the same cards."""

from itertools import accumulate
from typing import TypedDict

from spades.app.model.sitting import Sitting
from spades.app.text.par import par_line, par_verdict


class ParView(TypedDict):
    done: bool
    """Whether every finished hand has its par."""
    line: str | None
    verdict: str | None
    totals: list[tuple[int, int]]
    """The player's margin so far and the Expert's: at the start, and after each hand."""


def par_view(sitting: Sitting, number: int) -> ParView:
    done = len(sitting.pars) == sitting.hands_over
    finished = range(sitting.hands_over if done else 0)
    margins = accumulate((sitting.match.hands[each].margin() for each in finished), initial=0)
    pars = accumulate((sitting.pars[each].margin for each in finished), initial=0)
    return {
        "done": done,
        "line": par_line(sitting, number),
        "verdict": par_verdict(sitting, number),
        "totals": [*zip(margins, pars, strict=True)],
    }
