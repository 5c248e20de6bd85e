"""A set-up hand as JSON. Whether the position is possible is for the form to say."""

from spades.app.model.setup import Setup
from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.core.seats import SEATS
from spades.fields import Json, Reader, field, keyed, one_of, optional, text, whole

_LONGEST_ENTRY = 2000
_CHOSEN: dict[str, Reader[str]] = {"game": one_of(GAMES), "leader": one_of(("", "1", "2", "3"))}
_NAMES = (
    *("game", "first-hand", "leader", "cards", "passed", "received", "played"),
    *(f"{name}-{place}" for name in ("score", "bags", "sets", "bid") for place in SEATS),
)


def read_entry(name: str, value: str) -> str:
    if len(value) > _LONGEST_ENTRY:
        raise SpadesError(f"that is over {_LONGEST_ENTRY} characters, which is too long to be kept")
    return _CHOSEN.get(one_of(_NAMES)(name), text)(value)


def read_setup(data: Json) -> Setup:
    entries = {name: read_entry(name, it) for name, it in field(data, "entries", keyed(text)).items()}
    field(entries, "game", text)
    return Setup(entries, field(data, "at", optional(whole(0))))


def write_setup(setup: Setup) -> Json:
    return {"entries": {**setup.entries}, "at": setup.at}
