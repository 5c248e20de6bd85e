"""A row of the Learn sheet: a lesson, or a theme of puzzles."""

from typing import TypedDict

from spades.app.model.guide import Command


class Topic(TypedDict):
    title: str
    note: str
    done: bool
    command: Command
