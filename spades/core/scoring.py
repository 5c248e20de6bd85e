"""Scoring, as pure functions of the rules, the bids and the tricks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from spades.core.cards import HAND_SIZE
from spades.core.moves import Bid, Bids
from spades.core.rules import BIG_BID, BIG_BID_POINTS, BLIND_STAKES, POINTS_PER_TRICK, Rules
from spades.core.seats import Side


class Standing(NamedTuple):
    """The match between two hands, by side."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...] = (0, 0)
    """The count that `lose_on_sets` reads. Under any other rules it stays as it is."""

    @staticmethod
    def level(rules: Rules) -> "Standing":
        zeros = (0,) * len(rules.sides.all)
        return Standing(zeros, zeros)


NO_SCORE = Standing((0, 0), (0, 0))
NOBODY_BLIND = (False,) * 4


class SideScore(NamedTuple):
    """One side's hand, term by term."""

    target: int
    counted: int
    """The tricks that count toward the target."""
    bid_points: int
    new_bags: int
    bag_points: int
    nil_points: int
    penalty: int
    """Zero or negative."""
    bags_after: int

    @property
    def made(self) -> bool:
        return self.counted >= self.target

    @property
    def points(self) -> int:
        return self.bid_points + self.bag_points + self.nil_points + self.penalty

    def worth(self, rules: Rules) -> float:
        """The points with every bag at its long-run value, whichever hand the penalty falls in."""
        return self.bid_points + self.nil_points + self.new_bags * rules.bag_value


Cause: TypeAlias = Literal["boston", "sets", "play-to", "lose-at", "last-hand"]


class Ending(NamedTuple):
    winner: Side
    cause: Cause


class Result(NamedTuple):
    """All that a finished hand decides."""

    scores: tuple[SideScore, ...]
    standing: Standing
    ending: Ending | None


def points_for_making(rules: Rules, target: int, blind: bool = False) -> int:
    """`blind` is for a blind target. A Blind Nil does nothing to its partner's."""
    if blind:
        return BLIND_STAKES * POINTS_PER_TRICK * target
    return BIG_BID_POINTS if rules.ten_for_200 and target >= BIG_BID else POINTS_PER_TRICK * target


def points_for_missing(rules: Rules, target: int, blind: bool = False) -> int:
    """Zero or negative."""
    if not rules.set_costs:
        return 0
    return -POINTS_PER_TRICK * target * (rules.blind_loss if blind else 1)


def nil_stake(rules: Rules, blind: bool) -> int:
    return rules.nil_value * (BLIND_STAKES if blind else 1)


def score_side(
    rules: Rules,
    bids: Sequence[Bid | None],
    tricks: Sequence[int],
    bags_before: int,
    blind: Sequence[bool] = NOBODY_BLIND,
) -> SideScore:
    """Scores a hand for one side's seats, in seat order. With no bid, a seat's target is what it took."""
    target = counted = only_bags = nil_points = 0
    for bid, taken, went_blind in zip(bids, tricks, blind, strict=False):
        target += taken if bid is None else bid
        nil = rules.is_nil(bid)
        if nil:
            nil_points += nil_stake(rules, went_blind) * (-1 if taken else 1)
        if nil and not rules.failed_nil_counts:
            only_bags += taken
        else:
            counted += taken
    if rules.team_bidding and bids[0] is not None:
        target = bids[0]  # The second seat gave only a count.
    target = max(target, rules.board)
    points_for_bid = points_for_making if counted >= target else points_for_missing
    bag_penalty = rules.bag_penalty
    new_bags = max(0, counted - target) + only_bags
    penalties, bags_after = divmod(bags_before + new_bags, rules.bag_limit) if bag_penalty else (0, 0)
    return SideScore(
        target=target,
        counted=counted,
        bid_points=points_for_bid(rules, target, blind[0] and rules.blind_target),
        new_bags=new_bags,
        bag_points=new_bags * rules.bag_points,
        nil_points=nil_points,
        penalty=-bag_penalty * penalties,
        bags_after=bags_after,
    )


def settle(
    rules: Rules, number: int, before: Standing, bids: Bids, blind: Sequence[bool], won: Sequence[int]
) -> Result:
    """The result of the hand of this number. The last three arguments are by seat."""
    sides, entries = rules.sides.all, rules.sides.entries
    scores = tuple(
        score_side(rules, entries(bids, side), entries(won, side), before.bags[side], entries(blind, side))
        for side in sides
    )
    standing = Standing(
        tuple(before.scores[side] + scores[side].points for side in sides),
        tuple(score.bags_after for score in scores),
        _sets_after(rules, before.sets, scores),
    )
    for side in sides if rules.boston_wins else ():
        if sum(entries(won, side)) == HAND_SIZE:
            return Result(scores, standing, Ending(side, "boston"))
    return Result(scores, standing, ending_at(rules, standing, number))


def _sets_after(rules: Rules, sets: tuple[int, ...], scores: Sequence[SideScore]) -> tuple[int, ...]:
    if rules.lose_on_sets == "never":
        return sets
    kept = rules.lose_on_sets != "two-running"
    return tuple(count * kept if score.made else count + 1 for count, score in zip(sets, scores, strict=True))


def ending_at(rules: Rules, standing: Standing, hands_played: int) -> Ending | None:
    """How the match ends at this standing, if it does."""
    scores = standing.scores
    cause: Cause
    if rules.lose_on_sets != "never" and max(standing.sets) >= rules.sets_to_lose:
        for side, count in enumerate(standing.sets):
            if count < rules.sets_to_lose:
                return Ending(side, "sets")
        cause = "sets"  # Both teams are out, so the score decides.
    elif rules.play_to is not None and max(scores) >= rules.play_to:
        cause = "play-to"
    elif rules.lose_at is not None and min(scores) <= rules.lose_at:
        cause = "lose-at"
    elif rules.hand_limit is not None and hands_played >= rules.hand_limit:
        cause = "last-hand"
    else:
        return None
    if rules.tie_plays_on and scores.count(max(scores)) > 1:
        return None
    # Any other tie goes to the lowest side, and so to the player's.
    return Ending(scores.index(max(scores)), cause)
