"""The profile as localStorage keys. A save that can't be read is set aside, and never thrown away.

Each key holds the version of its format, so no release writes over another's saves. Whatever an older
release has stored is merged in at every start, which is why a migration may be cut off at any point.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from spades.app.model.profile import Profile
from spades.app.saves.loading import load_parts
from spades.app.saves.merging import merged
from spades.app.saves.migrations import is_unmarked_part, name_today
from spades.app.saves.parts import parts_of, write_part
from spades.app.saves.records import short_id
from spades.app.saves.versions import VERSION, NewerSaveError
from spades.app.text import saves as words
from spades.core.errors import SpadesError
from spades.fields import compact_json, parse_json

_PREFIX = "spades:"
_OWN = f"{_PREFIX}v{VERSION}:"
KEPT = f"{_PREFIX}kept:"
_KEY = re.compile(rf"{_PREFIX}(?:v([1-9][0-9]{{0,3}}):)?(.+)", re.DOTALL)

Writes: TypeAlias = dict[str, str | None]
"""None removes a key."""


class Opened(NamedTuple):
    profile: Profile
    writes: Writes
    notices: list[str]


class _Found(NamedTuple):
    """The saves of one version."""

    profile: Profile
    faults: dict[str, SpadesError]
    """By key."""


def open_storage(stored: Mapping[str, str]) -> Opened:
    by_version: dict[int | None, dict[str, str]] = defaultdict(dict)
    for key, saved in stored.items():
        if place := _place_of(key):
            by_version[place[0]][key] = saved
    found = {version: _read(saves, version) for version, saves in by_version.items()}
    as_stored = profile = found[VERSION].profile if VERSION in found else Profile()
    for version, it in found.items():
        if version != VERSION:
            profile = merged(profile, it.profile) if profile != Profile() else it.profile
    faults = {key: error for it in found.values() for key, error in it.faults.items()}
    newer = {key: stored[key] for key, error in faults.items() if isinstance(error, NewerSaveError)}
    damaged = {key: error for key, error in faults.items() if key not in newer}
    copies = {key: saved for key, saved in stored.items() if key.startswith(KEPT)}
    as_stored = as_stored._replace(unopened=newer | copies)
    profile = with_copies_retried(profile._replace(unopened=newer | copies))
    profile = profile._replace(
        unopened={**profile.unopened, **dict(kept_copy(it, stored[it]) for it in damaged)}
    )
    older = [key for version, saves in by_version.items() if version != VERSION for key in saves]
    removals: Writes = {key: None for key in (*older, *damaged) if key not in newer}
    notices = [words.set_aside(_part_in(key), error) for key, error in damaged.items()]
    return Opened(
        profile, removals | changes(as_stored, profile), notices + [words.NEWER_SAVES] * bool(newer)
    )


def changes(old: Profile, new: Profile) -> Writes:
    if old is new:
        return {}
    before, after = parts_of(old), parts_of(new)
    return {
        **{
            _OWN + name: compact_json(write_part(name, it))
            for name, it in after.items()
            if it != before.get(name)
        },
        **{key: saved for key, saved in new.unopened.items() if key not in old.unopened},
        **{_OWN + name: None for name in before if name not in after},
        **{key: None for key in old.unopened if key not in new.unopened},
    }


def kept_copy(key: str, saved: str) -> tuple[str, str]:
    """Named by its content too, so that one copy never overwrites another."""
    return key if key.startswith(KEPT) else f"{KEPT}{key.removeprefix(_PREFIX)}:{short_id(saved)[:8]}", saved


def with_copies_retried(profile: Profile) -> Profile:
    """Merges in each kept copy that this release can open, and then lets it go."""
    unopened = {**profile.unopened}
    for copy, saved in profile.unopened.items():
        key = _PREFIX + copy.removeprefix(KEPT).rpartition(":")[0]
        if copy.startswith(KEPT) and (place := _place_of(key)):
            found = _read({key: saved}, place[0])
            if not found.faults:
                profile = merged(profile, found.profile)
                del unopened[copy]
    return profile._replace(unopened=unopened)


def _place_of(key: str) -> tuple[int | None, str] | None:
    """The version that a key names, if any, and its part. None for a key that holds no part."""
    if not (found := _KEY.fullmatch(key)):
        return None
    version, name = found.groups()
    return (int(version), name) if version else (None, name) if is_unmarked_part(name) else None


def _part_in(key: str) -> str:
    """The kind of part that a key holds, or would once it was migrated."""
    version, name = _place_of(key) or (None, key)
    return (name if version else name_today(name)).partition(":")[0]


def _read(saves: Mapping[str, str], version: int | None) -> _Found:
    if version and version > VERSION:
        return _Found(Profile(), dict.fromkeys(saves, NewerSaveError()))
    keys, parts, faults = {}, {}, {}
    for key, saved in saves.items():
        _, name = _place_of(key) or (None, key)
        keys[name] = key
        try:
            parts[name] = parse_json(saved)
        except SpadesError as error:
            faults[key] = error
    loaded = load_parts(parts, version)
    return _Found(loaded.profile, faults | {keys[name]: error for name, error in loaded.faults.items()})
