"""The statistics as JSON: the ledger, the plain totals and the daily results."""

from spades.app.model.days import DailyHand, Day, Days
from spades.app.model.ledger import LAST_ORDER, RESULTS, CountedHand, Entry, Ledger
from spades.app.model.totals import AllTotals, Totals
from spades.fields import Json, day, field, keyed, listed, one_of, optional, or_else, record, whole, word

_COUNTS = keyed(whole())
_COUNTS_OF_A_HAND = keyed(whole(-(10**5), 10**5))
"""Small enough that a match's sum can be read back."""
_MOST_HANDS_IN_TOTALS = 10**5
"""The player may be offered an answer for each."""


def write_ledger(ledger: Ledger) -> Json:
    return {match: _write_entry(entry) for match, entry in ledger.entries.items()}


def _write_entry(entry: Entry) -> Json:
    facts = {
        "category": entry.category,
        "order": entry.order,
        "reached": entry.reached,
        "result": entry.result,
    }
    if entry.summed:
        return facts | {"summed": {**entry.summed}}
    return facts | {"hands": [it._asdict() | {"day": it.day.isoformat()} for it in entry.hands]}


def read_ledger(data: Json) -> Ledger:
    return Ledger().joined(Ledger(keyed(_read_entry)(data)))


def _read_entry(value: object) -> Entry:
    data = record(value)
    return Entry(
        field(data, "category", word),
        field(data, "order", whole(0, LAST_ORDER)),
        field(data, "reached", whole(0)),
        field(data, "result", one_of(RESULTS)),
        field(data, "hands", or_else(listed(_read_counted_hand), ())),
        field(data, "summed", optional(_COUNTS)),
    )


def _read_counted_hand(value: object) -> CountedHand:
    data = record(value)
    number, counts = field(data, "number", whole(0)), field(data, "counts", _COUNTS_OF_A_HAND)
    return CountedHand(number, field(data, "id", word), field(data, "day", day), counts)


def write_totals(totals: AllTotals) -> Json:
    return {"sets": {name: it._asdict() for name, it in totals.sets.items()}, "shared": {**totals.shared}}


def read_totals(data: Json) -> AllTotals:
    def one_set(value: object) -> Totals:
        counts = field(record(value), "counts", _COUNTS)
        field(counts, "hands", optional(whole(0, _MOST_HANDS_IN_TOTALS)))
        return Totals(counts, field(record(value), "blocks", listed(_COUNTS)))

    return AllTotals(field(data, "sets", keyed(one_set)), field(data, "shared", keyed(whole(0))))


def write_days(days: Days) -> Json:
    return {played.isoformat(): [hand._asdict() for hand in days[played].hands] for played in sorted(days)}


def read_days(data: Json) -> Days:
    def hand(value: object) -> DailyHand:
        return DailyHand(
            field(record(value), "gap", whole()), field(record(value), "cost", optional(whole()))
        )

    return {day(name): Day(hands) for name, hands in keyed(listed(hand))(data).items()}
