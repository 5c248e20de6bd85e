"""The rules in force, as the facts and worked examples that help is filled in with."""

from functools import cache

from spades.app.fields import Json
from spades.core.house import HOUSE_RULES, choices_of
from spades.core.moves import NIL, bid_word
from spades.core.rules import Rules
from spades.core.scoring import score_team


@cache
def rules_view(rules: Rules, rivals: str, ace: str) -> Json:
    defaults = {rule: next(iter(values)) for rule, values in HOUSE_RULES.items()}
    facts = {"rivals": rivals, "ace": ace, "bag-penalty": str(rules.bag_penalty)}
    return {"facts": defaults | choices_of(rules) | facts, "examples": _examples(rules)}


def _examples(rules: Rules) -> list[Json]:
    cases = [("Two tricks over", (2, 2), (4, 2), 0), ("One trick short", (3, 3), (2, 3), 0)]
    if rules.bag_penalty:
        carried = rules.bag_limit - 1
        cases.append((f"Three over, on {carried} bags", (2, 2), (3, 4), carried))
    if rules.nil_value:
        cases += [("Nil made", (NIL, 4), (0, 5), 0), ("Nil broken", (NIL, 4), (1, 3), 0)]
    if rules.ten_for_200:
        cases.append(("Ten for 200", (5, 5), (6, 4), 0))
    return [
        {
            "case": case,
            "bids": " + ".join(map(bid_word, bids)),
            "tricks": " + ".join(map(str, tricks)),
            "points": score_team(rules, bids, tricks, bags).points,
        }
        for case, bids, tricks, bags in cases
    ]
