"""The player's settings."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypedDict, cast, get_args

from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.fields import Reader, one_of, text

LONGEST_NAME = 12


class Preferences(TypedDict):
    """Each setting's first value is its default."""

    game: str
    """The named game whose ladder home shows."""
    pace: Literal["normal", "slow", "fast"]
    shouts: Literal["ace", "off", "everyone"]
    tactics: Literal["bold", "classic"]
    carefulAce: Literal[False, True]
    autoPlay: Literal[False, True]
    fourColour: Literal[False, True]
    sound: Literal[True, False]
    theme: Literal["dark", "light", "device"]
    textSize: Literal["normal", "large", "larger", "largest"]
    name: str
    """Empty for "You"."""
    words: Literal["tricks", "books"]
    warn: Literal[False, True]
    lift: Literal[False, True]
    keys: Literal[True, False]
    suitOrder: Literal["SHCD", "SDCH", "DCHS", "CDHS"]
    """From left to right."""
    rankOrder: Literal["high", "low"]
    largeFaces: Literal[False, True]
    tracker: Literal[True, False]
    """Whether it lies beside the table, where there is room."""
    cloth: Literal["plum", "green", "blue", "slate"]
    backs: Literal["ruby", "teal", "navy", "ink"]


def read_name(value: object, longest: int = LONGEST_NAME) -> str:
    name = " ".join(text(value).split())
    if len(name) > longest:
        raise SpadesError(f"a name can have at most {longest} characters")
    return name


_CHOICES = {name: values for name, hint in Preferences.__annotations__.items() if (values := get_args(hint))}
_CHOICES["game"] = tuple(GAMES)
DEFAULT_SETTINGS = {name: values[0] for name, values in _CHOICES.items()} | {"name": ""}
SETTING_READERS: dict[str, Reader[Any]] = {name: one_of(values) for name, values in _CHOICES.items()}
SETTING_READERS["name"] = read_name


class Settings(NamedTuple):
    changed: Mapping[str, object] = MappingProxyType({})
    """Only those that the player has changed, so that an import can fill in the others."""

    @property
    def chosen(self) -> Preferences:
        return cast(Preferences, {**DEFAULT_SETTINGS, **self.changed})

    def choosing(self, name: str, value: object) -> "Settings":
        return self if self.chosen.get(name) == value else Settings({**self.changed, name: value})
