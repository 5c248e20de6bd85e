"""The label and the note of each line of the recap's sum."""

from spades.core.rules import Rules

CARDS = "The cards", "The deals, and how the hidden cards lay"
YOURS = "Your decisions", "What your mistakes cost"
ACES = "Ace’s decisions", "What Ace’s mistakes cost"


def rivals(rules: Rules) -> tuple[str, str]:
    return "The others’ decisions" if rules.solo else "The rivals’ decisions", "What their mistakes gave you"


def in_all(rules: Rules) -> tuple[str, str]:
    return "In all", f"Your score less {'the others’ average' if rules.solo else 'theirs'}"
