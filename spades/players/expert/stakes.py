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
    a = _standing_if(position, 0, failing, own_bid, bagged)
    b = c = d = _standing_if(position, 1, failing, own_bid, bagged)
    if position.race.sides == SEATS:
        c, d = (
            _standing_if(position, 2, failing, own_bid, bagged),
            _standing_if(position, 3, failing, own_bid, bagged),
        )
    # Tuples, since lists are slow when compiled. With two sides, the last two entries only repeat the second.
    scores, bags, sets = (a[0], b[0], c[0], d[0]), (a[1], b[1], c[1], d[1]), (a[2], b[2], c[2], d[2])
    winner = _winner(position, scores, sets)
    if winner != NO_SIDE:
        return 1.0 if side == winner else 0.0
    hands_left = max(1, position.hands_left - 1) if position.hands_left else 0
    return chance_of(side, position.race, scores, bags, sets, hands_left)


def _standing_if(
    position: Position, side: Side, failing: int, own_bid: Bid, bagged: Side
) -> tuple[int, int, int]:
    """A side's score, bags and sets after the hand."""
    made, sets = not failing >> side & 1, 0
    points, bags = score_if(position, side, made, own_bid, int(side == bagged))
    if position.sets_to_lose:
        sets = position.sets[side] * (not position.sets_running) if made else position.sets[side] + 1
    return position.scores[side] + points, bags, sets


def _winner(position: Position, scores: tuple[int, ...], sets: tuple[int, ...]) -> Side:
    """Of the match, if this hand leaves it so and that ends it."""
    top, race = max(scores), position.race
    on_sets = 0 < position.sets_to_lose <= max(sets)
    if on_sets and min(sets) < position.sets_to_lose:
        return sets.index(min(sets))
    if not (on_sets or top >= race.play_to or min(scores) <= race.lose_at or position.hands_left == 1):
        return NO_SIDE
    leaders = 0
    for side in range(race.sides):
        leaders += scores[side] == top
    return NO_SIDE if position.tie_plays_on and leaders > 1 else scores.index(top)


def chance_step(chance: float) -> int:
    """The first and last steps are kept for a match that is over."""
    return 0 if chance <= 0 else 1 + int(chance * (CHANCE_STEPS - 1))
