"""Whether to go blind: only when that raises the chance of winning the match."""

from spades.core.moves import GO_BLIND, LOOK, Move
from spades.core.rules import BLIND_SIX, BLIND_STAKES, POINTS_PER_TRICK
from spades.core.scoring import nil_stake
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

Spread = tuple[tuple[float, int], ...]
"""The ways that a side's hand may go, each as its chance and its points."""

# Measured in the Playbook's own matches.
_WITH_NIL: Spread = ((0.1, -82), (0.25, 18), (0.3, 50), (0.2, 73), (0.15, 129))
_WITHOUT_NIL: Spread = ((0.1, -57), (0.25, 18), (0.3, 44), (0.2, 57), (0.15, 85))
_ALONE: Spread = ((0.1, -56), (0.25, -2), (0.3, 19), (0.2, 33), (0.15, 50))
_BLIND_NIL_MADE, _WITH_A_PASS, _ALONE_MADE = 0.25, 0.8, 0.04
_BLIND_SIX_MADE, _BAGS_OF_A_BLIND_SIX = 0.68, -15
_CARELESS_SHARE = 0.2
"""Of its chance of Nil that a seat keeps when every one of its cards is careless."""


def blind_choice(view: View) -> Move:
    rules = view.rules
    usual = _ALONE if rules.solo else _WITH_NIL if rules.nil_value else _WITHOUT_NIL
    better = _chance(view, _blind_spread(view), usual) > _chance(view, usual, usual)
    return GONE_BLIND.given_for(GO_BLIND) if better else LOOKED.given_for(LOOK)


def _blind_spread(view: View) -> Spread:
    rules = view.rules
    if rules.blind == "six":
        stake = POINTS_PER_TRICK * BLIND_SIX
        return (_BLIND_SIX_MADE, BLIND_STAKES * stake + _BAGS_OF_A_BLIND_SIX), (1 - _BLIND_SIX_MADE, -stake)
    made = _ALONE_MADE if rules.solo else _BLIND_NIL_MADE if rules.passing == "off" else _WITH_A_PASS
    made *= _CARELESS_SHARE + (1 - _CARELESS_SHARE) * view.care[view.seat]
    stake = nil_stake(rules, blind=True)
    return (made, stake), (1 - made, -stake)


def _chance(view: View, ours: Spread, theirs: Spread) -> float:
    """Of the match. In solo, the three rivals are taken to fare alike."""
    before, total = view.standing, 0.0
    for their_odds, their_points in theirs:
        scores = tuple(score + their_points for score in before.scores)
        for our_odds, our_points in ours:
            after = before._replace(
                scores=with_seat(scores, view.side, before.scores[view.side] + our_points)
            )
            total += our_odds * their_odds * win_chances(view.rules, after, view.number)[view.side]
    return total
