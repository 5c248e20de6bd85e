"""Reading a set of parts that were saved together, in any version, into a profile."""

from typing import Any, NamedTuple

from spades.app.model.profile import Profile
from spades.app.saves.migrations import migrated
from spades.app.saves.parts import profile_of, read_part
from spades.core.errors import SpadesError
from spades.fields import Json


class Loaded(NamedTuple):
    profile: Profile
    faults: dict[str, SpadesError]
    """By name, the parts that could not be read. The profile holds all the others."""


def load_parts(saved: Json, version: int | None) -> Loaded:
    parts: dict[str, Any] = {}
    faults = {}
    for name, value in saved.items():
        try:
            read = [(it, read_part(it, data)) for it, data in migrated(name, value, version, saved)]
        except SpadesError as error:
            faults[name] = error
            continue
        for it, part in read:
            # Several older parts can become one.
            parts[it] = parts[it].joined(part) if it in parts and hasattr(part, "joined") else part
    return Loaded(profile_of(parts), faults)
