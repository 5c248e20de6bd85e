"""A preset is what free play starts from: the rules, and the levels of the computer players."""

from typing import NamedTuple

from spades.core.rules import STANDARD, Rules

MOST_PRESETS = 100
LONGEST_PRESET_NAME = 40


class Preset(NamedTuple):
    rivals: int = 8
    ace: int = 15
    rules: Rules = STANDARD
