"""A match as the chance of winning it."""

from collections.abc import Sequence
from dataclasses import replace

from spades.coach.review import Decision
from spades.core.hand import Hand
from spades.core.seats import US, with_seat
from spades.players.odds import chances_after, win_chances


def chances(hands: Sequence[Hand]) -> list[float]:
    """South's, between equal sides: before the first hand, and after each."""
    first = hands[0]
    after = (chances_after(hand.rules, hand.result(), hand.number)[US] for hand in hands)
    return [win_chances(first.rules, first.before, first.number - 1)[US], *after]


def swing(hand: Hand, decision: Decision) -> float:
    """The chance that a decision's cost was worth, at the score that its hand began with."""
    before = hand.before
    poorer = before._replace(scores=with_seat(before.scores, US, before.scores[US] - (decision.cost or 0)))
    # Without the floor, a cost that would cross it counts as the whole match.
    rules = replace(hand.rules, lose_at=None)
    return win_chances(rules, before, hand.number - 1)[US] - win_chances(rules, poorer, hand.number - 1)[US]
