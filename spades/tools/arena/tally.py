"""Running totals. They are all whole numbers, so they add up the same in any order."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

WHOLE_WIN = 12
"""Wins are counted in twelfths, so that two, three or four sides can share one."""
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """A round is one deal, or one match's run of deals, with A on each side in turn, for a game each."""

    totals: Counter[str] = field(default_factory=Counter)
    sides: tuple[Counter[str], Counter[str]] = field(default_factory=lambda: (Counter(), Counter()))
    """For A and for B."""

    def add(self, other: "Tally") -> None:
        for mine, theirs in zip((self.totals, *self.sides), (other.totals, *other.sides), strict=True):
            mine.update(theirs)

    def close_round(self) -> None:
        """Makes a tally of one round into one sample of the margin. A is compared with each of B's sides."""
        a, b = self.sides
        gap, weight = a["points"] * (b["hands"] // a["hands"]) - b["points"], b["hands"]
        self.totals.update(rounds=1, gap=gap, gap2=gap**2, weight2=weight**2, gap_weight=gap * weight)

    @property
    def margin(self) -> float | None:
        """A's points less B's, per hand played. In solo, B's are the mean of its three seats'."""
        weight = self.sides[1]["hands"]
        return self.totals["gap"] / weight if weight else None

    @property
    def error(self) -> float | None:
        """The margin's standard error, as that of a ratio, since matches differ in length."""
        totals, margin, rounds = self.totals, self.margin, self.totals["rounds"]
        if margin is None or rounds < 2:
            return None
        scatter = totals["gap2"] - 2 * margin * totals["gap_weight"] + margin**2 * totals["weight2"]
        return sqrt(max(0, scatter) * rounds / (rounds - 1)) / self.sides[1]["hands"]

    @property
    def finished(self) -> int:
        return self.totals["games"] - self.totals["unfinished"]

    @property
    def win_rate(self) -> float | None:
        """A's share of the finished games. A drawn hand is shared equally."""
        return self.sides[0]["wins"] / WHOLE_WIN / self.finished if self.finished else None

    @property
    def win_interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval. It gives no credit for the duplicate deals, so it errs on the wide side."""
        if (rate := self.win_rate) is None:
            return None
        pull = _Z_95**2 / self.finished
        middle, reach = rate + pull / 2, sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        return max(0, (middle - reach) / (1 + pull)), min(1, (middle + reach) / (1 + pull))
