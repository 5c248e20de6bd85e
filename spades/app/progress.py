"""How far up the ladder the player is."""

from typing import NamedTuple

from spades.players.ladder import LEVELS

EXPERT_LEVEL = LEVELS[-1] + 1
RUNGS = (*LEVELS, EXPERT_LEVEL)


class Progress(NamedTuple):
    won: frozenset[int] = frozenset()
    stars: frozenset[int] = frozenset()
    """Levels won with neither hints nor undo."""
    taught: frozenset[str] = frozenset()
    """The first match's prompts that have been seen."""
    last_played: str | None = None
    """The kind of match that opening the page returns to."""

    @property
    def highest_open(self) -> int:
        return min(max(self.won, default=0) + 1, EXPERT_LEVEL)

    def after_win(self, level: int, helped: bool) -> "Progress":
        return self._replace(won=self.won | {level}, stars=self.stars if helped else self.stars | {level})


def level_name(level: int) -> str:
    return "Expert" if level == EXPERT_LEVEL else f"Level {level}"
