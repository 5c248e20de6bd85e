"""House rules by name: the one spelling that saves, links, the engine and the arena share."""

from collections.abc import Mapping
from typing import Any

from spades.core.errors import SpadesError
from spades.core.rules import Rules

# Each rule's first value is the default. These names are stored and published: add, never rename.
HOUSE_RULES: dict[str, dict[str, dict[str, Any]]] = {
    "bidding": {"hidden": {}, "open": {"open_bidding": True}},
    "play-to": {
        "500": {},
        "200": {"play_to": 200},
        "300": {"play_to": 300},
        "one-hand": {"play_to": None, "hand_limit": 1},
        "four-hands": {"play_to": None, "hand_limit": 4},
    },
    "nil": {"100": {}, "50": {"nil_value": 50}, "off": {"nil_value": 0}},
    "bags": {"10": {}, "5": {"bag_limit": 5, "bag_penalty": 50}, "off": {"bag_penalty": 0}},
    "failed-nil": {"counts": {}, "bags": {"failed_nil_counts": False}},
    "lose-at": {"never": {}, "-200": {"lose_at": -200}},
    "lead-spades": {"broken": {}, "any-time": {"lead_spades_any_time": True}},
    "ten-for-200": {"off": {}, "on": {"ten_for_200": True}},
}


def rules_from(choices: Mapping[str, object]) -> Rules:
    """Rules from choices such as {"nil": "50"}. A rule left out keeps its default."""
    fields: dict[str, Any] = {}
    for rule, value in choices.items():
        if rule not in HOUSE_RULES:
            raise SpadesError(f"{rule!r:.40} is not a house rule: choose from {', '.join(HOUSE_RULES)}")
        values = HOUSE_RULES[rule]
        if str(value) not in values:
            raise SpadesError(f"the rule {rule} can't be {value!r:.40}: choose from {', '.join(values)}")
        fields |= values[str(value)]
    return Rules(**fields)


def choices_of(rules: Rules) -> dict[str, str]:
    """The choices that differ from the default, so that `rules_from` gives `rules` again."""
    return {
        rule: value
        for rule, values in HOUSE_RULES.items()
        for value, fields in values.items()
        if fields and all(getattr(rules, field) == wanted for field, wanted in fields.items())
    }
