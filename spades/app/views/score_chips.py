"""A side's score chip: what it has, needs and risks."""

from typing import TypedDict

from spades.app.text.names import side_names
from spades.app.text.score_chips import status, warning
from spades.core.moves import PASS, PLAY
from spades.core.scoring import SideScore, Standing, score_side
from spades.core.seats import Side
from spades.core.view import View


class TeamView(TypedDict):
    name: str
    score: int
    bags: int
    newBags: int
    status: str
    warning: str | None


def team_view(view: View, standing: Standing, side: Side) -> TeamView:
    prospect = _in_prospect(view, side) if view.phase in (PASS, PLAY) else None
    return {
        "name": side_names(view.rules)[side],
        "score": standing.scores[side],
        "bags": standing.bags[side],
        "newBags": prospect.new_bags if prospect else 0,
        "status": status(view, side),
        "warning": warning(view, side, prospect) if view.table.unplayed else None,
    }


def _in_prospect(view: View, side: Side) -> SideScore:
    """The side's hand if it makes all that it still can, and takes no further bag."""
    seats = sorted(view.rules.sides.seats(side), key=view.is_nil)
    tricks = [view.table.won[seat] for seat in seats]
    tricks[0] += min(max(0, view.need(side)), view.table.tricks_left)
    bids, blind = [view.bids[seat] for seat in seats], [view.blind[seat] for seat in seats]
    return score_side(view.rules, bids, tricks, view.standing.bags[side], blind)
