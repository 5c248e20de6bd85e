"""The form for setting up a hand, as the page is sent it after each change."""

from typing import Literal, TypedDict

from spades.app.views.cards import Face


class SetupControl(TypedDict):
    name: str
    label: str
    value: str
    options: list[tuple[str, str]] | None
    """Each value with its label. Without them it is typed."""


class SetupKey(TypedDict):
    face: Face
    state: Literal["free", "picked", "barred"]


class SetupPlace(TypedDict):
    """One seat's place in the trick."""

    seat: int
    face: Face | None
    onTurn: bool


class SetupPicker(TypedDict):
    """Keys for tapping cards in. The section's name is that of the entry which they write to."""

    keys: list[SetupKey]
    suit: str | None
    """The one to show now, where one is due."""
    trick: list[SetupPlace] | None
    remove: str | None
    """The label of the key that takes cards away."""
    asks: bool
    """Whether that key takes several, and so must ask first."""


class SetupSection(TypedDict):
    name: str
    title: str
    note: str
    cards: list[Face]
    """Shown in place of the note."""
    prompt: str
    controls: list[SetupControl]
    typed: str | None
    """Its cards, as they were written."""
    example: str
    picker: SetupPicker | None


class SetupProblem(TypedDict):
    section: str
    text: str
    refused: bool
    """False where something is only missing."""
    unfinished: bool
    """Whether it may pass as the player types on."""


class SetupForm(TypedDict):
    sections: list[SetupSection]
    problem: SetupProblem | None
    said: str
    """What the last change did, for a screen reader."""
    action: str
    moment: str
    """Where in the hand the action starts. It is empty until there is something to ask about."""
    hints: bool
    """Whether the table will open on one of the player's decisions."""
    back: bool
    forward: bool
    link: str | None
    begun: bool
