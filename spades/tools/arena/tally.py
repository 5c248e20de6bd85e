"""Running totals. They are all whole numbers, so they add up the same in any order."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """A round is one deal, or one match's run of deals, played from both sides. A game is half a round."""

    totals: Counter[str] = field(default_factory=Counter)
    sides: tuple[Counter[str], Counter[str]] = field(default_factory=lambda: (Counter(), Counter()))
    """For A and for B."""

    def add(self, other: "Tally") -> None:
        for mine, theirs in zip((self.totals, *self.sides), (other.totals, *other.sides), strict=True):
            mine.update(theirs)

    def close_round(self) -> None:
        """Makes a tally of one round into one sample of the lead."""
        lead, hands = self.sides[0]["points"] - self.sides[1]["points"], self.totals["hands"]
        self.totals.update(rounds=1, lead=lead, lead2=lead**2, hands2=hands**2, lead_hands=lead * hands)

    @property
    def lead(self) -> float | None:
        """A's points less B's, per hand played."""
        return self.totals["lead"] / self.totals["hands"] if self.totals["hands"] else None

    @property
    def error(self) -> float | None:
        """The lead's standard error, as that of a ratio, since matches differ in length."""
        totals, lead, rounds = self.totals, self.lead, self.totals["rounds"]
        if lead is None or rounds < 2:
            return None
        scatter = totals["lead2"] - 2 * lead * totals["lead_hands"] + lead**2 * totals["hands2"]
        return sqrt(max(0, scatter) * rounds / (rounds - 1)) / totals["hands"]

    @property
    def finished(self) -> int:
        return self.totals["games"] - self.totals["unfinished"]

    @property
    def win_rate(self) -> float | None:
        """A's share of the finished games. A drawn hand counts as half."""
        return (self.sides[0]["wins"] + self.totals["draws"] / 2) / self.finished if self.finished else None

    @property
    def win_interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval. It gives no credit for the duplicate deals, so it errs on the wide side."""
        if (rate := self.win_rate) is None:
            return None
        pull = _Z_95**2 / self.finished
        middle, reach = rate + pull / 2, sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        return max(0, (middle - reach) / (1 + pull)), min(1, (middle + reach) / (1 + pull))
