"""The hands that Help works out. Each rule's own words are in `spades.core.rulebook`."""

from spades.core.moves import NIL
from spades.core.rules import Rules


def scoring_cases(rules: Rules) -> list[tuple[str, tuple[int, int], tuple[int, int], int]]:
    """Each has a name, and a team's bids, tricks and bags before. A lone player's are its first seat's."""
    plain, high = ((NIL, 4), (0, 6)), ((NIL, 4), (0, 7))
    if rules.bids != "suicide":
        plain, high = ((2, 2), (4, 2)), ((2, 2), (5, 2))
    cases = [("Two tricks over", *plain, 0)]
    if rules.bids != "suicide":
        cases.append(("One trick short", (3, 3), (2, 3), 0))
    if rules.board:
        cases.append(("Short of the board", (1, 2), (1, 2), 0))
    if rules.bag_penalty:
        cases.append((f"Three over, on {rules.bag_limit - 1} bags", *high, rules.bag_limit - 1))
    if rules.nil_value:
        cases += [("Nil made", (NIL, 4), (0, 4), 0), ("Nil broken", (NIL, 4), (1, 4), 0)]
    if rules.ten_for_200 and not rules.solo and rules.bids != "suicide":
        cases.append(("Ten for 200", (5, 5), (6, 4), 0))
    return cases
