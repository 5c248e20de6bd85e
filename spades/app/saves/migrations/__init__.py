"""Brings older saves, exports and links up to today's format. Nothing else knows what they were like."""

from collections.abc import Iterable

from spades.app.saves.migrations import from_1, from_2
from spades.app.saves.versions import VERSION, NewerSaveError
from spades.fields import Json, field, record, whole

_STEPS = {1: from_1, 2: from_2}
"""By the version that each leads on from."""

_LAST_WITHOUT_MARKED_KEYS = 2
_NAMES_TODAY = {
    **{name: name for name in ("progress", "settings", "ledger", "days", "past")},
    **dict.fromkeys(("ladder", "free", "daily"), "match"),
    "ladders": "progress",
    "tables": "presets",
    "stats": "totals",
}

NamedPart = tuple[str, Json]


def migrated(name: str, part: object, version: int | None, beside: Json) -> list[NamedPart]:
    """The parts of today's format that one part becomes. `beside` holds those that it was saved with.

    Without a `version`, the part must carry its own, as every part did up to version 2.
    """
    parts = [(name, record(part))]
    if version is None:
        if field(record(part), "version", whole(1)) > _LAST_WITHOUT_MARKED_KEYS:
            raise NewerSaveError
        # Version 2 marked a part as version 1 whenever it could, so the first step leaves such parts alone.
        version = 1
    for step in _steps_from(version):
        parts = [newer for older in parts for newer in _STEPS[step].migrate_part(*older, beside)]
    return parts


def migrated_link(data: Json) -> Json:
    for step in _steps_from(field(data, "version", whole(1))):
        data = _STEPS[step].migrate_link(data)
    return data


def is_unmarked_part(name: str) -> bool:
    """Whether a key whose name holds no version is one of ours."""
    return name in _NAMES_TODAY or name.startswith("match:")


def name_today(unmarked: str) -> str:
    return _NAMES_TODAY.get(unmarked, unmarked)


def parts_in_export(export: Json) -> tuple[Json, int | None]:
    """An export's parts by name, and the version to migrate them from."""
    version = field(export, "version", whole(1))
    if version > VERSION:
        raise NewerSaveError
    if version > _LAST_WITHOUT_MARKED_KEYS:
        return field(export, "parts", record), version
    for always_there in ("stats", "days", "progress", "settings"):
        field(export, always_there, record)
    return {name: part for name, part in export.items() if is_unmarked_part(name)}, None


def _steps_from(version: int) -> Iterable[int]:
    if version > VERSION:
        raise NewerSaveError
    return range(version, VERSION)
