"""The rules in force, as Help shows them."""

from functools import cache
from typing import TypedDict

from spades.app.text.rules import scoring_cases
from spades.core.house import all_choices
from spades.core.moves import bid_word
from spades.core.rules import Rules
from spades.core.scoring import score_side


class WorkedScore(TypedDict):
    case: str
    bids: str
    tricks: str
    points: int


class RulesView(TypedDict):
    facts: dict[str, str]
    examples: list[WorkedScore]


@cache
def rules_view(rules: Rules, rivals: str, ace: str) -> RulesView:
    facts = {"rivals": rivals, "ace": ace, "bag-penalty": str(rules.bag_penalty)}
    return {"facts": all_choices(rules) | facts, "examples": _examples(rules)}


def _examples(rules: Rules) -> list[WorkedScore]:
    seats = len(rules.sides.seats(0))
    return [
        {
            "case": case,
            "bids": " + ".join(map(bid_word, bids[:seats])),
            "tricks": " + ".join(map(str, tricks[:seats])),
            "points": score_side(rules, bids[:seats], tricks[:seats], bags).points,
        }
        for case, bids, tricks, bags in scoring_cases(rules)
    ]
