"""The shapes of the data in `rulebook.py`."""

from collections.abc import Mapping
from typing import NamedTuple


class Option(NamedTuple):
    """A value that a rule lists by name."""

    words: str
    """What a form calls it."""
    sentence: str
    """What Help and the docs say of it."""
    fields: Mapping[str, object] = {}
    """The fields of `Rules` that it changes from their defaults."""


class Numbers(NamedTuple):
    """The whole numbers that a rule takes. In `words` and `sentence`, {n} stands for the number."""

    field: str
    """The field of `Rules` that holds the number."""
    low: int
    high: int
    usual: tuple[int, ...]
    words: str
    sentence: str


class Condition(NamedTuple):
    rule: str
    values: tuple[str, ...]
    among: bool
    """Whether the rule must have one of these values, or none of them."""

    def holds(self, choices: Mapping[str, str]) -> bool:
        return (choices[self.rule] in self.values) == self.among


def has(rule: str, *values: str) -> Condition:
    return Condition(rule, values, among=True)


def has_not(rule: str, *values: str) -> Condition:
    return Condition(rule, values, among=False)


class Rule(NamedTuple):
    """One house rule. Its values are text, as in "off" or "-200"."""

    group: str
    label: str
    default: str
    options: Mapping[str, Option] = {}
    numbers: Numbers | None = None
    needs: tuple[Condition, ...] = ()
    """Unless all of these hold, the rule changes nothing or leaves nothing to choose, and a form hides it."""

    @property
    def usual(self) -> tuple[str, ...]:
        """The values that a form offers by name."""
        numbers = tuple(map(str, self.numbers.usual)) if self.numbers else ()
        named = tuple(self.options)
        return named + numbers if self.default in named else numbers + named

    @property
    def allowed(self) -> str:
        """Every value, as in "a whole number from 10 to 250, or off"."""
        numbers = [f"a whole number from {self.numbers.low} to {self.numbers.high}"] if self.numbers else []
        *others, last = *numbers, *self.options
        return f"{', '.join(others)}{',' if numbers else ''} or {last}" if others else last

    def words(self, value: str) -> str:
        if self.numbers and value not in self.options:
            return self.numbers.words.format(n=_shown(value))
        return self.options[value].words

    def sentence(self, value: str) -> str:
        if self.numbers and value not in self.options:
            return self.numbers.sentence.format(n=_shown(value))
        return self.options[value].sentence

    def fields(self, value: str) -> Mapping[str, object]:
        if self.numbers and value not in self.options:
            return {self.numbers.field: int(value)}
        return self.options[value].fields


def _shown(number: str) -> str:
    return f"{int(number):,}".replace("-", "−")
