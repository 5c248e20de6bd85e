"""Which stake accounts for the difference between two moves."""

from math import isclose
from typing import NamedTuple

from spades.coach.calibration import fitted
from spades.coach.outlook import NEARLY, is_searched, outlook, points_between
from spades.coach.stakes import (
    BAGS,
    BIDS,
    NILS,
    OUR_BAGS,
    OUR_BID,
    OWN_NIL,
    WANTED_LOW,
    Stake,
    at_stake,
    predicted,
)
from spades.core.hand import Hand
from spades.core.moves import BID, NIL, PLAY
from spades.core.seats import Seat
from spades.core.view import View
from spades.players.expert.judgement import judge

_LEAST_CHANCE, _LEAST_BAGS = 0.025, 0.1
"""The smallest differences that are worth a sentence."""
_LEAST_SHARE = 0.2
"""Of the points between two moves, that a stake must account for."""


class Consequence(NamedTuple):
    stake: Stake
    seat: Seat
    """Whose Nil it is, or a seat of the side whose bid or bags."""
    better: float
    other: float
    """After each move: the chance that the bid is made or that no Nil fails, or else the bags expected."""

    @property
    def difference(self) -> float:
        """In the better move's favour."""
        return self._in_favour(self.better, self.other)

    def in_hand(self, finished: Hand) -> float:
        """The same figure in a hand that was played out."""
        if self.stake in NILS:
            return float(
                not (finished.rules.is_nil(finished.bids[self.seat]) and finished.table.won[self.seat])
            )
        score = finished.scores()[finished.rules.sides.of(self.seat)]
        return float(score.made if self.stake in BIDS else score.new_bags)

    def realised(self, with_better: Hand, with_other: Hand) -> float:
        """The difference between two hands that were played out."""
        return self._in_favour(self.in_hand(with_better), self.in_hand(with_other))

    def favours(self, with_better: Hand, with_other: Hand) -> bool:
        """Whether two hands that were played out make the point."""
        if self.stake == OWN_NIL and with_other.bids[self.seat] != NIL:
            return bool(self.in_hand(with_better))
        return self.realised(with_better, with_other) > 0

    def _in_favour(self, better: float, other: float) -> float:
        return other - better if self.stake in WANTED_LOW else better - other


def share_row(stake: Stake) -> str:
    """Of the calibration: how much of a predicted difference between two cards is real."""
    return f"{'a bid' if stake in BIDS else 'a Nil' if stake in NILS else 'bags'} after a card: share"


def figure(view: View, stake: Stake, seat: Seat, choice: int) -> float:
    """As the coach quotes it. A card's difference from the best card is cut to the part that is real."""
    outcomes = outlook(view)
    own = predicted(view, outcomes[choice], stake, seat)
    certain = is_searched(view) and isclose(own, round(own)) if stake in BAGS else own in (0, 1)
    if view.phase != PLAY or certain:
        return own
    best = predicted(view, outcomes[judge(view).choice_for_points], stake, seat)
    quoted = best + fitted(share_row(stake), view.care[view.seat]) * (own - best)
    return max(quoted, 0) if stake in BAGS else min(max(quoted, NEARLY), 1 - NEARLY)


def consequence_of(view: View, better: int, other: int) -> Consequence | None:
    """For two cards or two bids. None where no one stake accounts for the difference."""
    if view.phase == BID:
        stake: Stake = OWN_NIL if NIL in (better, other) else OUR_BID if better < other else OUR_BAGS
        found = compared(view, stake, view.seat, better, other)
        return found if stake == OWN_NIL or is_noticeable(found) else None
    if view.phase != PLAY:
        return None
    each_stake = [(abs(it.worth), compared(view, it.stake, it.seat, better, other)) for it in at_stake(view)]
    worths = [(worth * each.difference, each) for worth, each in each_stake if is_noticeable(each)]
    points, biggest = max(worths, default=(0, None))
    return biggest if points >= _LEAST_SHARE * points_between(view, better, other) else None


def compared(view: View, stake: Stake, seat: Seat, better: int, other: int) -> Consequence:
    return Consequence(stake, seat, figure(view, stake, seat, better), figure(view, stake, seat, other))


def is_noticeable(consequence: Consequence) -> bool:
    return consequence.difference >= (_LEAST_BAGS if consequence.stake in BAGS else _LEAST_CHANCE)
