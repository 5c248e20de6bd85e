"""The player's record, as counters whose size does not grow with the number of hands."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from spades.core.hand import Hand
from spades.core.moves import NIL
from spades.core.seats import SOUTH, US

HANDS_A_BLOCK = 10
BLOCKS_KEPT = 30


class Tally(NamedTuple):
    hands: int = 0
    bids: int = 0
    """Hands in which the team had a target."""
    bids_made: int = 0
    bags: int = 0
    nils: int = 0
    nils_made: int = 0
    par_hands: int = 0
    over_par: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))


Pairs = Mapping[str, tuple[int, ...]]


class Stats(NamedTuple):
    total: Tally = Tally()
    trend: tuple[Tally, ...] = ()
    """The latest hands in blocks, oldest first."""
    matches: Pairs = MappingProxyType({})
    """Played and won, by level or kind of match."""
    mistakes: Pairs = MappingProxyType({})
    """How many and their cost, by kind."""

    def after_hand(self, hand: Hand) -> "Stats":
        score, nil = hand.scores()[US], hand.bids[SOUTH] == NIL
        tally = Tally(
            hands=1,
            bids=int(score.target > 0),
            bids_made=int(score.target > 0 and score.made),
            bags=score.new_bags,
            nils=int(nil),
            nils_made=int(nil and not hand.table.won[SOUTH]),
        )
        return self._adding(tally)

    def after_par(self, gap: int) -> "Stats":
        return self._adding(Tally(par_hands=1, over_par=gap))

    def after_match(self, table: str, won: bool) -> "Stats":
        return self._replace(matches=_counted(self.matches, table, won))

    def after_mistake(self, kind: str, cost: int) -> "Stats":
        return self._replace(mistakes=_counted(self.mistakes, kind, cost))

    def _adding(self, tally: Tally) -> "Stats":
        trend = self.trend
        if not trend or trend[-1].hands + tally.hands > HANDS_A_BLOCK:
            trend = (*trend[1 - BLOCKS_KEPT :], Tally())
        return self._replace(total=self.total.plus(tally), trend=(*trend[:-1], trend[-1].plus(tally)))


def _counted(pairs: Pairs, name: str, amount: int) -> Pairs:
    count, total = pairs.get(name, (0, 0))
    return {**pairs, name: (count + 1, total + amount)}
