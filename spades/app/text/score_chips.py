"""What each side has, needs and risks, in the few words that a score chip holds."""

from spades.app.text.names import blind_name, times
from spades.core.cards import HAND_SIZE
from spades.core.moves import BID, BLIND
from spades.core.scoring import SideScore
from spades.core.seats import Side
from spades.core.view import View


def facts_of(view: View) -> list[str]:
    rules = view.rules
    if view.bids_itself:
        return ["No bids"]
    if view.phase not in (BLIND, BID):
        # Such a bid is on no one seat's tally.
        if rules.team_bidding or (rules.blind_target and any(view.blind)):
            return [f"Bids: {' and '.join(_team_bid(view, side) for side in rules.sides.all)}"]
        total = sum(map(view.target, rules.sides.all))
        return [f"{total} of {HAND_SIZE} bid" if total <= HAND_SIZE else f"{total} tricks bid"]
    shown = [bid for side in rules.sides.all for bid in _binding_bids(view, side) if bid is not None]
    so_far = [f"{sum(shown)} bid so far"] if shown and rules.open_bidding else []
    return so_far + [f"Board is {rules.board}"] * bool(rules.board)


def _team_bid(view: View, side: Side) -> str:
    return blind_name(view.rules, view.target(side)) if view.blind[side] else str(view.target(side))


def _binding_bids(view: View, side: Side) -> list[int | None]:
    """A count is no part of a target."""
    return [view.bids[seat] for seat in view.rules.sides.seats(side) if not view.rules.gives_count(seat)]


def status(view: View, side: Side) -> str:
    seats, need = view.rules.sides.seats(side), view.need(side)
    if not view.table.unplayed:
        return ""
    if view.phase in (BLIND, BID):
        bids = _binding_bids(view, side)
        shown = [bid for bid in bids if bid is not None]
        if len(shown) == len(bids):
            blind = view.rules.blind_target and view.blind[side]
            return f"{'blind' if blind else 'bid'} {view.target(side)}"
        return f"{sum(shown)} so far" if shown and view.rules.open_bidding else ""
    if need > 0:
        return "set" if need > view.table.tricks_left else f"need {need}"
    if view.bids_itself:
        return f"took {sum(view.table.won[seat] for seat in seats)}"
    return "made" if view.target(side) else "Nil" if any(map(view.nil_alive, seats)) else ""


def warning(view: View, side: Side, prospect: SideScore | None) -> str | None:
    """Solo's four chips are half as wide."""
    rules, standing, short = view.rules, view.standing, view.rules.solo
    bags = standing.bags[side] + (prospect.new_bags if prospect else 0)
    if prospect and rules.play_to is not None and standing.scores[side] + prospect.points >= rules.play_to:
        return "can win" if short else "match point"
    if prospect and prospect.penalty:
        return f"{'' if short else 'bags '}−{-prospect.penalty}"
    if rules.lose_on_sets != "never" and (sets := standing.sets[side]) >= rules.sets_to_lose - 1:
        return f"set {times(sets)}"
    if rules.bag_penalty and bags == rules.bag_limit - 1:
        return f"{bags} bags" if short else f"next bag −{rules.bag_penalty}"
    return None
