"""Random house rules, for the property tests."""

from spades.core.house import GAME_RULES, rules_from
from spades.core.random_rules import random_choices


def any_choices(random):
    """A value for every rule, with no clash. `random` is a `random.Random`."""
    return random_choices(random.random)


def any_rules(random):
    """A named game half of the time."""
    return random.choice([*GAME_RULES.values()]) if random.random() < 0.5 else rules_from(any_choices(random))
