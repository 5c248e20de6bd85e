"""Bidding last, with every other bid on the table and the match at stake."""

from math import exp

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL, Bid
from spades.core.seats import SEATS, with_seat
from spades.core.view import View
from spades.players.odds import chances_after

_SPREAD = 1.25
"""Of a side's tricks about its count."""
_TRICKS_OVER_A_BID = 0.5
_STRETCH = 2
"""The end is in sight if every bid made would bring it, with so many more tricks bid by this seat."""


def bid_for_the_match(view: View, tricks: float, usual: Bid) -> Bid:
    """`usual`, unless the hand may well end the match and another number is likelier to win it."""
    if not view.rules.open_bidding or view.bids.count(None) > 1:
        return usual
    as_bid = [usual if bid is None else bid for bid in view.bids]
    partners = sum(as_bid[seat] for seat in view.rules.sides.seats(view.side)) - usual
    stretched = usual + _STRETCH
    if not _bidding(view, stretched).result(with_seat(tuple(as_bid), view.seat, stretched)).ending:
        return usual
    left_by_rivals = HAND_SIZE - (sum(as_bid) - partners - usual) - 2 * _TRICKS_OVER_A_BID
    expected = (2 * (tricks + partners + _TRICKS_OVER_A_BID * bool(partners)) + left_by_rivals) / 3
    odds = [exp(-(((taken - expected) / _SPREAD) ** 2) / 2) for taken in range(HAND_SIZE + 1)]

    def chance(bid: Bid) -> float:
        made = _bidding(view, bid)
        results = (made.result(_with_share(view, bid, taken)) for taken in range(HAND_SIZE + 1))
        chances = (chances_after(view.rules, result, view.number)[view.side] for result in results)
        return sum(weight * each for weight, each in zip(odds, chances, strict=True))

    # A Nil is judged by the cards alone, so it stands unless it can't win.
    if usual == NIL and chance(NIL):
        return usual
    numbers = [bid for bid in view.choices if bid != NIL and bid + partners <= HAND_SIZE]
    return max([usual, *numbers], key=chance)


def _bidding(view: View, bid: Bid) -> View:
    return view._replace(bids=with_seat(view.bids, view.seat, bid))


def _with_share(view: View, bid: Bid, taken: int) -> list[int]:
    """Tricks by seat if the side takes so many, the rivals share the rest by their bids, and Nils are made."""
    bids, won = with_seat(view.bids, view.seat, bid), [0] * len(SEATS)
    own = view.rules.sides.seats(view.side)
    won[max(own, key=lambda seat: bids[seat] or 0)] = taken
    rivals = view.rules.sides.rivals(view.seat)
    for _ in range(HAND_SIZE - taken):
        won[max(rivals, key=lambda seat: (bids[seat] != NIL, (bids[seat] or 0) - won[seat]))] += 1
    return won
