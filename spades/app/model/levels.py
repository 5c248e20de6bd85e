"""The levels that a player can face, and who sits at the table for each."""

from typing import TypeAlias

from spades.players.ladder import LEVELS

EXPERT_LEVEL = LEVELS[-1] + 1
ALL_LEVELS = (*LEVELS, EXPERT_LEVEL)

Lineup: TypeAlias = tuple[str, ...]
"""The computer players' names for West, North and East."""


def lineup_at(rivals: int, ace: int, tactics: str = "bold") -> Lineup:
    style = ":classic" if tactics == "classic" else ""
    return tuple(
        "expert" if level == EXPERT_LEVEL else f"level:{level}{style}" for level in (rivals, ace, rivals)
    )


def style_of(player: str) -> str:
    """How a computer player plays, as Help describes it."""
    return "expert" if player == "expert" else "classic" if player.endswith(":classic") else "bold"


ALL_CAREFUL_LINEUP = lineup_at(LEVELS[-1], LEVELS[-1])
