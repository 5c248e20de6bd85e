"""The names of a request's fields, so that a slip of the pen never gets an answer for the wrong position."""

from collections.abc import Callable
from difflib import get_close_matches

from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.fields import Json

FIELDS: dict[str, type] = {
    "ask": str,
    "seat": int,
    "leader": int,
    "hand": list,
    "bids": list,
    "played": list,
    "scores": list,
    "bags": list,
    "sets": list,
    "number": int,
    "blind": list,
    "passed": list,
    "received": list,
    "care": list,
    "rules": dict,
    "explain": bool,
}
_ONE_SLIP = 0.8
"""How alike two names must be. "rule" and "rules" are, and "players" and "played" are not."""


def known_fields(request: Json, ignore: Callable[[str], None]) -> Json:
    """The request under the protocol's own names. Programs may add fields, which go to `ignore`."""
    known: Json = {}
    unknown = []
    for typed, value in request.items():
        name = typed.strip().lower()
        if name not in FIELDS:
            unknown.append(typed)
        elif value is not None and known.get(name) not in (None, value):
            raise SpadesError(f"{name} is given twice, with different values")
        elif known.get(name) is None:
            known[name] = value
    for typed in unknown:
        _refuse_slip(typed, request[typed], known)
        ignore(typed)
    return known


def _refuse_slip(typed: str, value: object, known: Json) -> None:
    """A slip is close in name to a field that is missing, and holds what that field would hold."""
    name = typed.strip().lower()
    missing = [field for field, kind in FIELDS.items() if field not in known and type(value) is kind]
    for meant in get_close_matches(name, missing, n=1, cutoff=_ONE_SLIP):
        raise SpadesError(f'{typed!r:.40} is not a field: did you mean "{meant}"?')
    if name == "game" and "rules" not in known and isinstance(value, str) and value in GAMES:
        raise SpadesError(f'{typed!r:.40} is not a field: did you mean "rules": {{"game": "{value}"}}?')
