"""Why?: the best few moves side by side, and for a bid the spread of tricks."""

from collections.abc import Sequence
from typing import TypedDict

from spades.app.views.cards import Face, face
from spades.core.moves import BID, PLAY, bid_word
from spades.core.view import View


class WeighedMove(TypedDict):
    move: Face | str
    """A card, or a bid's name."""
    figures: list[str]
    """One for each stake."""
    cost: int | None
    best: bool
    played: bool


class WhyView(TypedDict):
    stakes: list[str]
    moves: list[WeighedMove]
    """Best first. Empty where there was nothing to weigh."""
    spread: list[int] | None


def why_view(view: View, played: tuple[int, ...], for_match: bool) -> WhyView:
    from spades.coach.hint import hint
    from spades.coach.why import why_table

    table = why_table(view, played, for_match)
    return {
        "stakes": [*table.columns] if table else [],
        "moves": [
            {
                "move": face(row.choice) if view.phase == PLAY else bid_word(row.choice),
                "figures": [*row.figures],
                "cost": row.cost,
                "best": row.best,
                "played": row.played,
            }
            for row in (table.rows if table else ())
        ],
        "spread": spread_view(hint(view, for_match).spread) if view.phase == BID else None,
    }


def spread_view(chances: Sequence[float] | None) -> list[int] | None:
    """In whole per cent, from no trick up to 13."""
    return [round(100 * chance) for chance in chances] if chances else None
