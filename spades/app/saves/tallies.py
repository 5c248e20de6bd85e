"""The stored form of the statistics: the ledger, and the counters from before it."""

import re

from spades.app.ledger import RESULTS, Entry, Ledger, Tally, nonzero
from spades.app.old_stats import OldStats
from spades.core.errors import SpadesError
from spades.fields import Json, field, keyed, listed, record, text, whole

_COUNTS = r"(?:-?[0-9]{1,9})?(?:,(?:-?[0-9]{1,9})?)*"
_ENTRY = re.compile(rf"([a-z0-9-]+) ([0-9]{{1,12}}) ([0-9]{{1,4}}) ({'|'.join(RESULTS)})((?: {_COUNTS})*)")
_OLD_COUNTS = ("hands", "bids", "bids_made", "bags", "nils", "nils_made", "par_hands", "over_par")
_OLD_ROWS = {"matches": ("played", "won"), "mistakes": ("times", "cost")}


def write_ledger(ledger: Ledger) -> Json:
    """A line for each match, since there may be thousands."""
    entries = ledger.entries
    columns = [*dict.fromkeys(name for it in entries.values() for tally in it.tallies for name in tally)]

    def row(tally: Tally) -> str:
        return ",".join(str(tally.get(name, "")) for name in columns).rstrip(",")

    lines = {match: " ".join([*map(str, it[:-1]), *map(row, it.tallies)]) for match, it in entries.items()}
    return {"columns": columns, "matches": lines}


def read_ledger(data: Json) -> Ledger:
    columns = field(data, "columns", listed(text))

    def tally(row: str) -> Tally:
        return {name: int(count) for name, count in zip(columns, row.split(","), strict=False) if count}

    def entry(line: object) -> Entry:
        if not (found := _ENTRY.fullmatch(text(line))):
            raise SpadesError(f"{line!r:.40} is not a match's figures")
        table, order, reached, result, rows = found.groups()
        tallies = tuple(map(tally, rows.split(" ")[1:]))
        return Entry(table, int(order), int(reached), RESULTS[RESULTS.index(result)], tallies)

    return Ledger().joined(Ledger(field(data, "matches", keyed(entry))))


def write_old_stats(stats: OldStats) -> Json:
    def counts(tally: Tally) -> Json:
        return {name: tally.get(name, 0) for name in _OLD_COUNTS}

    def rows(times: str, amount: str) -> Json:
        names = (name.removeprefix(f"{times}:") for name in stats.rows if name.startswith(f"{times}:"))
        return {
            name: [stats.rows[f"{times}:{name}"], stats.rows.get(f"{amount}:{name}", 0)] for name in names
        }

    tables = {name: rows(*pair) for name, pair in _OLD_ROWS.items()}
    return {
        "total": counts(stats.total),
        "trend": [*map(counts, stats.blocks)],
        **tables,
        "underWay": {**stats.under_way},
    }


def read_old_stats(value: object) -> OldStats:
    def counts(value: object) -> Tally:
        return nonzero({name: field(record(value), name, whole()) for name in _OLD_COUNTS})

    data = record(value)
    rows = {
        f"{prefix}:{name}": figure
        for table, prefixes in _OLD_ROWS.items()
        for name, pair in field(data, table, keyed(listed(whole(0), 2))).items()
        for prefix, figure in zip(prefixes, pair, strict=True)
    }
    under_way = field(data, "underWay", keyed(text)) if "underWay" in data else {}
    return OldStats(
        field(data, "total", counts), field(data, "trend", listed(counts)), nonzero(rows), under_way
    )
