"""What the layouts, taken together, say of each card."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from operator import sub

from spades.core.cards import Card
from spades.core.moves import PLAY
from spades.core.view import View
from spades.players.blunders import blunders_of
from spades.players.deduction import Knowledge, bags_are_free
from spades.players.ending.layouts import Layouts
from spades.players.ending.solver import Solver
from spades.players.odds import chances_after

MOST_TRICKS = 4
_WORK_FOR_A_MOVE, _WORK_FOR_A_COST = 9000, 30_000
_FIRST_LOOK = 8
"""Layouts. The favourite is seldom wrong, so if these find no fault with it, the search ends."""
_DOUBT = 4
"""A verdict must hold even if the play so far makes some layouts so many times likelier than others."""
_LEAST_WITNESSES = 3
"""Layouts that must tell against a card, unless every layout has been seen."""
_POINTS_A_MATCH = 2000
_LOOKING_FOOLISH = 40
"""The search assumes perfect rivals, and so gives up too soon. What looks like a blunder must gain this."""


def searchable(view: View, tricks: int = MOST_TRICKS) -> bool:
    return view.phase == PLAY and 1 < view.table.tricks_left <= tricks and view.table.spades_may_lead


def side_value(view: View, for_match: bool, won: Sequence[int]) -> float:
    """Of a finished hand: the side's points less the mean of the others', and its chance of the match."""
    result, free = view.result(won), bags_are_free(view)
    points = [score.points if free else score.worth(view.rules) for score in result.scores]
    ours = points.pop(view.side)
    chance = chances_after(view.rules, result, view.number)[view.side] if for_match else 0
    return ours - sum(points) / len(points) + _POINTS_A_MATCH * chance


def not_proved_worse(view: View, cards: Sequence[Card], favourite: Card, for_match: bool) -> list[Card]:
    layouts = Layouts(Knowledge(view))
    handicaps = [_LOOKING_FOOLISH * bool(blunders_of(view, card)) for card in cards]
    search = (
        [*map(sub, row, handicaps)] for row in _search(view, layouts, cards, for_match, _WORK_FOR_A_MOVE)
    )
    rows, place = [*islice(search, _FIRST_LOOK)], cards.index(favourite)
    if not _is_beaten(rows, place, witnesses=1, doubt=1):
        return [*cards]
    rows += search
    witnesses = 1 if len(rows) == layouts.count else _LEAST_WITNESSES
    return [card for place, card in enumerate(cards) if not _is_beaten(rows, place, witnesses, _DOUBT)]


def mean_points(view: View, cards: Sequence[Card]) -> list[float]:
    """By card, over every layout. Where they are too many, over an even sample."""
    rows = [*_search(view, Layouts(Knowledge(view)), cards, False, _WORK_FOR_A_COST)]
    return [sum(row[place] for row in rows) / max(1, len(rows)) for place in range(len(cards))]


def makes_no_difference(view: View, cards: Sequence[Card]) -> bool:
    """Whether the cards score alike in every layout that there is time to search."""
    rows = _search(view, Layouts(Knowledge(view)), cards, False, _WORK_FOR_A_MOVE)
    return all(min(row) == max(row) for row in rows)


def _search(
    view: View, layouts: Layouts, cards: Sequence[Card], for_match: bool, work: int
) -> Iterator[list[float]]:
    solver = Solver(view, partial(side_value, view, for_match))
    for seen, layout in enumerate(layouts):
        # Laying the cards out is work too.
        if solver.work + seen * 2 * len(layout) > work:
            return
        yield solver.values(layout, cards)


def _is_beaten(rows: list[list[float]], place: int, witnesses: int, doubt: float) -> bool:
    for other in range(len(rows[0]) if rows else 0):
        gaps = [row[other] - row[place] for row in rows]
        losses, gains = [gap for gap in gaps if gap > 0], [-gap for gap in gaps if gap < 0]
        if len(losses) >= witnesses and sum(losses) > doubt * sum(gains):
            return True
    return False
