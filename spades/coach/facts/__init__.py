"""The fact about the cards that lies behind a consequence.

Each table serves one aim. A row looks at the better card beside the other, and gives a clause that is true
of them that way round only, or None. The first row that fits is given.
"""

from spades.coach.facts import leading, losing, nils, winning
from spades.coach.facts.pair import Pair, Table
from spades.coach.stakes import BAGS, OWN_NIL, PARTNERS_NIL, RIVALS_NIL, Stake


def fact_for(stake: Stake, pair: Pair) -> str | None:
    return next(filter(None, (row(pair) for row in _table_for(stake, pair.better.leading))), None)


def _table_for(stake: Stake, on_lead: bool) -> Table:
    if stake == PARTNERS_NIL:
        return nils.COVERING
    if stake == RIVALS_NIL:
        return nils.ATTACKING
    if stake == OWN_NIL or stake in BAGS:
        return losing.LEADS if on_lead else losing.FOLLOWING
    return leading.LEADS if on_lead else winning.FOLLOWING
