"""The rules in force, as Help shows them."""

from functools import cache
from typing import TypedDict

from spades.app.text.rules import bids_of_a_side, rule_sentences, scoring_cases
from spades.core.house import all_choices
from spades.core.rules import Rules
from spades.core.scoring import score_side


class WorkedScore(TypedDict):
    case: str
    bids: str
    tricks: str
    points: int


class RulesView(TypedDict):
    facts: dict[str, str]
    sentences: dict[str, str]
    """By rule, for each that is worth a mention at this table."""
    examples: list[WorkedScore]


@cache
def rules_view(rules: Rules, rivals: str, ace: str) -> RulesView:
    facts = all_choices(rules) | {"rivals": rivals, "ace": ace}
    return {"facts": facts, "sentences": rule_sentences(rules), "examples": _examples(rules)}


def _examples(rules: Rules) -> list[WorkedScore]:
    seats = len(rules.sides.seats(0))
    return [
        {
            "case": case,
            "bids": bids_of_a_side(rules, bids[:seats]),
            "tricks": " + ".join(map(str, tricks[:seats])),
            "points": score_side(rules, bids[:seats], tricks[:seats], bags).points,
        }
        for case, bids, tricks, bags in scoring_cases(rules)
    ]
