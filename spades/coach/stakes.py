"""What is at stake in a hand: each bid, each Nil and each side's bags."""

from typing import Final, Literal, NamedTuple, TypeAlias

from spades.core.scoring import nil_stake, points_for_making, points_for_missing
from spades.core.seats import SEATS, Seat
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.expert.forecast import Outcome

Stake: TypeAlias = Literal[
    "our-bid", "their-bid", "own-nil", "partners-nil", "rivals-nil", "our-bags", "their-bags"
]
OUR_BID: Final = "our-bid"
THEIR_BID: Final = "their-bid"
OWN_NIL: Final = "own-nil"
PARTNERS_NIL: Final = "partners-nil"
RIVALS_NIL: Final = "rivals-nil"
OUR_BAGS: Final = "our-bags"
THEIR_BAGS: Final = "their-bags"
BIDS, NILS, BAGS = (OUR_BID, THEIR_BID), (OWN_NIL, PARTNERS_NIL, RIVALS_NIL), (OUR_BAGS, THEIR_BAGS)
WANTED_LOW = (THEIR_BID, RIVALS_NIL, OUR_BAGS)


class AtStake(NamedTuple):
    stake: Stake
    seat: Seat
    worth: float
    """In points to South's side, of its figure going up by 1."""


def at_stake(view: View) -> list[AtStake]:
    """What the cards still to be played can change."""
    rules, sides, stakes = view.rules, view.rules.sides, []
    weights = [1 if sides.of(seat) == view.side else -1 / len(sides.others(view.side)) for seat in SEATS]
    for side in sides.all:
        seat, ours = sides.seats(side)[0], side == view.side
        if 0 < view.need(side) <= view.table.tricks_left and not view.bids_itself:
            terms = rules, view.target(side), rules.blind_target and view.blind[seat]
            swing = points_for_making(*terms) - points_for_missing(*terms)
            stakes.append(AtStake(OUR_BID if ours else THEIR_BID, seat, weights[seat] * swing))
        if rules.bag_value < 0 and not bags_are_free(view, side):
            stakes.append(AtStake(OUR_BAGS if ours else THEIR_BAGS, seat, weights[seat] * rules.bag_value))
    for seat in filter(view.nil_alive, SEATS):
        whose: Stake = OWN_NIL if seat == view.seat else PARTNERS_NIL if seat == view.partner else RIVALS_NIL
        stakes.append(AtStake(whose, seat, weights[seat] * 2 * nil_stake(rules, view.blind[seat])))
    return stakes


def predicted(view: View, outcome: Outcome, stake: Stake, seat: Seat) -> float:
    """What was never bid can't fail."""
    side = view.rules.sides.of(seat)
    if stake in BAGS:
        return outcome.bags[side]
    chance = outcome.nils[seat] if stake in NILS else outcome.makes[side]
    return 1.0 if chance is None else chance
