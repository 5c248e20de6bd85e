"""What Help says of a table. Each rule's own words are in `spades.core.rulebook`."""

from collections.abc import Sequence

from spades.core.house import DEFAULTS, all_choices, sentences
from spades.core.moves import NIL, bid_word
from spades.core.rules import Rules

_PLAIN_BY_DEFAULT = (
    *("teams", "lose-at", "lose-on-sets", "boston", "pack", "first-lead", "bids", "board", "table-total"),
    *("first-hand", "ten-for-200", "blind", "pass"),
)
"""Rules whose default only says that nothing special happens, which would puzzle a newcomer."""


def rule_sentences(rules: Rules) -> dict[str, str]:
    chosen = all_choices(rules)
    return {
        name: sentence
        for name, sentence in sentences(rules).items()
        if name not in _PLAIN_BY_DEFAULT or chosen[name] != DEFAULTS[name]
    }


def scoring_cases(rules: Rules) -> list[tuple[str, tuple[int, int], tuple[int, int], int]]:
    """Each has a name, and a team's bids, tricks and bags before. A lone player's are its first seat's."""
    suicide, target = rules.bids == "suicide", max(4, rules.board)

    def team(total: int, extra: int = 0) -> tuple[int, int]:
        """Shared between the partners, with any extra to the first who is not on Nil."""
        return (NIL, total + extra) if suicide else (total - total // 2 + extra, total // 2)

    def bid(total: int) -> tuple[int, int]:
        return (total, total // 2) if rules.team_bidding else team(total)

    cases = [("Two tricks over", bid(target), team(target, 2), 0)]
    if not suicide:
        cases.append(("One trick short", bid(6), team(6, -1), 0))
    if rules.board > 2 and not rules.team_bidding:
        cases.append(("Short of the board", team(rules.board, -1), team(rules.board, -1), 0))
    if rules.bag_penalty:
        bags = rules.bag_limit - 1
        cases.append((f"Three over, on {bags} bags", bid(target), team(target, 3), bags))
    if rules.nil_value:
        cases += [("Nil made", (NIL, target), (0, target), 0), ("Nil broken", (NIL, target), (1, target), 0)]
    if rules.ten_for_200 and not rules.solo and not suicide:
        cases.append(("Ten for 200", bid(10), (6, 4), 0))
    return cases


def bids_of_a_side(rules: Rules, bids: Sequence[int]) -> str:
    return " + ".join(map(bid_word, bids[:1] if rules.team_bidding else bids))
