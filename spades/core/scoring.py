"""Scoring, as pure functions of the rules, the bids and the tricks."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.core.moves import NIL, Bid
from spades.core.rules import BIG_BID, BIG_BID_POINTS, POINTS_PER_TRICK, Rules
from spades.core.seats import THEM, US, Team


class Standing(NamedTuple):
    """The match between two hands, by team."""

    scores: tuple[int, ...]
    bags: tuple[int, ...]


NO_SCORE = Standing((0, 0), (0, 0))


class TeamScore(NamedTuple):
    """One team's hand, term by term."""

    target: int
    counted: int
    """The tricks that count toward the target."""
    bid_points: int
    new_bags: int
    nil_points: int
    penalty: int
    """Zero or negative."""
    bags_after: int

    @property
    def made(self) -> bool:
        return self.counted >= self.target

    @property
    def points(self) -> int:
        return self.bid_points + self.new_bags + self.nil_points + self.penalty

    def worth(self, rules: Rules) -> float:
        """The points with every bag at its long-run value, whichever hand the penalty falls in."""
        return self.bid_points + self.nil_points + self.new_bags * rules.bag_value


def points_for_making(rules: Rules, target: int) -> int:
    return BIG_BID_POINTS if rules.ten_for_200 and target >= BIG_BID else POINTS_PER_TRICK * target


def score_team(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags_before: int) -> TeamScore:
    """Scores a hand for the two partners who made `bids` and took `tricks`."""
    nil_tricks = [taken for bid, taken in zip(bids, tricks, strict=True) if bid == NIL]
    only_bags = 0 if rules.failed_nil_counts else sum(nil_tricks)
    target, counted = sum(bids), sum(tricks) - only_bags
    new_bags = max(0, counted - target) + only_bags
    penalties, bags_after = divmod(bags_before + new_bags, rules.bag_limit) if rules.bag_penalty else (0, 0)
    return TeamScore(
        target=target,
        counted=counted,
        bid_points=points_for_making(rules, target) if counted >= target else -POINTS_PER_TRICK * target,
        new_bags=new_bags,
        nil_points=sum(-rules.nil_value if taken else rules.nil_value for taken in nil_tricks),
        penalty=-rules.bag_penalty * penalties,
        bags_after=bags_after,
    )


def match_winner(rules: Rules, scores: Sequence[int], hands_played: int) -> Team | None:
    """The winner if the match ends at these scores. A tie goes to the player's team."""
    over = (
        (rules.play_to is not None and max(scores) >= rules.play_to)
        or (rules.lose_at is not None and min(scores) <= rules.lose_at)
        or (rules.hand_limit is not None and hands_played >= rules.hand_limit)
    )
    if not over:
        return None
    return US if scores[US] >= scores[THEM] else THEM
