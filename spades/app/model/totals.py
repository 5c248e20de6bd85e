"""Statistics that are plain totals. They name no match, so two sets may count the same hands unseen."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from spades.app.model.ledger import HANDS_A_BLOCK, Counts, without_par


class Totals(NamedTuple):
    counts: Counts
    blocks: tuple[Counts, ...] = ()
    """The latest hands in tens, oldest first. The last block may hold fewer."""

    @property
    def hands(self) -> int:
        return self.counts.get("hands", 0)

    @property
    def whole_blocks(self) -> dict[int, Counts]:
        """By their place since the first hand."""
        first = -(-self.hands // HANDS_A_BLOCK) - len(self.blocks)
        return {
            place: without_par(block)
            for place, block in enumerate(self.blocks, first)
            if block.get("hands") == HANDS_A_BLOCK
        }

    def may_share(self, other: "Totals") -> range:
        """How many first hands the two can have in common, as far as their blocks tell."""
        ours, theirs, least = self.whole_blocks, other.whole_blocks, 0
        most = min(self.hands, other.hands)
        for place in sorted(ours.keys() & theirs.keys()):
            end = (place + 1) * HANDS_A_BLOCK
            if ours[place] != theirs[place]:
                most = min(most, end - 1)
                break
            least = end
        return range(min(least, most), most + 1)

    def looks_like_start_of(self, later: "Totals") -> bool:
        """Whether the two have ten hands in common, and nothing here is missing from `later`."""
        possible = self.may_share(later)
        within = all(count <= later.counts.get(name, 0) for name, count in without_par(self.counts).items())
        return within and self.hands in possible and 0 not in possible


class Doubt(NamedTuple):
    """Two sets of totals, of which only the player can say how many hands they share."""

    pair: str
    hands: tuple[int, int]
    possible: range


class AllTotals(NamedTuple):
    sets: Mapping[str, Totals] = MappingProxyType({})
    """By an id that depends on the figures alone."""
    shared: Mapping[str, int] = MappingProxyType({})
    """What the player has said of each pair of sets: how many hands both count."""

    @property
    def doubts(self) -> list[Doubt]:
        pairs = (
            Doubt(_pair(one, two), (first.hands, second.hands), first.may_share(second))
            for (one, first), (two, second) in combinations(self.largest_first, 2)
        )
        return [it for it in pairs if len(it.possible) > 1 and it.pair not in self.shared]

    @property
    def largest_first(self) -> list[tuple[str, Totals]]:
        return sorted(self.sets.items(), key=lambda it: (-it[1].hands, it[0]))

    @property
    def counts(self) -> Counter[str]:
        """Shared hands count once."""
        total: Counter[str] = Counter()
        sets = self.largest_first
        for place, (own, totals) in enumerate(sets):
            total.update(totals.counts)
            overlaps = [(self._hands_shared(own, other), larger) for other, larger in sets[:place]]
            if overlaps:
                total.subtract(_first_hands(totals, *max(overlaps, key=lambda it: it[0])))
        return total

    def _hands_shared(self, smaller: str, larger: str) -> int:
        """As the player has said. Until then, all of a likely earlier copy, or else as few as can be."""
        first, second = self.sets[smaller], self.sets[larger]
        possible, said = first.may_share(second), self.shared.get(_pair(smaller, larger))
        if said is not None and said in possible:
            return said
        return first.hands if first.looks_like_start_of(second) else possible[0]

    def joined(self, other: "AllTotals") -> "AllTotals":
        answers = sorted((*self.shared.items(), *other.shared.items()), reverse=True)
        # Of two different answers the smaller stands, since it loses no hand.
        return AllTotals({**self.sets, **other.sets}, dict(answers))


def _pair(one: str, two: str) -> str:
    return "+".join(sorted((one, two)))


def _first_hands(totals: Totals, hands: int, larger: Totals) -> Counts:
    """The part of `totals` that `larger` counts too. Its other figures go in proportion to the hands."""
    share = hands / totals.hands if hands else 0
    return {
        name: round(count * share)
        if name == "over_par"
        else min(round(count * share), larger.counts.get(name, 0))
        for name, count in totals.counts.items()
    }
