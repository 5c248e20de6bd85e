"""From version 1, which kept one match of each kind, gave none an id, and did not number a link's hand."""

from contextlib import suppress

from spades.app.saves.records import short_id
from spades.core.errors import SpadesError
from spades.core.seats import SEATS
from spades.fields import Json, field, one_of, record, text

_KINDS = ("ladder", "free", "daily")


def migrate_part(name: str, part: Json, beside: Json) -> list[tuple[str, Json]]:
    if name in _KINDS and "id" not in part:
        counted = not _was_tried_before(part, beside)
        part = part | {"id": _id_of(name, part, beside), "counted": counted, "skills": []}
    if name == "progress" and "lastMatch" not in part:
        part = part | {"lastMatch": _last_match(part, beside)}
    return [(name, part)]


def migrate_link(data: Json) -> Json:
    if "deal" in data and "number" not in data:
        return data | {"number": field(data, "leader", one_of(SEATS)) + 1}
    return data


def _id_of(kind: str, match: Json, beside: Json) -> str:
    """The id that version 2 gave it, unless a match of another kind was dealt from the same seed."""
    seed, earlier = field(match, "seed", text), map(beside.get, _KINDS[: _KINDS.index(kind)])
    taken = any(isinstance(it, dict) and it.get("seed") == seed for it in earlier)
    return short_id(f"{kind}:{seed}" if taken else seed)


def _was_tried_before(match: Json, beside: Json) -> bool:
    # A damaged neighbour is reported when its own turn comes.
    with suppress(SpadesError):
        return field(match, "day", text) in field(field(beside, "days", record), "gaps", record)
    return False


def _last_match(progress: Json, beside: Json) -> str | None:
    with suppress(SpadesError):
        kind = field(progress, "lastPlayed", one_of(_KINDS))
        match = field(beside, kind, record)
        return field(match, "id", text) if "id" in match else _id_of(kind, match, beside)
    return None
