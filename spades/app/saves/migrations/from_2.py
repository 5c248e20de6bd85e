"""From version 2, which kept version 1's keys and laid what was new beside them."""

import re
from collections.abc import Callable
from datetime import date
from itertools import zip_longest

from spades.app.model.ledger import PAR_ONLY, Counts, nonzero, without_par
from spades.app.saves.records import short_id
from spades.core.errors import SpadesError
from spades.fields import Json, field, keyed, listed, one_of, optional, record, text, whole

_Parts = list[tuple[str, Json]]

_FIRST_LADDER = "secret"
_KINDS = ("ladder", "free", "daily")
# Every setting was stored, so one that has its default is taken to be unchanged.
_DEFAULTS = {
    "game": "secret",
    "pace": "normal",
    "shouts": "ace",
    "tactics": "bold",
    "carefulAce": False,
    "autoPlay": False,
    "fourColour": False,
    "sound": True,
    "theme": "dark",
    "name": "",
    "words": "tricks",
    "warn": False,
    "lift": False,
    "suitOrder": "SHCD",
    "rankOrder": "high",
    "largeFaces": False,
    "cloth": "plum",
    "backs": "ruby",
}
_ROW = r"(?:-?[0-9]{1,9})?(?:,(?:-?[0-9]{1,9})?)*"
_LEDGER_LINE = re.compile(rf"([a-z0-9-]+) ([0-9]{{1,12}}) ([0-9]{{1,4}}) (|resigned|lost|won)((?: {_ROW})*)")
_TOTALS = ("hands", "bids", "bids_made", "bags", "nils", "nils_made", "par_hands", "over_par")


def migrate_part(name: str, part: Json, beside: Json) -> _Parts:
    if name in _KINDS or name.startswith("match:"):
        match = _match(part | {"kind": name} if name in _KINDS else part)
        return [(f"match:{field(match, 'id', text)}", match)]
    return _progress(part, beside) if name == "progress" else _PARTS[one_of(_PARTS)(name)](part)


def migrate_link(data: Json) -> Json:
    return data | {"lineup": data["computers"]} if "computers" in data else data


def _match(match: Json) -> Json:
    renamed = {"computers": "lineup", "counted": "firstTry"}
    return {renamed.get(name, name): value for name, value in match.items() if name != "version"}


def _progress(part: Json, beside: Json) -> _Parts:
    """Also gives the queue: a match that lay under its kind's name came before any that waited."""
    marks = [name.partition(":") for name in field(part, "taught", listed(text))]
    offers = [rest.rpartition(":") for kind, _, rest in marks if kind == "careful-ace"]
    progress = _ladders_of({_FIRST_LADDER: part}) | {
        "lessons": [rest for kind, _, rest in marks if kind == "lesson"],
        "puzzles": [rest for kind, _, rest in marks if kind == "puzzle"],
        "tips": [name for name, colon, _ in marks if not colon],
        "carefulAceOffer": next((_hand_name(match, hands) for match, _, hands in offers), None),
    }
    last = field(part, "lastMatch", optional(text))
    first = [last, *(match.get("id") for kind in _KINDS if isinstance(match := beside.get(kind), dict))]
    queue = {"order": [*dict.fromkeys(it for it in first if isinstance(it, str))], "reopens": last}
    return [("progress", progress), ("queue", queue)]


def _hand_name(match: str, hands_over: str) -> str:
    return f"{match}:{int(hands_over) - 1}" if re.fullmatch("[0-9]{1,4}", hands_over) else "made"


def _ladders_of(games: dict[str, Json]) -> Json:
    ladders = {
        which: {game: [*field(ladder, which, listed(whole()))] for game, ladder in games.items()}
        for which in ("won", "stars")
    }
    return ladders | {"lessons": [], "puzzles": [], "tips": []}


def _ladders(part: Json) -> _Parts:
    return [("progress", _ladders_of(field(part, "games", keyed(record))))]


def _settings(part: Json) -> _Parts:
    changed = {name: part[name] for name, default in _DEFAULTS.items() if part.get(name, default) != default}
    return [("settings", changed), ("lastPreset", field(part, "freeTable", record))]


def _tables(part: Json) -> _Parts:
    return [("presets", field(part, "named", record))]


def _days(part: Json) -> _Parts:
    by_day = keyed(listed(whole()))
    gaps, costs = field(part, "gaps", by_day), field(part, "costs", optional(by_day)) or {}
    hands = {day: zip_longest(gaps[day], costs.get(day, ())) for day in gaps}
    return [("days", {day: [{"gap": gap, "cost": cost} for gap, cost in hands[day]] for day in gaps})]


def _past(part: Json) -> _Parts:
    matches = field(part, "matches", listed(record))
    return [("past", {"matches": [it | {"record": _match(field(it, "record", record))} for it in matches]})]


def _ledger(part: Json) -> _Parts:
    columns = field(part, "columns", listed(text))
    entries = field(part, "matches", keyed(lambda line: _entry(text(line), columns)))
    return [
        ("ledger", entries),
        *(each for stats in field(part, "old", listed(record)) for each in _stats(stats)),
    ]


def _entry(line: str, columns: tuple[str, ...]) -> Json:
    if not (found := _LEDGER_LINE.fullmatch(line)):
        raise SpadesError(f"{line!r:.40} is not a match's figures")
    table, order, reached, result, rows = found.groups()
    hands = [
        {name: int(count) for name, count in zip(columns, row.split(","), strict=False) if count}
        for row in rows.split(" ")[1:]
    ]
    entry = {"category": _category(table), "order": int(order), "reached": int(reached)}
    entry["result"] = result or "unfinished"
    if len(hands) == 1 and int(reached) > 1:
        return entry | {"summed": hands[0]}
    # The order began with the day on which the match was last played.
    day = date.fromordinal(min(max(int(order) // 1000, 1), date.max.toordinal())).isoformat()
    return entry | {
        "hands": [{"number": n, "id": _hand_id(it), "day": day, "counts": it} for n, it in enumerate(hands)]
    }


def _hand_id(counts: Counts) -> str:
    """The same on every device, whether or not it has worked out the hand's par."""
    own = sorted(without_par(counts).items())
    return short_id(repr(own))[:6] if own else PAR_ONLY


def _category(table: str) -> str:
    return f"{_FIRST_LADDER}-{table}" if table.isdigit() else table


def _stats(part: Json) -> _Parts:
    def counts(value: object) -> Counts:
        return nonzero({name: field(record(value), name, whole()) for name in _TOTALS})

    pairs, total = keyed(listed(whole(0), 2)), {**field(part, "total", counts)}
    for table, (played, won) in field(part, "matches", pairs).items():
        total |= {f"played:{_category(table)}": played, f"won:{_category(table)}": won}
    for kind, (times, cost) in field(part, "mistakes", pairs).items():
        total |= {f"times:{kind}": times, f"cost:{kind}": cost}
    totals = {"counts": nonzero(total), "blocks": [*field(part, "trend", listed(counts))]}
    name = short_id(repr((sorted(nonzero(total).items()), totals["blocks"])))
    return [("totals", {"sets": {name: totals}, "shared": {}})] if totals["counts"] else []


_PARTS: dict[str, Callable[[Json], _Parts]] = {
    "ladders": _ladders,
    "settings": _settings,
    "tables": _tables,
    "days": _days,
    "past": _past,
    "ledger": _ledger,
    "stats": _stats,
}
