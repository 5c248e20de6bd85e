"""The part of a summary that says where the match stands, and leads on."""

from typing import Literal, NotRequired, TypedDict


class WayOn(TypedDict):
    next: str
    note: NotRequired[str]
    cheer: NotRequired[Literal["win", "grand"] | None]
    share: NotRequired[str]


class EndingView(WayOn):
    headline: NotRequired[str]
    """Takes the place of the hand's own."""
