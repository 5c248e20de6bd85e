"""The whole profile as one file."""

import json

from spades.app.model.profile import Profile
from spades.app.saves.loading import load_parts
from spades.app.saves.migrations import parts_in_export
from spades.app.saves.parts import parts_of, write_part
from spades.app.saves.storage import KEPT, kept_copy, with_copies_retried
from spades.app.saves.versions import VERSION
from spades.app.text import saves as words
from spades.core.errors import SpadesError
from spades.fields import BrokenJsonError, Json, field, keyed, optional, parse_json, text

_MARK = "spades-export"
_MEGABYTES = 5


def write_export(profile: Profile) -> str:
    parts = {name: write_part(name, part) for name, part in parts_of(profile).items()}
    kept = dict(kept_copy(key, saved) for key, saved in profile.unopened.items())
    return json.dumps({"format": _MARK, "version": VERSION, "parts": parts, "kept": kept}, indent=1)


def read_export(source: str) -> Profile:
    """All or nothing: one damaged part refuses the file."""
    try:
        return _read(_parsed(source))
    except SpadesError as error:
        raise SpadesError(words.not_importable(error)) from None


def _parsed(source: str) -> Json:
    if len(source) > _MEGABYTES * 10**6:
        raise SpadesError(words.too_large(_MEGABYTES))
    if not source.lstrip().startswith("{"):
        raise SpadesError(words.NOT_JSON)
    try:
        data = parse_json(source)
    except BrokenJsonError as error:
        raise SpadesError(words.broken_file(error)) from None
    if data.get("format") != _MARK:
        raise SpadesError(words.NOT_AN_EXPORT)
    return data


def _read(data: Json) -> Profile:
    profile, faults = load_parts(*parts_in_export(data))
    for name, error in faults.items():
        raise SpadesError(words.damaged_part(name, error))
    copies = field(data, "kept", optional(keyed(text))) or {}
    # Only a kept copy may bring its own key, so a file can't write to any other.
    unopened = {key: saved for key, saved in copies.items() if key.startswith(KEPT)}
    return with_copies_retried(profile._replace(unopened=unopened))
