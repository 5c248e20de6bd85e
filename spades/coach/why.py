"""The Why? table: the best few moves and the one played, with their chances side by side."""

from typing import NamedTuple

from spades.coach.advice import cost_of, equal_moves, judgement, plays_for_the_match
from spades.coach.bids import nil_chance
from spades.coach.consequence import consequence_of, figure
from spades.coach.effects import column, shown
from spades.coach.outlook import outlook
from spades.coach.stakes import OUR_BAGS, OUR_BID, OWN_NIL, Stake, at_stake
from spades.core.moves import BID, NIL, PLAY
from spades.core.seats import Seat
from spades.core.view import View
from spades.players.expert.judgement import Judgement
from spades.players.expert.scales import audited

_BEST_MOVES, _MOST_COLUMNS = 3, 4
_NOTHING = "–"


class Row(NamedTuple):
    choice: int
    cost: int | None
    """As in a review. It is 0 for a move as good as the best, and None where no cost is quoted."""
    figures: tuple[str, ...]
    """One for each column."""
    best: bool
    played: bool


class WhyTable(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[Row, ...]


def why_table(view: View, played: tuple[int, ...] = (), for_match: bool = True) -> WhyTable | None:
    """None for going blind, for a pass, and where there is no real choice."""
    if view.phase not in (BID, PLAY):
        return None
    judged = judgement(view, for_match)
    moves = _moves_shown(view, judged, played)
    if len(moves) < 2:
        return None
    stakes = _stakes_of_bids(view, moves) if view.phase == BID else _stakes_of_cards(view, moves)
    rows = (
        Row(
            move,
            _cost(view, judged, move),
            tuple(_cell(view, stake, seat, move) for stake, seat in stakes),
            best=move == moves[0],
            played=move in played,
        )
        for move in moves
    )
    ranked = sorted(rows, key=lambda row: (not row.best, row.cost or 0))
    return WhyTable(tuple(column(view, stake, seat) for stake, seat in stakes), tuple(ranked))


def _moves_shown(view: View, judged: Judgement, played: tuple[int, ...]) -> list[int]:
    """Best first. One of several equal moves stands for them all: the one played, if it is among them."""
    distinct: list[int] = []
    for move in (judged.move.choice, *sorted(view.choices, key=lambda it: -outlook(view)[it].points)):
        equals = equal_moves(view, move)
        if not {*equals} & {*distinct}:
            distinct.append(next((it for it in equals if it in played), move))
    return [move for place, move in enumerate(distinct) if place < _BEST_MOVES or move in played]


def _stakes_of_bids(view: View, bids: list[int]) -> list[tuple[Stake, Seat]]:
    stakes: list[tuple[Stake, Seat]] = [(OUR_BID, view.seat), (OUR_BAGS, view.seat)]
    return [(OWN_NIL, view.seat), *stakes] if NIL in bids else stakes


def _stakes_of_cards(view: View, cards: list[int]) -> list[tuple[Stake, Seat]]:
    """Any that a reason names, and then those over which these cards differ by most points."""
    stakes = at_stake(view)
    named = [it[:2] for card in cards[1:] if (it := consequence_of(view, cards[0], card))]

    def importance(stake: Stake, seat: Seat, worth: float) -> tuple[bool, float]:
        figures = [figure(view, stake, seat, card) for card in cards]
        return (stake, seat) in named, abs(worth) * (max(figures) - min(figures))

    chosen = sorted(stakes, key=lambda it: importance(*it), reverse=True)[:_MOST_COLUMNS]
    return [(it.stake, it.seat) for it in stakes if it in chosen]


def _cell(view: View, stake: Stake, seat: Seat, move: int) -> str:
    if view.phase == BID and stake == OWN_NIL:
        return shown(stake, nil_chance(view)) if move == NIL else _NOTHING
    if stake == OUR_BID and outlook(view)[move].makes[view.side] is None:
        return _NOTHING
    return shown(stake, figure(view, stake, seat, move))


def _cost(view: View, judged: Judgement, move: int) -> int | None:
    if move in equal_moves(view, judged.move.choice):
        return 0
    cost = cost_of(view, judged, move)
    return cost if audited(view.rules) and (cost or not plays_for_the_match(view, judged)) else None
