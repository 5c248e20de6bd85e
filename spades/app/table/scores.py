"""What each side has, needs and risks, in the few words that a score chip holds."""

from typing import TypedDict

from spades.app.faces import side_names
from spades.core.cards import HAND_SIZE
from spades.core.moves import BID, BLIND, NIL, PASS, PLAY
from spades.core.rules import SETS_TO_LOSE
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
        "status": _status(view, side),
        "warning": _warning(view, side, prospect) if view.table.unplayed else None,
    }


def facts_of(view: View) -> list[str]:
    rules, shown = view.rules, [bid for bid in view.bids if bid is not None]
    if view.bids_itself:
        return ["No bids"]
    if view.phase not in (BLIND, BID):
        return [f"{sum(map(view.target, rules.sides.all))} of {HAND_SIZE} bid"]
    so_far = [f"{sum(shown)} bid so far"] if shown and rules.open_bidding else []
    return so_far + [f"Board is {rules.board}"] * bool(rules.board)


def _status(view: View, side: Side) -> str:
    seats, need = view.rules.sides.seats(side), view.need(side)
    if not view.table.unplayed:
        return ""
    if view.phase in (BLIND, BID):
        shown = [bid for seat in seats if (bid := view.bids[seat]) is not None]
        if len(shown) == len(seats):
            return f"bid {view.target(side)}"
        return f"{sum(shown)} so far" if shown and view.rules.open_bidding else ""
    if need > 0:
        return "set" if need > view.table.tricks_left else f"need {need}"
    if view.bids_itself:
        return f"took {sum(view.table.won[seat] for seat in seats)}"
    return "made" if view.target(side) else "Nil" if any(map(view.nil_alive, seats)) else ""


def _warning(view: View, side: Side, prospect: SideScore | None) -> str | None:
    """Solo's four chips are half as wide."""
    rules, standing, short = view.rules, view.standing, view.rules.solo
    bags = standing.bags[side] + (prospect.new_bags if prospect else 0)
    if prospect and rules.play_to is not None and standing.scores[side] + prospect.points >= rules.play_to:
        return "can win" if short else "match point"
    if prospect and prospect.penalty:
        return f"{'' if short else 'bags '}−{-prospect.penalty}"
    if rules.lose_on_sets != "never" and standing.sets[side] == SETS_TO_LOSE - 1:
        return "set once"
    if rules.bag_penalty and bags == rules.bag_limit - 1:
        return f"{bags} bags" if short else f"next bag −{rules.bag_penalty}"
    return None


def _in_prospect(view: View, side: Side) -> SideScore:
    """The side's hand if it makes all that it still can, and takes no further bag."""
    seats = sorted(view.rules.sides.seats(side), key=lambda seat: view.bids[seat] == NIL)
    tricks = [view.table.won[seat] for seat in seats]
    tricks[0] += min(max(0, view.need(side)), view.table.tricks_left)
    bids, blind = [view.bids[seat] for seat in seats], [view.blind[seat] for seat in seats]
    return score_side(view.rules, bids, tricks, view.standing.bags[side], blind)
