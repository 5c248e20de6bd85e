"""From house rules by name to `Rules` and back. Saves, links, the engine and the arena share the names.

*Choices* give rules their values, both as text, as in {"nil": "50"}.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.core.rule_types import Rule
from spades.core.rulebook import CLASHES, RULEBOOK
from spades.core.rules import STANDARD, Rules

DEFAULTS = {name: rule.default for name, rule in RULEBOOK.items()}

Choice: TypeAlias = tuple[str, str]
"""A rule and its value."""

_DASHES = str.maketrans("−–—_", "----")
# Digits, perhaps with their thousands set apart, or with the ".0" that a spreadsheet adds.
_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,9}|[1-9][0-9]{0,2}[, ][0-9]{3})(?:\.00?)?")


def rules_from(choices: Mapping[str, object]) -> Rules:
    """Rules from choices such as {"game": "solo", "nil": 50}. A rule left out is as the game has it."""
    given: dict[str, str] = {}
    for typed, value in choices.items():
        name = read_name(typed)
        clean = read_value(name, value)
        if given.setdefault(name, clean) != clean:
            raise SpadesError(f"{name} is given twice, as {given[name]} and as {clean}")
    chosen = DEFAULTS | GAMES[given.pop("game", "secret")].choices | given
    if clash := clash_in(chosen):
        raise SpadesError(" can't go with ".join(map("=".join, clash)))
    return _built(chosen)


def _built(choices: Mapping[str, str]) -> Rules:
    fields: dict[str, Any] = {}
    for name, value in choices.items():
        fields |= RULEBOOK[name].fields(value)
    return Rules(**fields)


def read_name(typed: object) -> str:
    """A rule's name, or "game", from the way that somebody wrote it."""
    name = _plain(typed).replace(" ", "-")
    if name != "game" and name not in RULEBOOK:
        raise SpadesError(f"{typed!r:.40} is not a house rule: choose from game, {', '.join(RULEBOOK)}")
    return name


def read_value(name: str, typed: object) -> str:
    """The value as it is stored, from a number or from text such as "Off", " 1,000 " or "−200"."""
    text = _plain(typed)
    number = _NUMBER.fullmatch(text)
    value = str(int(number[1] + re.sub("[, ]", "", number[2]))) if number else text.replace(" ", "-")
    if name == "game":
        if value not in GAMES:
            raise SpadesError(f"{typed!r:.40} is not a game: choose from {', '.join(GAMES)}")
        return value
    rule = RULEBOOK[name]
    in_range = number and rule.numbers and rule.numbers.low <= int(value) <= rule.numbers.high
    if not in_range and value not in rule.options:
        raise SpadesError(f"the rule {name} can't be {typed!r:.40}: choose {rule.allowed}")
    return value


def _plain(typed: object) -> str:
    text = str(typed) if isinstance(typed, str | int | float) else ""
    return " ".join(text.split()).lower().translate(_DASHES)


def choices_of(rules: Rules) -> dict[str, str]:
    """The choices that differ from the default, so that `rules_from` gives `rules` again."""
    return {name: value for name, value in _choices(rules) if value != DEFAULTS[name]}


def all_choices(rules: Rules) -> dict[str, str]:
    """A value for every rule."""
    return dict(_choices(rules))


@lru_cache(maxsize=64)
def _choices(rules: Rules) -> tuple[Choice, ...]:
    choices = {name: read_value(name, _value_in(rules, rule)) for name, rule in RULEBOOK.items()}
    if _built(choices) != rules:
        raise SpadesError(f"the house rules have no name for {rules}")
    return tuple(choices.items())


def _value_in(rules: Rules, rule: Rule) -> str:
    """Of the options that fit, the one that says most: team bidding is open bidding too."""
    fitting = [
        value
        for value, option in rule.options.items()
        if option.fields and all(getattr(rules, field) == it for field, it in option.fields.items())
    ]
    if fitting:
        return max(fitting, key=lambda value: len(rule.fields(value)))
    if rule.numbers and getattr(rules, rule.numbers.field) != getattr(STANDARD, rule.numbers.field):
        return str(getattr(rules, rule.numbers.field))
    return rule.default


def clash_in(choices: Mapping[str, str]) -> tuple[Choice, Choice] | None:
    """Two choices that can't go together, if there are any. A rule left out has its default."""
    return next(_clashes(DEFAULTS | dict(choices)), None)


def _clashes(chosen: Mapping[str, str]) -> Iterator[tuple[Choice, Choice]]:
    for this, others in CLASHES.items():
        for other in others if this.holds(chosen) else ():
            if other.holds(chosen):
                yield (this.rule, chosen[this.rule]), (other.rule, chosen[other.rule])


def with_choice(choices: Mapping[str, str], name: str, value: str) -> dict[str, str]:
    """All the choices once this one is made. Any that clashes gives way: team bidding turns Nil off."""
    chosen, settled = DEFAULTS | dict(choices) | {name: value}, {name}
    while clashes := [{this, other} for (this, _), (other, _) in _clashes(chosen)]:
        # A clash with a settled rule comes first, so that no rule changes without need.
        giving_way = min(max(clashes, key=lambda pair: len(pair & settled)) - settled)
        settled.add(giving_way)
        chosen[giving_way] = _least_clashing(chosen, giving_way, settled)
    return chosen


def _least_clashing(chosen: dict[str, str], name: str, settled: set[str]) -> str:
    def trouble(value: str) -> tuple[bool, int]:
        pairs = [{this, other} for (this, _), (other, _) in _clashes(chosen | {name: value})]
        return any(pair <= settled for pair in pairs), len(pairs)

    return min((DEFAULTS[name], *RULEBOOK[name].usual), key=trouble)


def applies(name: str, choices: Mapping[str, str]) -> bool:
    """Whether there is anything to choose: the size of a pass means nothing where nobody passes."""
    chosen = DEFAULTS | dict(choices)
    return all(condition.holds(chosen) for condition in RULEBOOK[name].needs)


def sentences(rules: Rules) -> dict[str, str]:
    """For each rule that applies, what Help says of it."""
    chosen = all_choices(rules)
    return {name: RULEBOOK[name].sentence(value) for name, value in chosen.items() if applies(name, chosen)}


GAME_RULES = {name: _built(game.choices) for name, game in GAMES.items()}


def game_of(rules: Rules) -> str | None:
    """The named game that has just these rules. Saves and links hold the rules, never the name."""
    return next((name for name, own in GAME_RULES.items() if own == rules), None)


def nearest_game(rules: Rules) -> str:
    """The named game from which the fewest rules differ."""
    chosen = all_choices(rules).items()
    return min(GAMES, key=lambda name: len(chosen - (DEFAULTS | GAMES[name].choices).items()))
