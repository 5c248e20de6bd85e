"""Random house rules, for the property tests."""

from spades.core.house import DEFAULTS, GAME_RULES, HOUSE_RULES, clash_in, rules_from

RELEASED_RULES = {
    rule: [value for value in values if value != "350"] for rule, values in list(HOUSE_RULES.items())[:8]
}
"""What version 1 of the stored formats knows."""


def any_choices(random):
    """A value for every rule, with no clash. `random` is a `random.Random`."""
    choices = dict(DEFAULTS)
    # Twice round, since some values are allowed only after another has been chosen.
    for rule in random.sample([*HOUSE_RULES] * 2, 2 * len(HOUSE_RULES)):
        wanted = choices | {rule: random.choice([*HOUSE_RULES[rule]])}
        choices = choices if clash_in(wanted) else wanted
    return choices


def any_rules(random):
    """A named game half of the time."""
    return random.choice([*GAME_RULES.values()]) if random.random() < 0.5 else rules_from(any_choices(random))
