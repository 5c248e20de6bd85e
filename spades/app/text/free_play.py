"""What the free-play form says. Each rule's own words are in `spades.core.rulebook`."""

from collections.abc import Mapping

from spades.core.games import GAMES
from spades.core.rule_types import Numbers, Rule
from spades.core.rulebook import RULEBOOK

NAME_IT_FIRST = "give the table a name first"
NAME_TAKEN = "another table has that name: choose a new one, or pick that table and change it"
NO_SUCH_PRESET = "no table is saved under that name"
SAVED, UNSAVED = "Saved", "Save keeps your changes"
DRAFT_REPLACED = "Your unsaved rules were replaced."


def said(name: str, value: str) -> str:
    """As in "Nil: Not allowed"."""
    return f"{RULEBOOK[name].label}: {RULEBOOK[name].words(value)}"


def changed_from(game: str) -> str:
    return f"Changed from {GAMES[game].title}"


def as_in(game: str) -> str:
    return f"As in {GAMES[game].title}"


def changed_mark(rule: Rule, games_value: str) -> str:
    return f"was “{rule.words(games_value)}”"


def also_changed(changes: Mapping[str, str]) -> str:
    return f"That also changed {' · '.join(said(*change) for change in changes.items())}"


def other_number(label: str, numbers: Numbers) -> str:
    return f"{label}: another number, {_range(numbers)}"


def out_of_range(numbers: Numbers) -> str:
    return f"type a whole number {_range(numbers)}"


def saves_beside(name: str) -> str:
    return f"A new name leaves “{name}” as it is"


def deleted(name: str) -> str:
    return f"Deleted “{name}”."


def no_room(most: int) -> str:
    return f"there is room for {most} tables: delete one first"


def _range(numbers: Numbers) -> str:
    return f"from {numbers.low:,} to {numbers.high:,}".replace("-", "−")
