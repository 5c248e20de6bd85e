"""Seeded hands at many tables, for the property tests."""

from random import Random

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.rules import STANDARD
from spades.core.scoring import Standing
from tests.core.rules import RELEASED_RULES


def varied_hand(seed, number):
    """Half are under random house rules, and half start late in a match."""
    draw = Random(f"{seed} {number}")
    choices = {rule: draw.choice(list(values)) for rule, values in RELEASED_RULES.items()}
    rules = draw.choice((STANDARD, rules_from(choices)))
    goal = rules.play_to or 200
    scores = tuple(draw.randrange(*draw.choice(((-190, goal), (goal - 100, goal)))) for _ in range(2))
    bags = tuple(draw.randrange(rules.bag_limit) if rules.bag_penalty else 0 for _ in range(2))
    return Hand.start(deal_from(seed, number), number % 4, Standing(scores, bags), rules, number % 4 + 1)
