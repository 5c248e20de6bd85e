"""The player's record, kept match by match and hand by hand, so that joining two counts nothing twice."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

Counts: TypeAlias = Mapping[str, int]
"""Figures that add up over hands, such as `bags`. Those that are zero are left out."""

Result: TypeAlias = Literal["unfinished", "resigned", "lost", "won"]
RESULTS: tuple[Result, ...] = ("unfinished", "resigned", "lost", "won")
"""Where two copies of a match ended differently, the later of these stands."""

RECENT_HANDS = 300
HANDS_A_BLOCK = 10
"""One point of a trend."""
LAST_ORDER = 10**12
_MATCHES_A_DAY = 1000
PAR_ONLY = "par"
"""The id of a hand of which the ledger has the par, while its other counts are among the plain totals."""


def added(counts: Iterable[Counts]) -> Counter[str]:
    total: Counter[str] = Counter()
    for each in counts:
        total.update(each)
    return total


def nonzero(counts: Counts) -> Counts:
    return {name: count for name, count in counts.items() if count}


def without_par(counts: Counts) -> Counts:
    """Par is worked out after a hand, so two copies of one hand may differ in that alone."""
    return {name: count for name, count in counts.items() if name not in ("par_hands", "over_par")}


class CountedHand(NamedTuple):
    number: int
    """Its index in the match."""
    id: str
    """Tells it from the same hand as another device played it."""
    day: date
    counts: Counts


class Entry(NamedTuple):
    """One match."""

    category: str
    """Its row in the statistics: a level of a ladder, free play or the daily deal."""
    order: int = 0
    """Higher for a match played later."""
    reached: int = 0
    """How many of its hands are over."""
    result: Result = "unfinished"
    hands: tuple[CountedHand, ...] = ()
    summed: Counts | None = None
    """Takes the place of `hands` once the match is old, to keep the ledger small."""

    @property
    def ended(self) -> bool:
        return self.result != "unfinished"

    @property
    def total(self) -> Counts:
        return self.summed or nonzero(added(hand.counts for hand in self.hands))

    def ends(self, hands_over: int) -> bool:
        """Whether a copy of this match, played so far, has no more to add."""
        return hands_over <= self.reached if self.result == "resigned" else self.ended

    def joined(self, other: "Entry") -> "Entry":
        """Every hand of both copies, or the larger if one is summed. A resigned copy ends no longer one."""
        reached = max(self.reached, other.reached)
        results = [it.result for it in (self, other) if it.ends(reached)]
        result = max(results, key=RESULTS.index, default=RESULTS[0])
        entry = Entry(self.category, max(self.order, other.order), reached, result)
        if self.summed or other.summed:
            return entry._replace(summed=max(self.total, other.total, key=_fullness))
        hands = sorted((*self.hands, *other.hands), key=lambda it: (it.number, it.id, _fullness(it.counts)))
        return entry._replace(hands=tuple({(it.number, it.id): it for it in hands}.values()))


def _fullness(counts: Counts) -> tuple[object, ...]:
    # The last part only breaks ties, so that every device picks the same copy.
    return counts.get("hands", 0), counts.get("par_hands", 0), sorted(counts.items())


class Ledger(NamedTuple):
    entries: Mapping[str, Entry] = MappingProxyType({})
    """By the match's id, oldest first."""

    @property
    def recent(self) -> tuple[Counts, ...]:
        """The latest hands, oldest first."""
        hands: list[Counts] = []
        for entry in reversed([*self.entries.values()]):
            hands[:0] = (hand.counts for hand in entry.hands if "hands" in hand.counts)
            if len(hands) >= RECENT_HANDS:
                break
        return tuple(hands[-RECENT_HANDS:])

    def ends(self, match: str, hands_over: int) -> bool:
        return match in self.entries and self.entries[match].ends(hands_over)

    def with_latest(self, match: str, entry: Entry, today: date) -> "Ledger":
        """With what has just been played. The date orders it among other devices' matches."""
        # The order never falls, though a clock may.
        order = max([today.toordinal() * _MATCHES_A_DAY, *(it.order + 1 for it in self.entries.values())])
        if (old := self.entries.get(match)) and old.summed:
            entry = entry._replace(hands=(), summed=nonzero(added([old.summed, entry.total])))
        return self.joined(Ledger({match: entry._replace(order=min(order, LAST_ORDER))}))

    def with_gap_to_par(self, match: str, number: int, gap: int, today: date) -> "Ledger":
        """A hand's par is worked out after the hand, and counts once."""
        entry = self.entries.get(match)
        if not entry or entry.summed:
            return self
        uncounted = CountedHand(number, PAR_ONLY, today, {})
        hand = next((it for it in entry.hands if it.number == number), uncounted)
        if "par_hands" in hand.counts:
            return self
        hand = hand._replace(counts=nonzero({**hand.counts, "par_hands": 1, "over_par": gap}))
        return Ledger({**self.entries, match: entry.joined(entry._replace(hands=(hand,)))})

    def joined(self, other: "Ledger") -> "Ledger":
        entries = {**self.entries, **other.entries}
        for match in self.entries.keys() & other.entries.keys():
            entries[match] = self.entries[match].joined(other.entries[match])
        ordered, later_hands = [], 0
        for match, entry in sorted(entries.items(), key=lambda it: (it[1].order, it[0]), reverse=True):
            old = later_hands >= RECENT_HANDS and entry.ended and entry.hands
            ordered.append((match, entry._replace(hands=(), summed=entry.total) if old else entry))
            later_hands += entry.reached
        return Ledger(dict(reversed(ordered)))
