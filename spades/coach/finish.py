"""Finishing a hand in one tap, where that can cost nothing."""

from collections.abc import Iterator

from spades.core.cards import SPADES, suit_of
from spades.core.chance import Chance
from spades.core.moves import PLAY, UNCHOSEN, Move
from spades.core.seats import SEATS
from spades.core.view import View
from spades.players.deduction import Knowledge
from spades.players.ending import side_value

_MOST_TRICKS_TO_WEIGH = 6


def can_finish(view: View) -> bool:
    """Either no order of the seat's cards changes anything, or it can take the rest and wants them."""
    return nothing_to_decide(view) or (
        _on_turn(view) and _wins_the_rest(Knowledge(view)) and _wants_them(view)
    )


def nothing_to_decide(view: View) -> bool:
    """It holds only equal cards of one suit, or is on lead with only cards that can't lose."""
    if not _on_turn(view):
        return False
    known, low, high = Knowledge(view), view.holding[0], view.holding[-1]
    if suit_of(low) == suit_of(high) and known.above(low) == known.above(high):
        return known.leading or not (known.winners and known.losers)
    return _wins_the_rest(known) and not known.out(SPADES)


def finishing(view: View, _: Chance) -> Move:
    """Spades sort last, so this pulls them before it cashes a side suit."""
    return Move(view.choices[-1], UNCHOSEN)


def _on_turn(view: View) -> bool:
    return view.phase == PLAY and view.table.trick.turn == view.seat


def _wins_the_rest(known: Knowledge) -> bool:
    spades, theirs = known.mine[SPADES], known.out(SPADES)
    # At worst one seat holds every other spade, and each lead pulls only one.
    pulls_them_all = not theirs or (suit_of(known.legal[-1]) == SPADES and len(spades) >= len(theirs))
    return known.leading and pulls_them_all and all(map(known.is_top, known.view.holding))


def _wants_them(view: View) -> bool:
    """Whether no other sharing of the tricks left would be better, for the points or for the match."""
    left = view.table.tricks_left
    if left > _MOST_TRICKS_TO_WEIGH:
        return False
    for for_match in (False, True):
        values = {
            shares: side_value(view, for_match, [*map(sum, zip(view.table.won, shares, strict=True))])
            for shares in _sharings(left, len(SEATS))
        }
        if values[tuple(left * (seat == view.seat) for seat in SEATS)] < max(values.values()):
            return False
    return True


def _sharings(tricks: int, seats: int) -> Iterator[tuple[int, ...]]:
    if seats == 1:
        yield (tricks,)
    for first in range(tricks + 1 if seats > 1 else 0):
        yield from ((first, *rest) for rest in _sharings(tricks - first, seats - 1))
