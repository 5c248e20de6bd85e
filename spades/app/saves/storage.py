"""The profile as localStorage keys. A save that can't be read is set aside, never thrown away."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from spades.app.profile import Profile
from spades.app.saves.formats import format_of, in_reading_order, parts_of
from spades.app.saves.records import NewerSaveError
from spades.core.errors import SpadesError
from spades.fields import compact_json, parse_json

_PREFIX = "spades:"

Writes: TypeAlias = dict[str, str | None]
"""In the order to be made. None removes a key."""


class Loaded(NamedTuple):
    profile: Profile
    writes: Writes
    notices: list[str]


def load_profile(stored: Mapping[str, str]) -> Loaded:
    profile, notices = Profile(), []
    writes: Writes = {}
    read = {}
    for name in in_reading_order([key.removeprefix(_PREFIX) for key in stored if key.startswith(_PREFIX)]):
        saved, form = stored[_PREFIX + name], format_of(name)
        try:
            data = parse_json(saved)
            profile = form.load(profile, data)
            read[name] = data
        except SpadesError as error:
            # Named by its content, so that one copy never overwrites another.
            copy = f"{_PREFIX}kept:{name}:{sha256(saved.encode(errors='replace')).hexdigest()[:8]}"
            writes[copy] = saved
            # A newer save stays where the newer release will look for it, until play replaces it.
            if not isinstance(error, NewerSaveError):
                writes[_PREFIX + name] = None
            notices.append(
                f"Your {form.label} could not be opened: {error}. A copy is kept in this browser as {copy}."
            )
    return Loaded(profile, writes | _tidying(profile, read), notices)


def changes(old: Profile, new: Profile) -> Writes:
    if old is new:
        return {}
    before, after = parts_of(old), parts_of(new)
    written = {name: part for name, part in after.items() if part != before.get(name)}
    return _stored(written | {name: None for name in before if name not in after})


def _tidying(profile: Profile, read: Mapping[str, Mapping[str, object]]) -> Writes:
    """Gives ids to the first release's matches, and leaves each match where `changes` will expect it."""
    parts = parts_of(profile)
    found = {name: data.get("id") for name, data in read.items() if "hands" in data}
    wanted = {name: part.id for name, part in parts.items() if part in profile.matches}
    stale = [name for name in {**wanted, **found} if found.get(name) != wanted.get(name)]
    if None in found.values() and profile.old_stats:
        stale.insert(0, "ledger")
    return _stored({name: parts.get(name) for name in stale})


def _stored(parts: Mapping[str, object]) -> Writes:
    return {
        _PREFIX + name: None if part is None else compact_json(format_of(name).dump(part))
        for name, part in parts.items()
    }
