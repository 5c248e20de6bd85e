"""Seeded hands at many tables, for the property tests."""

from random import Random

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.rules import STANDARD
from spades.core.scoring import Standing
from tests.core.rules import any_choices


def varied_hand(seed, number):
    """Half are under random house rules, and half start late in a match."""
    draw = Random(f"{seed} {number}")
    rules = draw.choice((STANDARD, rules_from(any_choices(draw))))
    goal, sides = rules.play_to or 200, rules.sides.all
    lowest = max(-190, (rules.lose_at or -200) + 1)
    spans = ((lowest, goal), (max(lowest, goal - 100), goal))
    standing = Standing(
        scores=tuple(draw.randrange(*draw.choice(spans)) for _ in sides),
        bags=tuple(draw.randrange(rules.bag_limit) if rules.bag_penalty else 0 for _ in sides),
        sets=tuple(
            0 if rules.lose_on_sets == "never" else draw.randrange(rules.sets_to_lose) for _ in range(2)
        ),
    )
    return Hand.start(deal_from(seed, number, rules.pack), number % 4, standing, rules, number % 4 + 1)
