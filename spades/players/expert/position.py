"""A seat's view as flat numbers.

The simulator's tables have the same fields, so training compiles the very functions that read a
position in the browser. That is why `inputs` and `options` keep to loops, ints, lists and tuples.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spades.core.cards import suit_of
from spades.core.seats import SEATS
from spades.core.view import View

PLAYED = 4
"""`place` is a seat for a card that it holds, and `PLAYED` plus the seat for one that it has played."""
UNSEEN = -1
NO_BID = NO_CARD = NO_SUIT = -1
FAR = 1000
"""The distance to an end that the match doesn't have."""
_BAGS_A_HAND = 4


class Position(NamedTuple):
    seat: int
    bidding: bool
    leader: int
    """Of the trick under way."""
    winner: int
    best: int
    led: int
    place: Sequence[int]
    """By card."""
    bids: Sequence[int]
    won: Sequence[int]
    voids: Sequence[int]
    """By seat, a bit for each suit that it has failed to follow."""
    leads: Sequence[int]
    """By seat, a bit for each suit that it has led."""
    care: Sequence[float]
    # The match, by team. All three are ignored unless `scored`.
    scored: bool
    to_win: Sequence[int]
    to_lose: Sequence[int]
    bags: Sequence[int]
    # As in `Rules`:
    open_bidding: bool
    nil_value: int
    bag_limit: int
    bag_penalty: int
    failed_nil_counts: bool
    lead_spades_any_time: bool
    ten_for_200: bool


def position_of(view: View) -> Position:
    table, trick, rules, scores = view.table, view.table.trick, view.rules, view.standing.scores
    place, leads = [UNSEEN] * 128, [0] * len(SEATS)
    for card in view.holding:
        place[card] = view.seat
    for leader, cards, _ in (*table.finished, trick):
        if cards:
            leads[leader] |= 1 << suit_of(cards[0])
        for seat, card in enumerate(cards, leader):
            place[card] = PLAYED + seat % 4
    return Position(
        seat=view.seat,
        bidding=view.bidding,
        leader=trick.leader,
        winner=trick.winner,
        best=trick.best if trick.cards else NO_CARD,
        led=trick.suit if trick.cards else NO_SUIT,
        place=place,
        bids=[NO_BID if bid is None else bid for bid in view.bids],
        won=table.won,
        voids=[sum(1 << suit for suit in suits) for suits in table.voids],
        leads=leads,
        care=view.care,
        # A match of a fixed length is played for points.
        scored=rules.play_to is not None,
        to_win=[FAR if rules.play_to is None else rules.play_to - score for score in scores],
        to_lose=[FAR if rules.lose_at is None else score - rules.lose_at for score in scores],
        bags=view.standing.bags,
        open_bidding=rules.open_bidding,
        nil_value=rules.nil_value,
        bag_limit=rules.bag_limit,
        bag_penalty=0 if _penalty_is_out_of_reach(view) else rules.bag_penalty,
        failed_nil_counts=rules.failed_nil_counts,
        lead_spades_any_time=rules.lead_spades_any_time,
        ten_for_200=rules.ten_for_200,
    )


def _penalty_is_out_of_reach(view: View) -> bool:
    """Whether a match of a fixed length should end before either team's bags cost it anything."""
    if view.rules.hand_limit is None:
        return False
    hands_left = max(1, view.rules.hand_limit - view.number + 1)
    return max(view.standing.bags) + _BAGS_A_HAND * hands_left < view.rules.bag_limit
