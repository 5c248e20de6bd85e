"""What the player has won, done and been shown."""

from typing import NamedTuple, TypeAlias

from spades.app.model.levels import EXPERT_LEVEL

Rung: TypeAlias = tuple[str, int]
"""A named game, and a level of its ladder."""


class Progress(NamedTuple):
    won: frozenset[Rung] = frozenset()
    stars: frozenset[Rung] = frozenset()
    """Won without help."""
    lessons: frozenset[str] = frozenset()
    puzzles: frozenset[str] = frozenset()
    tips: frozenset[str] = frozenset()
    """The lines that are shown only once, and have been."""
    careful_ace_offer: str | None = None
    """The name of the hand after which Careful Ace was offered. That happens once."""

    @property
    def highest_open(self) -> int:
        """On every ladder."""
        return min(max((level for _, level in self.won), default=0) + 1, EXPERT_LEVEL)

    def after_win(self, game: str, level: int, helped: bool) -> "Progress":
        """A locked level is won only without help."""
        if helped and level > self.highest_open:
            return self
        rung = {(game, level)}
        return self._replace(won=self.won | rung, stars=self.stars if helped else self.stars | rung)

    def joined(self, other: "Progress") -> "Progress":
        return Progress(
            self.won | other.won,
            self.stars | other.stars,
            self.lessons | other.lessons,
            self.puzzles | other.puzzles,
            self.tips | other.tips,
            self.careful_ace_offer or other.careful_ace_offer,
        )
