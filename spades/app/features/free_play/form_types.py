"""The shape of the free-play form. `form.py`, which is loaded on demand, fills it in."""

from typing import TypedDict

from spades.app.saves.draft import DraftRecord
from spades.app.saves.records import PresetRecord


class OtherNumber(TypedDict):
    """The field for a number that is not among the usual ones."""

    label: str
    value: str
    """Empty while a usual value is chosen."""


class RuleField(TypedDict):
    rule: str
    label: str
    chosen: str
    options: list[tuple[str, str]]
    """The usual values, each with its words."""
    other: OtherNumber | None
    applies: bool
    mark: str
    """On a rule that differs from the named game: what that game has."""
    note: str
    """On the rule that was just chosen: the others that had to give way."""


class RuleGroup(TypedDict):
    title: str
    note: str
    fields: list[RuleField]


class Differences(TypedDict):
    title: str
    lines: list[str]


class Undo(TypedDict):
    """What the last change took away. `restore-preset` puts it back."""

    text: str
    draft: DraftRecord
    deleted: PresetRecord | None


class PresetForm(TypedDict):
    preset: PresetRecord
    games: list[tuple[str, str]]
    game: str
    saved: list[str]
    opened: str | None
    name: str
    nameNote: str
    levels: list[tuple[str, str]]
    differences: Differences | None
    mayReset: bool
    """Whether picking the same game or saved preset again would change anything."""
    groups: list[RuleGroup]
    undo: Undo | None
    link: str
    underWay: str | None
