"""A preset is what free play starts from: the rules, and the levels of the computer players."""

from typing import NamedTuple

from spades.core.house import nearest_game
from spades.core.rules import STANDARD, Rules

MOST_PRESETS = 100
LONGEST_PRESET_NAME = 40


class Preset(NamedTuple):
    rivals: int = 8
    ace: int = 15
    rules: Rules = STANDARD


class Draft(NamedTuple):
    """The free-play form as the player left it."""

    preset: Preset = Preset()
    game: str = "secret"
    """The named game from which its rules are shown to differ."""
    name: str = ""
    """As typed so far."""
    opened: str | None = None
    """The name of the saved preset that was picked, which Save updates and Delete deletes."""

    @staticmethod
    def of(preset: Preset, saved_as: str | None = None) -> "Draft":
        return Draft(preset, nearest_game(preset.rules), saved_as or "", saved_as)
