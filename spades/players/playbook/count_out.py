"""Counting out the hand: with only a few cards unseen, Bold pictures each way that they can lie."""

from collections.abc import Sequence
from functools import partial

from spades.core.cards import Card, suit_of
from spades.core.moves import Move
from spades.core.seats import SEATS
from spades.players.ending import side_value
from spades.players.ending.layouts import Layouts
from spades.players.ending.solver import Solver
from spades.players.lapses import lapses_of
from spades.players.playbook.reasons import Reason
from spades.players.playbook.score import match_may_end
from spades.players.playbook.situation import Situation

COUNTED_OUT = Reason(
    "counting-out",
    "I've counted out the last few cards.",
    "It counted the last few cards, and saw that this one could do better than its usual card, and no worse.",
)

_FEW_UNSEEN = 7
"""That is the last two tricks, and the last two cards of the trick before them."""
_WORTH_A_CHANGE = 15  # points, which is more than a bag
_FIRST_LOOK = 8
"""Layouts. They come in an even order, so a gain that these don't show is too rare to matter."""


def counted_out(situation: Situation, usual: Move) -> Move:
    """The usual move, unless another card is never worse, and sometimes clearly better."""
    view = situation.view
    few = len(view.table.unplayed) - len(view.holding) <= _FEW_UNSEEN
    if not (few and situation.bold and view.table.spades_may_lead and _more_than_bags_at_stake(situation)):
        return usual
    others = [card for card in situation.legal if not _does_the_same(situation, card, usual.choice)]
    better = _never_worse(situation, usual.choice, others) if others else []
    # A card that looks plainly wrong would cost more of partner's trust than it could gain.
    return next((COUNTED_OUT.given_for(card) for card in better if not lapses_of(view, card)), usual)


def _does_the_same(situation: Situation, card: Card, other: Card) -> bool:
    """No card that is unseen or on the table ranks between the two."""
    low, high = sorted((card, other))
    rest = (*situation.out(suit_of(card)), *situation.trick.cards)
    return suit_of(card) == suit_of(other) and not any(low < between < high for between in rest)


def _more_than_bags_at_stake(situation: Situation) -> bool:
    return any(situation.is_short(seat) or situation.view.nil_alive(seat) for seat in SEATS)


def _never_worse(situation: Situation, usual: Card, others: Sequence[Card]) -> list[Card]:
    view = situation.view
    solver = Solver(view, partial(side_value, view, match_may_end(view)))
    clear_gains = dict.fromkeys(others, 0)
    for seen, layout in enumerate(Layouts(situation), 1):
        bar, *values = solver.values(layout, [usual, *clear_gains])
        clear_gains = {
            card: gains + (value - bar >= _WORTH_A_CHANGE)
            for (card, gains), value in zip(clear_gains.items(), values, strict=True)
            if value >= bar and (gains or seen < _FIRST_LOOK)
        }
        if not clear_gains:
            break
    return [card for card, gains in clear_gains.items() if gains]
