"""Bidding last, with every other bid on the table and the match at stake."""

from collections.abc import Sequence
from operator import ge

from spades.core.cards import HAND_SIZE
from spades.core.moves import NIL, Bid
from spades.core.seats import SEATS, with_seat
from spades.core.view import View
from spades.players.odds import chances_after

_STRETCH = 2


def speaks_last_for_the_match(view: View, usual: Bid) -> bool:
    """Whether the match would end if every bid were made, and this seat's were a little over `usual`."""
    if not view.rules.open_bidding or view.bids.count(None) > 1:
        return False
    bids = [usual + _STRETCH if bid is None else bid for bid in view.bids]
    won = [0 if view.rules.gives_count(seat) else bid for seat, bid in enumerate(bids)]
    return view._replace(bids=tuple(bids)).result(won).ending is not None


def chances_by_tricks(view: View, bid: Bid) -> list[float]:
    """Of the match after this bid, for each number of tricks that the side may take. Nils are made."""
    made = view._replace(bids=with_seat(view.bids, view.seat, bid))
    results = (made.result(_shared_out(made, taken)) for taken in range(HAND_SIZE + 1))
    return [chances_after(view.rules, result, view.number)[view.side] for result in results]


def sound_last_bids(view: View, bids: Sequence[Bid], usual: Bid) -> list[Bid]:
    """Leaves out a number if another ends the match as well with any tricks, and better with some.

    Nil is kept only if it is the usual bid, since it is no substitute for a number that was too high.
    """
    if not speaks_last_for_the_match(view, usual):
        return [*bids]
    # A match that goes on is neither, whatever its score.
    ends = {
        bid: [chance if chance in (0, 1) else 0.5 for chance in chances_by_tricks(view, bid)]
        for bid in bids
        if bid != NIL
    }

    def is_beaten(own: list[float]) -> bool:
        return any(other != own and all(map(ge, other, own)) for other in ends.values())

    return [bid for bid in bids if (usual == NIL if bid == NIL else not is_beaten(ends[bid]))]


def _shared_out(view: View, taken: int) -> list[int]:
    """Tricks by seat, if the side takes so many and the rivals share the rest by their bids."""
    bids, won = [bid or 0 for bid in view.bids], [0] * len(SEATS)
    won[max(view.rules.sides.seats(view.side), key=bids.__getitem__)] = taken
    rivals = view.rules.sides.rivals(view.seat)
    for _ in range(HAND_SIZE - taken):
        won[max(rivals, key=lambda seat: (bids[seat] != NIL, bids[seat] - won[seat]))] += 1
    return won
