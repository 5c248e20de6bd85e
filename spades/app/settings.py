"""The player's settings, and the table last chosen for free play."""

from typing import Any, Literal, NamedTuple, TypedDict, get_args

from spades.core.errors import SpadesError
from spades.core.rules import STANDARD, Rules
from spades.fields import Reader, one_of, text

LONGEST_NAME = 12


class Preferences(TypedDict):
    """Each setting's first value is its default."""

    game: Literal[
        "secret",
        "traditional",
        "jokers",
        "cookout",
        "tournament",
        "solo",
        "whiz",
        "mirror",
        "suicide",
        "quick",
    ]
    """Whose ladder home shows."""
    pace: Literal["normal", "slow", "fast"]
    shouts: Literal["ace", "off", "everyone"]
    tactics: Literal["bold", "classic"]
    carefulAce: Literal[False, True]
    autoPlay: Literal[False, True]
    fourColour: Literal[False, True]
    sound: Literal[True, False]
    theme: Literal["dark", "light", "device"]
    name: str
    """Empty for "You"."""
    words: Literal["tricks", "books"]
    warn: Literal[False, True]
    lift: Literal[False, True]
    suitOrder: Literal["SHCD", "SDCH", "DCHS", "CDHS"]
    """From left to right."""
    rankOrder: Literal["high", "low"]
    largeFaces: Literal[False, True]
    cloth: Literal["plum", "green", "blue", "slate"]
    backs: Literal["ruby", "teal", "navy", "ink"]


def read_name(value: object, longest: int = LONGEST_NAME) -> str:
    name = " ".join(text(value).split())
    if len(name) > longest:
        raise SpadesError(f"a name can have at most {longest} characters")
    return name


_CHOICES = {name: values for name, hint in Preferences.__annotations__.items() if (values := get_args(hint))}
_DEFAULTS = {name: values[0] for name, values in _CHOICES.items()} | {"name": ""}
SETTING_READERS: dict[str, Reader[Any]] = {name: one_of(values) for name, values in _CHOICES.items()}
SETTING_READERS["name"] = read_name


class FreeTable(NamedTuple):
    rivals: int = 8
    ace: int = 15
    rules: Rules = STANDARD


class Settings(NamedTuple):
    chosen: dict[str, Any] = _DEFAULTS
    free_table: FreeTable = FreeTable()

    def choosing(self, name: str, value: object) -> "Settings":
        return self._replace(chosen=self.chosen | {name: value})
