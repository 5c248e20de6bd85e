"""The player's settings, and the table last chosen for free play."""

from typing import Any, NamedTuple

from spades.core.rules import STANDARD, Rules

# Each setting's first value is its default.
CHOICES: dict[str, tuple[Any, ...]] = {
    "pace": ("normal", "slow", "fast"),
    "shouts": ("ace", "off", "everyone"),
    "tactics": ("bold", "classic"),
    "carefulAce": (False, True),
    "autoPlay": (False, True),
    "fourColour": (False, True),
    "sound": (True, False),
    "theme": ("dark", "light", "device"),
}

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
