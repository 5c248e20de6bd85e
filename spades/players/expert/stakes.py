"""What a position's hand would score, and what that would do to the match.

This is `core.scoring` again, for a hand that is not over and in a form that training can compile.
"""

from spades.core.moves import NIL, Bid
from spades.core.rules import BIG_BID, BIG_BID_POINTS, BLIND_STAKES, POINTS_PER_TRICK
from spades.core.seats import NORTH, Seat, Side
from spades.players.expert.layout import CHANCE_STEPS, SEATS
from spades.players.expert.position import BIDDING, NO_BID, SIX, Position
from spades.players.odds import chance_of

NO_SIDE = -1
_USUAL_BID = 3


def bid_seen(position: Position, seat: Seat) -> Bid:
    """The simulator's state holds the secret bids too."""
    secret = position.phase == BIDDING and not position.open_bidding and not position.blind[seat]
    return NO_BID if secret else position.bids[seat]


def is_nil(position: Position, bid: Bid) -> bool:
    """Under team bidding, a share of 0 is not Nil."""
    return bid == NIL and not position.team_bidding


def is_counting(position: Position) -> bool:
    """Whether the seat on turn is to give a count, which binds nobody."""
    return position.phase == BIDDING and position.team_bidding != 0 and position.seat >= NORTH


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
        if is_nil(position, bid):
            nil_points += (
                position.nil_value * (BLIND_STAKES if position.blind[seat] else 1) * (-1 if won else 1)
            )
        if is_nil(position, bid) and not position.failed_nil_counts:
            only_bags += won
        else:
            counted += won
    target = max(target, position.board)
    return target, target - counted, max(0, counted - target) + only_bags, nil_points


def score_if(position: Position, side: Side, made: bool, own_bid: Bid, more_bags: int) -> tuple[int, int]:
    """A side's points for the hand if its living Nils come home, and the bags that it would carry on."""
    target, _, bags, nil_points = contract_of(position, side, own_bid)
    points = BIG_BID_POINTS if position.ten_for_200 and target >= BIG_BID else POINTS_PER_TRICK * target
    loss = POINTS_PER_TRICK * target if position.set_costs else 0
    if position.blind_kind >= SIX and position.blind[side]:
        points, loss = BLIND_STAKES * POINTS_PER_TRICK * target, position.blind_loss * loss
    penalties, carried = divmod(position.bags[side] + bags + more_bags, position.race.bag_limit)
    others = (bags + more_bags) * position.bag_points + nil_points - penalties * position.race.bag_penalty
    return (points if made else -loss) + others, carried


def chance_if(position: Position, side: Side, failing: int, own_bid: Bid, bagged: Side) -> float:
    """A side's chance of the match, if the sides with a bit in `failing` are set and `bagged` takes a bag."""
    sides = position.race.sides
    scores, bags, sets = [0] * sides, [0] * sides, [0] * sides
    for each in range(sides):
        made = not failing >> each & 1
        points, bags[each] = score_if(position, each, made, own_bid, int(each == bagged))
        scores[each] = position.scores[each] + points
        if position.sets_to_lose:
            sets[each] = (
                position.sets[each] * (not position.sets_running) if made else position.sets[each] + 1
            )
    winner = _winner(position, scores, sets)
    if winner != NO_SIDE:
        return 1.0 if side == winner else 0.0
    hands_left = max(1, position.hands_left - 1) if position.hands_left else 0
    return chance_of(side, position.race, scores, bags, sets, hands_left)


def _winner(position: Position, scores: list[int], sets: list[int]) -> Side:
    """Of the match, if this hand leaves it so and that ends it."""
    top, race = max(scores), position.race
    on_sets = 0 < position.sets_to_lose <= max(sets)
    if on_sets and min(sets) < position.sets_to_lose:
        return sets.index(min(sets))
    over = on_sets or top >= race.play_to or min(scores) <= race.lose_at or position.hands_left == 1
    plays_on = position.tie_plays_on and scores.count(top) > 1
    return scores.index(top) if over and not plays_on else NO_SIDE


def chance_step(chance: float) -> int:
    """The first and last steps are kept for a match that is over."""
    return 0 if chance <= 0 else 1 + int(chance * (CHANCE_STEPS - 1))
