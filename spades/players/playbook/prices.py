"""What the table's numbers mean for the Playbook. Each figure is fitted in the arena."""

from functools import cache
from math import log

from spades.core.rules import PENALTY_PER_BAG, POINTS_PER_TRICK, Rules

USUAL_CAUTION = 0.5
_CAUTION_FOR_THE_STAKES = 0.4


@cache
def caution(rules: Rules) -> float:
    """How far under its estimate a seat bids: further when a set is dear, and less far when bags are."""
    # Bidding one more turns a bag, which scores a point and brings the penalty nearer, into a trick bid.
    gain, usual_gain = (POINTS_PER_TRICK - 1 + cost for cost in (_bag_cost(rules), PENALTY_PER_BAG))
    return round(USUAL_CAUTION - _CAUTION_FOR_THE_STAKES * log(gain / usual_gain / _set_cost(rules)), 2)


@cache
def extra_bags_for_a_set(rules: Rules) -> int:
    """How many more bags than usual it risks to set the rivals. It is negative where bags are dear."""
    if not rules.bag_penalty:
        return 0
    return round(log(_set_cost(rules) * PENALTY_PER_BAG / _bag_cost(rules)))


def _bag_cost(rules: Rules) -> float:
    return rules.bag_penalty / rules.bag_limit


def _set_cost(rules: Rules) -> float:
    """As a share of the usual. A set that scores nothing still forfeits the bid, and may lose the match."""
    return 1.0 if rules.set_costs or rules.lose_on_sets != "never" else 0.5
