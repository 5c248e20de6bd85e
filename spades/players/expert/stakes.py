"""What a position's hand would score, and what that would do to the match.

This is `core.scoring` again, for a hand that is not over and in a form that training can compile.
"""

from spades.core.moves import NIL, Bid
from spades.core.rules import BIG_BID, BIG_BID_POINTS, BLIND_STAKES, POINTS_PER_TRICK, SETS_TO_LOSE
from spades.core.seats import Seat, Side
from spades.players.expert.layout import CHANCE_STEPS, SEATS
from spades.players.expert.position import BIDDING, NO_BID, NO_SETS, TWO_SETS, Position
from spades.players.odds import chance_of

NO_SIDE = -1
_USUAL_BID = 3


def bid_seen(position: Position, seat: Seat) -> Bid:
    """A simulated table holds the secret bids too."""
    secret = position.phase == BIDDING and not position.open_bidding and not position.blind[seat]
    return NO_BID if secret else position.bids[seat]


def contract_of(position: Position, side: Side, own_bid: Bid) -> tuple[int, int, int, int]:
    """A side's target, the tricks that it is short, its new bags, and its Nils' points as they stand.

    `own_bid` is for a seat on turn that has not bid. Any other unknown bid is taken to be a usual one.
    """
    target = counted = only_bags = nil_points = 0
    for seat in range(side, SEATS, position.race.sides):
        bid, won = bid_seen(position, seat), position.won[seat]
        if bid == NO_BID and not position.bids_itself:
            bid = own_bid if seat == position.seat and own_bid != NO_BID else _USUAL_BID
        target += won if bid == NO_BID else bid
        if bid == NIL:
            nil_points += (
                position.nil_value * (BLIND_STAKES if position.blind[seat] else 1) * (-1 if won else 1)
            )
        if bid == NIL and not position.failed_nil_counts:
            only_bags += won
        else:
            counted += won
    target = max(target, position.board)
    return target, target - counted, max(0, counted - target) + only_bags, nil_points


def score_if(position: Position, side: Side, made: bool, own_bid: Bid, more_bags: int) -> tuple[int, int]:
    """A side's points for the hand if its living Nils come home, and the bags that it would carry on."""
    target, _, bags, nil_points = contract_of(position, side, own_bid)
    points = BIG_BID_POINTS if position.ten_for_200 and target >= BIG_BID else POINTS_PER_TRICK * target
    points *= BLIND_STAKES if position.blind_six and position.blind[side] else 1
    penalties, carried = divmod(position.bags[side] + bags + more_bags, position.race.bag_limit)
    others = (bags + more_bags) * position.bag_points + nil_points - penalties * position.race.bag_penalty
    return (points if made else -POINTS_PER_TRICK * target) + others, carried


def chance_if(position: Position, side: Side, failing: int, own_bid: Bid, bagged: Side) -> float:
    """A side's chance of the match, if the sides with a bit in `failing` are set and `bagged` takes a bag."""
    sides = position.race.sides
    scores, bags, sets = [0] * sides, [0] * sides, [0] * sides
    for each in range(sides):
        made = not failing >> each & 1
        points, bags[each] = score_if(position, each, made, own_bid, int(each == bagged))
        scores[each] = position.scores[each] + points
        if position.set_kind != NO_SETS:
            sets[each] = (
                position.sets[each] * (position.set_kind == TWO_SETS) if made else position.sets[each] + 1
            )
    highest, race = scores.index(max(scores)), position.race
    if max(sets) >= SETS_TO_LOSE:
        winner = highest if min(sets) >= SETS_TO_LOSE else sets.index(min(sets))
        return 1.0 if side == winner else 0.0
    if max(scores) >= race.play_to or min(scores) <= race.lose_at or position.hands_left == 1:
        return 1.0 if side == highest else 0.0
    return chance_of(side, race, scores, bags, sets, max(0, position.hands_left - 1))


def chance_step(chance: float) -> int:
    """The first and last steps are kept for a match that is over."""
    return 0 if chance <= 0 else 1 + int(chance * (CHANCE_STEPS - 1))
