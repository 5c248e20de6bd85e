"""What the layouts, taken together, say of each card."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from operator import sub
from typing import NamedTuple, TypeAlias

from spades.core.cards import Card
from spades.core.moves import PLAY
from spades.core.view import View
from spades.players.deduction import Knowledge, bags_are_free
from spades.players.ending.layouts import Holders, Layout, Layouts
from spades.players.ending.solver import Solver
from spades.players.lapses import lapses_of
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
"""The search assumes perfect rivals, and so gives up too soon. What looks like a lapse must gain this."""

Guess: TypeAlias = Callable[[], Holders]
"""It is asked only if some layout fits the view."""


class _Row(NamedTuple):
    """One layout."""

    values: list[float]
    """By card."""
    weight: float


def searchable(view: View, tricks: int = MOST_TRICKS) -> bool:
    return view.phase == PLAY and 1 < view.table.tricks_left <= tricks and view.table.spades_may_lead


def side_value(view: View, for_match: bool, won: Sequence[int]) -> float:
    """Of a finished hand: the side's points less the mean of the others', and its chance of the match."""
    result, free = view.result(won), bags_are_free(view)
    points = [score.points if free else score.worth(view.rules) for score in result.scores]
    ours = points.pop(view.side)
    chance = chances_after(view.rules, result, view.number)[view.side] if for_match else 0
    return ours - sum(points) / len(points) + _POINTS_A_MATCH * chance


def not_proved_worse(
    view: View, cards: Sequence[Card], favourite: Card, for_match: bool, guess: Guess | None = None
) -> list[Card]:
    """Without a `guess` at who holds what, every layout is as likely as any other."""
    layouts = Layouts(Knowledge(view))
    handicaps = [_LOOKING_FOOLISH * bool(lapses_of(view, card)) for card in cards]
    search = (
        _Row([*map(sub, values, handicaps)], weight)
        for values, weight in _search(view, _sample(layouts, guess), cards, for_match, _WORK_FOR_A_MOVE)
    )
    rows, place = [*islice(search, _FIRST_LOOK)], cards.index(favourite)
    if not _is_beaten(rows, place, witnesses=1, doubt=1):
        return [*cards]
    rows += search
    witnesses = 1 if layouts.few and len(rows) == layouts.count else _LEAST_WITNESSES
    return [card for place, card in enumerate(cards) if not _is_beaten(rows, place, witnesses, _DOUBT)]


def mean_points(view: View, cards: Sequence[Card], guess: Guess | None = None) -> list[float]:
    """By card, over every layout. Where they are too many, over a sample."""
    rows = [*_search(view, _sample(Layouts(Knowledge(view)), guess), cards, False, _WORK_FOR_A_COST)]
    total = sum(row.weight for row in rows) or 1
    return [sum(row.weight * row.values[place] for row in rows) / total for place in range(len(cards))]


def makes_no_difference(view: View, cards: Sequence[Card]) -> bool:
    """Whether the cards score alike in every layout that there is time to search."""
    rows = _search(view, _sample(Layouts(Knowledge(view)), None), cards, False, _WORK_FOR_A_MOVE)
    return all(min(row.values) == max(row.values) for row in rows)


def _sample(layouts: Layouts, guess: Guess | None) -> Iterator[tuple[Layout, float]]:
    return layouts.weighted(guess()) if guess and layouts.count else ((layout, 1.0) for layout in layouts)


def _search(
    view: View, layouts: Iterator[tuple[Layout, float]], cards: Sequence[Card], for_match: bool, work: int
) -> Iterator[_Row]:
    solver = Solver(view, partial(side_value, view, for_match))
    for seen, (layout, weight) in enumerate(layouts):
        # Laying the cards out is work too.
        if solver.work + seen * 2 * len(layout) > work:
            return
        yield _Row(solver.values(layout, cards), weight)


def _is_beaten(rows: list[_Row], place: int, witnesses: int, doubt: float) -> bool:
    for other in range(len(rows[0].values) if rows else 0):
        gaps = [weight * (values[other] - values[place]) for values, weight in rows]
        losses, gains = [gap for gap in gaps if gap > 0], [-gap for gap in gaps if gap < 0]
        if len(losses) >= witnesses and sum(losses) > doubt * sum(gains):
            return True
    return False
