"""Whether to go blind: only when that raises the chance of winning the match."""

from itertools import product
from typing import NamedTuple

from spades.core.moves import GO_BLIND, LOOK, Move
from spades.core.rules import BLIND_SIX, POINTS_PER_TRICK, Rules
from spades.core.scoring import nil_stake, points_for_making, points_for_missing
from spades.core.seats import with_seat
from spades.core.view import View
from spades.players.odds import win_chances
from spades.players.playbook.reasons import Reason

GONE_BLIND = Reason(
    "go-blind",
    "I think going blind is our best shot.",
    "It judged that going blind gave the best chance of winning.",
)
LOOKED = Reason(
    "look", "I'll look at my cards.", "It judged that going blind would lower the chance of winning."
)


class Outcome(NamedTuple):
    chance: float
    points: int
    sets: int = 0
    rivals_lose: int = 0


Spread = list[Outcome]
"""The ways that a side's hand may go."""

# Measured in the Playbook's own matches: the points of a hand that is looked at, from the worst to the best.
_CHANCES = (0.1, 0.25, 0.3, 0.2, 0.15)
_POINTS = (-57, 18, 44, 57, 85)
_FROM_NILS_OF_100 = (-25, 0, 6, 16, 44)
_POINTS_ALONE = (-56, -2, 19, 33, 50)
_BLIND_NIL_MADE = (0.25, 0.56, 0.8, 0.92, 0.96)
"""By the number of cards passed."""
_ALONE_MADE = 0.04
_TARGET_MADE = {6: 0.68, 7: 0.5, 8: 0.32, 9: 0.17, 10: 0.07, 11: 0.025, 12: 0.006, 13: 0.001}
_BAGS_WHEN_MADE = {6: 1.7, 7: 1.2, 8: 0.9, 9: 0.6, 10: 0.4, 11: 0.2, 12: 0.1, 13: 0.0}
_CARELESS_SHARE = 0.2
"""Of its chance of Nil that a seat keeps when every one of its cards is careless."""


def blind_choice(view: View) -> Move:
    usual = _usual_spread(view.rules)

    def chance(choice: int) -> float:
        return _chance(view, usual if choice == LOOK else _blind_spread(view, choice), usual)

    # Between equals it looks, or names the lower target.
    best = max(view.choices, key=chance)
    return (LOOKED if best == LOOK else GONE_BLIND).given_for(best)


def _usual_spread(rules: Rules) -> Spread:
    plain, from_nils = (_POINTS_ALONE, (0,) * 5) if rules.solo else (_POINTS, _FROM_NILS_OF_100)
    return [
        Outcome(chance, (points if rules.set_costs else max(0, points)) + more * rules.nil_value // 100)
        for chance, points, more in zip(_CHANCES, plain, from_nils, strict=True)
    ]


def _blind_spread(view: View, choice: int) -> Spread:
    rules = view.rules
    if rules.blind_target:
        target = BLIND_SIX if choice == GO_BLIND else choice
        made, bags = _TARGET_MADE[target], round(_BAGS_WHEN_MADE[target] * rules.bag_value)
        # A side that makes a high target leaves the rivals few tricks to score with.
        squeeze = POINTS_PER_TRICK * (target - BLIND_SIX)
        return [
            Outcome(made, points_for_making(rules, target, blind=True) + bags, rivals_lose=squeeze),
            Outcome(1 - made, points_for_missing(rules, target, blind=True), sets=1),
        ]
    made = _ALONE_MADE if rules.solo else _BLIND_NIL_MADE[0 if rules.passing == "off" else rules.pass_cards]
    made *= _CARELESS_SHARE + (1 - _CARELESS_SHARE) * view.care[view.seat]
    stake = nil_stake(rules, blind=True)
    return [Outcome(made, stake), Outcome(1 - made, -stake)]


def _chance(view: View, ours: Spread, theirs: Spread) -> float:
    """Of the match. In solo, the three rivals are taken to fare alike."""
    before, side, total = view.standing, view.side, 0.0
    for other, own in product(theirs, ours):
        scores = tuple(score + other.points - own.rivals_lose for score in before.scores)
        after = before._replace(scores=with_seat(scores, side, before.scores[side] + own.points))
        if own.sets:
            after = after._replace(sets=with_seat(before.sets, side, before.sets[side] + own.sets))
        total += own.chance * other.chance * win_chances(view.rules, after, view.number)[side]
    return total
