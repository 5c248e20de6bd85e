"""How a lesson or a puzzle takes charge of the real table."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from spades.app.model.progress import Progress
from spades.core.cards import Cards
from spades.core.hand import Hand
from spades.core.moves import Move

Command: TypeAlias = Mapping[str, str | int | bool]
"""What the page sends back when a button is pressed."""


class Button(NamedTuple):
    label: str
    command: Command


class Closing(NamedTuple):
    title: str
    text: str
    buttons: tuple[Button, ...]
    """One or two, the main one last."""


HOME = Button("Home", {"do": "home"})


class Guide:
    """This one stays out of the way. Override what is needed."""

    label = "Practice"
    helps = True
    """Whether Hint, Undo, Finish and the player's aids are on offer."""
    scored = True
    """Whether the score is on show."""

    def way_out(self, hand: Hand) -> Button:
        """The button beside the label."""
        return Button("Leave", {"do": "next"})

    def line(self, hand: Hand) -> str | None:
        """What is said on the player's turn."""
        return None

    def marked(self, hand: Hand) -> Cards:
        """The player's cards to point at, on their turn or at the close."""
        return ()

    def objection(self, hand: Hand, choice: int) -> str | None:
        """Why this legal move is wrong. It is shown, explained and taken back."""
        return None

    def reply(self, hand: Hand) -> Move | None:
        """The move of the computer seat on turn, if it is not left to that seat's player."""
        return None

    def remark(self, hand: Hand) -> str | None:
        """What is said after the move that led here. The table waits for a tap, with the cards in place."""
        return None

    def closing(self, hand: Hand) -> Closing | None:
        """Asked after every move. Once there is one, play stops."""
        return None

    def after_closing(self, progress: Progress) -> Progress:
        return progress


UNGUIDED = Guide()
