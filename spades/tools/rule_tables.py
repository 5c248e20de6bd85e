"""Writes the tables of docs/games.md from the rulebook: `python -m spades.tools.rule_tables`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from spades.core.games import GAMES
from spades.core.rule_types import Condition, Rule
from spades.core.rulebook import CLASHES, GROUPS, RULEBOOK

PAGE = Path(__file__).parents[2] / "docs" / "games.md"
_GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def with_current_tables(page: str) -> str:
    tables = {"games": _games(), "rules": _rules(), "clashes": _clashes()}
    return _GENERATED.sub(lambda found: f"{found[1]}{tables[found[2]]}{found[3]}", page)


def _games() -> str:
    rows = [
        (
            f"`{name}`",
            game.title,
            game.about,
            ", ".join(f"`{k}={v}`" for k, v in game.choices.items()) or "none",
        )
        for name, game in GAMES.items()
    ]
    return _table(("`game`", "On the page", "In short", "Rules that differ from the default"), rows)


def _rules() -> str:
    sections = []
    for group in GROUPS:
        rows = [row for name, rule in RULEBOOK.items() if rule.group == group for row in _rows(name, rule)]
        sections.append(f"### {group}\n\n{_table(('Rule', 'Value', 'Meaning'), rows)}")
    return "\n".join(sections)


def _rows(name: str, rule: Rule) -> Iterator[tuple[str, str, str]]:
    """The default comes first."""
    values = [
        (f"`{value}`{' (default)' if value == rule.default else ''}", option.sentence)
        for value, option in rule.options.items()
    ]
    if numbers := rule.numbers:
        span, meaning = f"N, from {numbers.low} to {numbers.high}", numbers.sentence.format(n="N")
        if rule.default in rule.options:
            values.append((span, meaning))
        else:
            values.insert(0, (f"{span} (default `{rule.default}`)", meaning))
    for place, (value, meaning) in enumerate(values):
        yield "" if place else f"`{name}`", value, meaning


def _clashes() -> str:
    rows = [(_said(this), "; ".join(map(_said, others))) for this, others in CLASHES.items()]
    return _table(("This", "Can't go with any of these"), rows)


def _said(condition: Condition) -> str:
    if condition.among:
        return " or ".join(f"`{condition.rule}={value}`" for value in condition.values)
    return f"any `{condition.rule}` but " + " or ".join(f"`{value}`" for value in condition.values)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |\n" for row in (heads, *rows))
    return f"{head}{'|---' * len(heads)}|\n{''.join(body)}"


if __name__ == "__main__":
    PAGE.write_text(with_current_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
