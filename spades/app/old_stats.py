"""Statistics from before the ledger. They name no match, so only their figures tell what two share."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import permutations
from operator import or_
from types import MappingProxyType
from typing import NamedTuple

from spades.app.ledger import Tally, added

HANDS_A_BLOCK = 10


class OldStats(NamedTuple):
    total: Tally = MappingProxyType({})
    blocks: tuple[Tally, ...] = ()
    """The latest hands in tens, oldest first. The last block may hold fewer."""
    rows: Tally = MappingProxyType({})
    """Matches played and won, and mistakes and their cost. No block says when these were counted."""
    under_way: Mapping[str, str] = MappingProxyType({})
    """The matches that had been begun, by id: the table of each."""

    @property
    def hands(self) -> int:
        return self.total.get("hands", 0)

    @property
    def placed_blocks(self) -> dict[int, Tally]:
        """By their place since the first hand."""
        return dict(enumerate(self.blocks, -(-self.hands // HANDS_A_BLOCK) - len(self.blocks)))

    def shared_blocks(self, other: "OldStats") -> list[int]:
        """The places at which ten hands have the very same figures in both."""
        theirs = other.placed_blocks
        full = {place: it for place, it in self.placed_blocks.items() if it.get("hands") == HANDS_A_BLOCK}
        return [place for place, block in full.items() if theirs.get(place) == block]

    def has_ended(self, earlier: "OldStats", table: str) -> bool:
        """Whether more matches have ended at `table` than in `earlier`."""
        return self.rows.get(f"played:{table}", 0) > earlier.rows.get(f"played:{table}", 0)

    def grew_into(self, later: "OldStats") -> bool:
        """Whether `later` may be these same statistics after more play."""
        ours, theirs = self.placed_blocks, later.placed_blocks
        common = ours.keys() & theirs.keys()
        pairs = [(self.total, later.total), (self.rows, later.rows), *((ours[n], theirs[n]) for n in common)]
        if not all(_within(*pair) for pair in pairs):
            return False
        if closed := common - {max(ours, default=0)}:
            return closed <= {*self.shared_blocks(later)}
        # A few hands prove little, but a match that `later` neither holds nor has ended was never there.
        return self[:3] == later[:3] or all(
            match in later.under_way or later.has_ended(self, table)
            for match, table in self.under_way.items()
        )


def distinct(copies: Iterable[OldStats]) -> tuple[OldStats, ...]:
    """Each once, with those that have the most hands first."""
    kept: list[OldStats] = []
    for copy in sorted(copies, key=_size, reverse=True):
        if (copy.total or copy.rows) and not any(
            copy[:3] == other[:3] and copy.under_way.keys() <= other.under_way.keys() for other in kept
        ):
            kept.append(copy)
    return tuple(kept)


def total_of(copies: tuple[OldStats, ...]) -> Counter[str]:
    """Unrelated statistics add up. Of two that parted after an import, the shared past counts once."""
    families: list[list[OldStats]] = []
    tallies: list[Tally] = []
    for place, copy in enumerate(copies):
        if any(copy.grew_into(larger) for larger in copies[:place]):
            continue
        kin = next((it for it in families if any(map(copy.shared_blocks, it))), None)
        if kin is None:
            families.append([copy])
            tallies.append(copy.total)
            continue
        # They parted somewhere in the block after the last that they share, so that one is not added.
        parted = max(block for other in kin for block in copy.shared_blocks(other)) + 1
        tallies += copy.blocks[parted + 1 - min(copy.placed_blocks) :]
        kin.append(copy)
    return added([*tallies, *(reduce(or_, (Counter(it.rows) for it in family)) for family in families)])


def ended_matches(copies: tuple[OldStats, ...]) -> set[str]:
    """Those that one copy had under way, and a later copy had put behind it."""
    return {
        match
        for early, later in permutations(copies, 2)
        if early.grew_into(later)
        for match, table in early.under_way.items()
        if match not in later.under_way and later.has_ended(early, table)
    }


def _within(tally: Tally, later: Tally) -> bool:
    # The gap to par is the one count that can fall.
    return all(count <= later.get(name, 0) for name, count in tally.items() if name != "over_par")


def _size(copy: OldStats) -> tuple[object, ...]:
    rest = sorted(copy.total.items()), sorted(copy.rows.items()), sorted(copy.under_way)
    return copy.hands, copy.total.get("par_hands", 0), sum(copy.rows.values()), len(copy.under_way), *rest
