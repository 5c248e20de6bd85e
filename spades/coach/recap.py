"""A match as the chance of winning it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from spades.coach.review import Decision, shares_of_cost
from spades.core.hand import Hand
from spades.core.seats import US, with_seat
from spades.players.odds import chances_after, win_chances


class TurningPoint(NamedTuple):
    number: int
    """Of the hand, counted from 0."""
    decision: Decision
    swing: float
    """The chance of winning that it gave up."""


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


def swing(hand: Hand, decision: Decision) -> float:
    return _swing(hand, decision.cost or 0)


def _swing(hand: Hand, cost: int) -> float:
    """The chance that a cost was worth, at the score that its hand began with."""
    before = hand.before
    poorer = before._replace(scores=with_seat(before.scores, US, before.scores[US] - cost))
    # Without the floor, a cost that would cross it counts as the whole match.
    rules = replace(hand.rules, lose_at=None)
    return win_chances(rules, before, hand.number - 1)[US] - win_chances(rules, poorer, hand.number - 1)[US]
