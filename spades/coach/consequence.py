"""What is at stake in a position, and which stake accounts for the difference between two moves."""

from typing import Final, Literal, NamedTuple, TypeAlias

from spades.coach.calibration import fitted
from spades.coach.outlook import NEARLY, outlook, points_between
from spades.core.hand import Hand
from spades.core.moves import BID, NIL, PLAY
from spades.core.scoring import nil_stake, points_for_making, points_for_missing
from spades.core.seats import SEATS, Seat
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.expert.forecast import Outcome
from spades.players.expert.judgement import judge

Stake: TypeAlias = Literal[
    "our-bid", "their-bid", "own-nil", "partners-nil", "rivals-nil", "our-bags", "their-bags"
]
OUR_BID: Final = "our-bid"
THEIR_BID: Final = "their-bid"
OWN_NIL: Final = "own-nil"
PARTNERS_NIL: Final = "partners-nil"
RIVALS_NIL: Final = "rivals-nil"
OUR_BAGS: Final = "our-bags"
THEIR_BAGS: Final = "their-bags"
BIDS, NILS, BAGS = (OUR_BID, THEIR_BID), (OWN_NIL, PARTNERS_NIL, RIVALS_NIL), (OUR_BAGS, THEIR_BAGS)
WANTED_LOW = (THEIR_BID, RIVALS_NIL, OUR_BAGS)

_LEAST_CHANCE, _LEAST_BAGS = 0.015, 0.1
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


class AtStake(NamedTuple):
    stake: Stake
    seat: Seat
    worth: float
    """In points to South's side, of its figure going up by 1."""


def at_stake(view: View) -> list[AtStake]:
    """What the cards still to be played can change."""
    rules, sides, stakes = view.rules, view.rules.sides, []
    weights = [1 if sides.of(seat) == view.side else -1 / len(sides.others(view.side)) for seat in SEATS]
    for side in sides.all:
        seat, ours = sides.seats(side)[0], side == view.side
        if 0 < view.need(side) <= view.table.tricks_left and not view.bids_itself:
            terms = rules, view.target(side), rules.blind_target and view.blind[seat]
            swing = points_for_making(*terms) - points_for_missing(*terms)
            stakes.append(AtStake(OUR_BID if ours else THEIR_BID, seat, weights[seat] * swing))
        if rules.bag_value < 0 and not view.bids_itself and not (ours and bags_are_free(view)):
            stakes.append(AtStake(OUR_BAGS if ours else THEIR_BAGS, seat, weights[seat] * rules.bag_value))
    for seat in filter(view.nil_alive, SEATS):
        whose: Stake = OWN_NIL if seat == view.seat else PARTNERS_NIL if seat == view.partner else RIVALS_NIL
        stakes.append(AtStake(whose, seat, weights[seat] * 2 * nil_stake(rules, view.blind[seat])))
    return stakes


def share_row(stake: Stake) -> str:
    """Of the calibration: how much of a predicted difference between two cards is real."""
    return f"{'a bid' if stake in BIDS else 'a Nil' if stake in NILS else 'bags'} after a card: share"


def figure(view: View, stake: Stake, seat: Seat, choice: int) -> float:
    """As the coach quotes it. A card's difference from the best card is cut to the part that is real."""
    outcomes = outlook(view)
    own = _predicted(view, outcomes[choice], stake, seat)
    if view.phase != PLAY or (stake not in BAGS and own in (0, 1)):
        return own
    best = _predicted(view, outcomes[judge(view).choice_for_points], stake, seat)
    quoted = best + fitted(share_row(stake), view.care[view.seat]) * (own - best)
    return max(quoted, 0) if stake in BAGS else min(max(quoted, NEARLY), 1 - NEARLY)


def consequence_of(view: View, better: int, other: int) -> Consequence | None:
    """For two cards or two bids. None where no one stake accounts for the difference."""
    if view.phase == BID:
        stake: Stake = OWN_NIL if NIL in (better, other) else OUR_BID if better < other else OUR_BAGS
        found = _compared(view, stake, view.seat, better, other)
        return found if stake == OWN_NIL or _shows(found) else None
    if view.phase != PLAY:
        return None
    compared = [(abs(it.worth), _compared(view, it.stake, it.seat, better, other)) for it in at_stake(view)]
    worths = [(worth * each.difference, each) for worth, each in compared if _shows(each)]
    points, biggest = max(worths, default=(0, None))
    return biggest if points >= _LEAST_SHARE * points_between(view, better, other) else None


def _compared(view: View, stake: Stake, seat: Seat, better: int, other: int) -> Consequence:
    return Consequence(stake, seat, figure(view, stake, seat, better), figure(view, stake, seat, other))


def _shows(consequence: Consequence) -> bool:
    return consequence.difference >= (_LEAST_BAGS if consequence.stake in BAGS else _LEAST_CHANCE)


def _predicted(view: View, outcome: Outcome, stake: Stake, seat: Seat) -> float:
    """What was never bid can't fail."""
    side = view.rules.sides.of(seat)
    if stake in BAGS:
        return outcome.bags[side]
    chance = outcome.nils[seat] if stake in NILS else outcome.makes[side]
    return 1.0 if chance is None else chance
