"""The score sheet: a line for each hand of the match."""

from typing import TypedDict

from spades.app.model.sitting import FreeMatch, LadderMatch
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.text.headlines import why_it_ended
from spades.app.text.names import side_names
from spades.app.text.scoring import score_sheet_notes
from spades.app.views.table import Moment
from spades.core.hand import Hand


class ScoreLine(TypedDict):
    points: int
    score: int
    notes: list[str]


class ScoredHand(TypedDict):
    number: int
    lines: list[ScoreLine]


class ScoreSheet(TypedDict):
    sides: list[str]
    hands: list[ScoredHand]
    ending: str | None


@command("scores")
def score_sheet(state: State, *, moment: Moment | None = None) -> Outcome[ScoreSheet]:
    """While the page animates, the match may be a hand ahead of the `moment` that it shows."""
    sitting = state.on_table
    hands = sitting.finished_hands[: moment["scored"] if moment else None]
    ending = hands[-1].ending if hands and isinstance(sitting, LadderMatch | FreeMatch) else None
    sheet: ScoreSheet = {
        "sides": [*side_names(sitting.match.rules)],
        "hands": [*map(_scored_hand, hands)],
        "ending": why_it_ended(hands[-1], ending) if ending else None,
    }
    return Outcome(state, sheet)


def _scored_hand(hand: Hand) -> ScoredHand:
    lines: list[ScoreLine] = [
        {"points": it.points, "score": hand.standing.scores[side], "notes": score_sheet_notes(hand, side)}
        for side, it in enumerate(hand.scores())
    ]
    return {"number": hand.number, "lines": lines}
