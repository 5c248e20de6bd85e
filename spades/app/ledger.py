"""The player's record, kept match by match and hand by hand, so that joining two counts nothing twice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

Tally: TypeAlias = Mapping[str, int]
"""Counts that add up over hands. Those that are zero are left out."""

Result: TypeAlias = Literal["", "resigned", "lost", "won"]
RESULTS: tuple[Result, ...] = ("", "resigned", "lost", "won")
"""Where two copies of a match ended differently, the later of these stands."""

RECENT_HANDS = 300


def added(tallies: Iterable[Tally]) -> Counter[str]:
    total: Counter[str] = Counter()
    for tally in tallies:
        total.update(tally)
    return total


def nonzero(tally: Tally) -> Tally:
    return {name: count for name, count in tally.items() if count}


class Entry(NamedTuple):
    """One match."""

    table: str
    """Its row in the statistics: a level, or a kind of match."""
    order: int = 0
    """Higher for a match played later."""
    reached: int = 0
    """How many of its hands are over."""
    result: Result = ""
    tallies: tuple[Tally, ...] = ()
    """One for each hand, or their sum once the match is old."""

    def joined(self, other: "Entry") -> "Entry":
        """The copy that is further along. Resigning ends only the copies that went no further."""
        further = max(self, other, key=Entry._progress)
        results = [it.result for it in (self, other) if it.ends(further.reached)]
        return further._replace(
            order=max(self.order, other.order), result=max(results, key=RESULTS.index, default="")
        )

    def ends(self, hands_over: int) -> bool:
        """Whether a copy of this match, played so far, has no more to add."""
        return hands_over <= self.reached if self.result == "resigned" else bool(self.result)

    def _progress(self) -> tuple[object, ...]:
        total = added(self.tallies)
        # The rest only breaks ties, so that every device picks the same copy.
        rest = sorted(nonzero(total).items()), len(self.tallies), [sorted(it.items()) for it in self.tallies]
        return self.reached, total["hands"], total["par_hands"], *rest


class Ledger(NamedTuple):
    entries: Mapping[str, Entry] = MappingProxyType({})
    """By the match's id, oldest first."""

    @property
    def recent(self) -> tuple[Tally, ...]:
        """The latest hands, oldest first."""
        hands: list[Tally] = []
        for entry in reversed([*self.entries.values()]):
            hands[:0] = (tally for tally in entry.tallies if tally.get("hands") == 1)
            if len(hands) >= RECENT_HANDS:
                break
        return tuple(hands[-RECENT_HANDS:])

    def ends(self, match: str, hands_over: int) -> bool:
        return match in self.entries and self.entries[match].ends(hands_over)

    def reaching(self, match: str, table: str, hands_over: int, day: int, result: Result = "") -> "Ledger":
        """With `match` as the latest played. `day` is an ordinal, which orders it among other devices'."""
        entry = self.entries.get(match, Entry(table))
        # The order never falls, though a clock may.
        order = max([day * 1000, *(it.order + 1 for it in self.entries.values())])
        tallies = (*entry.tallies, *[{}] * (hands_over - entry.reached))
        return self.joined(Ledger({match: Entry(table, order, hands_over, result, tallies)}))

    def noting(self, match: str, number: int, tally: Tally) -> "Ledger":
        """Adds to a hand that has been reached, unless any of these counts is there already."""
        entry = self.entries.get(match)
        if not entry or not number < entry.reached == len(entry.tallies):
            return self
        tallies = [*entry.tallies]
        if tallies[number].keys() & tally.keys():
            return self
        tallies[number] = nonzero({**tallies[number], **tally})
        return Ledger({**self.entries, match: entry._replace(tallies=tuple(tallies))})

    def joined(self, other: "Ledger") -> "Ledger":
        entries = {**self.entries, **other.entries}
        for match in self.entries.keys() & other.entries.keys():
            entries[match] = self.entries[match].joined(other.entries[match])
        ordered, later_hands = [], 0
        for match, entry in sorted(entries.items(), key=lambda it: (it[1].order, it[0]), reverse=True):
            old = later_hands >= RECENT_HANDS and entry.result and len(entry.tallies) > 1
            ordered.append(
                (match, entry._replace(tallies=(nonzero(added(entry.tallies)),)) if old else entry)
            )
            later_hands += entry.reached
        return Ledger(dict(reversed(ordered)))
