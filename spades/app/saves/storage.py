"""The profile as localStorage keys. A save that can't be read is set aside, never thrown away."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple, TypeAlias

from spades.app.fields import parse_json
from spades.app.profile import Profile
from spades.app.saves.formats import FORMATS, NewerSaveError
from spades.core.errors import SpadesError

Writes: TypeAlias = dict[str, str | None]
"""In the order to be made. None removes a key."""


class Loaded(NamedTuple):
    profile: Profile
    writes: Writes
    notices: list[str]


def load_profile(stored: Mapping[str, str]) -> Loaded:
    profile = Profile()
    writes: Writes = {}
    notices = []
    for name, form in FORMATS.items():
        if (saved := stored.get(_key(name))) is None:
            continue
        try:
            profile = profile.with_part(name, form.load(parse_json(saved)))
        except SpadesError as error:
            # Named by its content, so that one copy never overwrites another.
            copy = _key(f"kept:{name}:{sha256(saved.encode(errors='replace')).hexdigest()[:8]}")
            writes[copy] = saved
            # A newer save stays where the newer release will look for it, until play replaces it.
            if not isinstance(error, NewerSaveError):
                writes[_key(name)] = None
            notices.append(
                f"Your {form.label} could not be opened: {error}. A copy is kept in this browser as {copy}."
            )
    return Loaded(profile, writes, notices)


def changes(old: Profile, new: Profile) -> Writes:
    writes: Writes = {}
    for name, form in FORMATS.items():
        if (part := getattr(new, name)) != getattr(old, name):
            writes[_key(name)] = form.stored(part)
    return writes


def _key(name: str) -> str:
    return f"spades:{name}"
