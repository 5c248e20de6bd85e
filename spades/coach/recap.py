"""A match in hindsight: the chance of winning it, what moved that most, and where the margin came from."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spades.coach.review import Decision, hand_cost, shares_of_cost
from spades.core.hand import Hand
from spades.core.seats import SEATS, US, with_seat
from spades.players.odds import chances_after, win_chances


class TurningPoint(NamedTuple):
    number: int
    """Of the hand, counted from 0."""
    decision: Decision
    swing: float
    """The chance of winning that it gave up."""


class Split(NamedTuple):
    """What each one's decisions did to South's margin. The rest of it is down to the cards."""

    own: float
    partners: float
    rivals: float


def split_margin(hand: Hand, care: tuple[float, ...]) -> Split | None:
    """Each seat is judged by what it could see. None under rules for which no cost is quoted."""
    costs = [hand_cost(hand, care, seat) for seat in SEATS]
    if None in costs:
        return None
    own, west, north, east = (it or 0 for it in costs)
    if hand.rules.solo:
        # A seat's margin is over the others' average, so what one loses the other three share.
        return Split(-own, 0, (west + north + east) / (len(SEATS) - 1))
    return Split(-own, -north, west + east)


def chances(hands: Sequence[Hand]) -> list[float]:
    """South's, between equal sides: before the first hand, and after each."""
    first = hands[0]
    after = (chances_after(hand.rules, hand.result(), hand.number)[US] for hand in hands)
    return [win_chances(first.rules, first.before, first.number - 1)[US], *after]


def turning_points(
    hands: Sequence[Hand], cares: Sequence[tuple[float, ...]], most: int = 3
) -> list[TurningPoint]:
    """The biggest swings first. They come from the costs that `hand_cost` adds, so the two agree."""
    points = [
        TurningPoint(number, decision, _swing(hand, cost))
        for number, (hand, care) in enumerate(zip(hands, cares, strict=True))
        for decision, cost in shares_of_cost(hand, care).items()
        if cost
    ]
    return sorted(points, key=lambda it: -it.swing)[:most]


def _swing(hand: Hand, cost: int) -> float:
    """The chance that a cost was worth, at the score that its hand began with."""
    before = hand.before
    poorer = before._replace(scores=with_seat(before.scores, US, before.scores[US] - cost))
    # Without the floor, a cost that would cross it counts as the whole match.
    rules = replace(hand.rules, lose_at=None)
    return win_chances(rules, before, hand.number - 1)[US] - win_chances(rules, poorer, hand.number - 1)[US]
