"""The whole profile as one file."""

import json

from spades.app.fields import field, parse_json
from spades.app.profile import Profile
from spades.app.saves.formats import FORMATS, check_version
from spades.core.errors import SpadesError

_VERSION = 1
_MARK = "spades-export"
_MEGABYTES = 5


def write_export(profile: Profile) -> str:
    parts = {
        name: form.dump(part)
        for name, form in FORMATS.items()
        if (part := getattr(profile, name)) is not None
    }
    return json.dumps({"format": _MARK, "version": _VERSION, **parts}, indent=1)


def read_export(source: str) -> Profile:
    """All or nothing: one damaged part refuses the file."""
    try:
        return _read(source)
    except SpadesError as error:
        raise SpadesError(f"this file can't be imported: {error}") from None


def _read(source: str) -> Profile:
    if len(source) > _MEGABYTES * 10**6:
        raise SpadesError(f"it is over {_MEGABYTES} MB")
    data = parse_json(source.removeprefix("\ufeff"))
    if data.get("format") != _MARK:
        raise SpadesError("it is not an export from Spades")
    check_version(data, _VERSION)
    profile = Profile()
    for name, form in FORMATS.items():
        # Only a match may be absent.
        if name in data or getattr(profile, name) is not None:
            profile = profile.with_part(name, field(data, name, form.load))
    return profile
