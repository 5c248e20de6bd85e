"""The player's settings, and the table last chosen for free play."""

from typing import Any, Literal, NamedTuple, TypedDict, get_args

from spades.core.rules import STANDARD, Rules


class Preferences(TypedDict):
    """Each setting's first value is its default."""

    pace: Literal["normal", "slow", "fast"]
    shouts: Literal["ace", "off", "everyone"]
    tactics: Literal["bold", "classic"]
    carefulAce: Literal[False, True]
    autoPlay: Literal[False, True]
    fourColour: Literal[False, True]
    sound: Literal[True, False]
    theme: Literal["dark", "light", "device"]


CHOICES = {name: get_args(values) for name, values in Preferences.__annotations__.items()}
_DEFAULTS = {name: values[0] for name, values in CHOICES.items()}


class FreeTable(NamedTuple):
    rivals: int = 8
    ace: int = 15
    rules: Rules = STANDARD


class Settings(NamedTuple):
    chosen: dict[str, Any] = _DEFAULTS
    free_table: FreeTable = FreeTable()

    def choosing(self, name: str, value: object) -> "Settings":
        return self._replace(chosen=self.chosen | {name: value})
