"""What each legal move leads to, for the coach and the engine."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from spades.core.cards import HAND_SIZE
from spades.core.moves import BID, BLIND, BLIND_TARGETS, LOOK, PLAY
from spades.core.order import blind_bids
from spades.core.seats import SEATS, with_seat
from spades.core.view import View
from spades.players.expert.judgement import evaluations, judge, options_by_move
from spades.players.expert.layout import BAGS, MAKES, NIL_SURVIVES, OUTCOMES, REACH, SPREAD, TRICKS
from spades.players.expert.net import chance_from
from spades.players.expert.outcomes import bounds_of
from spades.players.expert.position import Position
from spades.players.makeable import nil_is_doomed


class Outcome(NamedTuple):
    """How the hand is expected to end after one move, at the table being played."""

    points: float
    """As in `Judgement.values`."""
    makes: tuple[float | None, ...]
    """By side, the chance of reaching its target. None if it has none."""
    nils: tuple[float | None, ...]
    """By seat, the chance that its Nil survives. None unless it is known to be on Nil."""
    tricks: tuple[float, ...]
    """By side, with those already won."""
    bags: tuple[float, ...]
    """By side, those of this hand."""
    spread: tuple[float, ...] | None
    """For a bid, the chance of each number of tricks that the seat itself may take, from 0 to 13."""


@lru_cache(maxsize=16)
def forecast(view: View) -> dict[int, Outcome]:
    """By legal move. It must be the seat's turn."""
    evaluation, values = evaluations(view).as_played, judge(view).values
    places, outcomes = options_by_move(view), {}
    for move, place in places.items():
        if place not in outcomes:
            logits = evaluation.outcome_logits(place)
            outcomes[place] = _outcome(view, evaluation.position, move, values[move], logits)
    return {move: outcomes[place] for move, place in places.items()}


def _outcome(view: View, position: Position, move: int, points: float, logits: list[float]) -> Outcome:
    after, sides = _after(view, move), view.rules.sides
    expected = _expected(position, logits, after.table.won)
    if view.phase == BID and after.is_nil(view.seat) and nil_is_doomed(view):
        expected[NIL_SURVIVES] = 0.0
    if (view.phase == BID and not view.counting) or (view.phase == BLIND and move in BLIND_TARGETS):
        # Summed from a spread, so that it falls to nothing for a wild bid, which training seldom sees.
        possible = after.target(view.side) <= HAND_SIZE
        expected[MAKES] = min(1.0, sum(_chances(logits[REACH])[move + 1 :])) if possible else 0.0

    def by_side(first: int) -> tuple[float, ...]:
        return tuple(expected[first + sides.of(side - view.seat)] for side in sides.all)

    nils = tuple(
        expected[NIL_SURVIVES + (seat - view.seat) % len(SEATS)] if after.is_nil(seat) else None
        for seat in SEATS
    )
    return Outcome(
        points=points,
        makes=tuple(
            chance if _has_target(after, side) else None for side, chance in enumerate(by_side(MAKES))
        ),
        nils=nils,
        tricks=by_side(TRICKS),
        bags=by_side(BAGS),
        spread=_spread(logits[SPREAD], nils[view.seat]) if view.phase == BID else None,
    )


def _after(view: View, move: int) -> View:
    """With the move's bids or card on the table."""
    if view.phase == PLAY:
        return view._replace(table=view.table.after(move))
    if view.phase == BID:
        return view._replace(bids=with_seat(view.bids, view.seat, move))
    fixed = blind_bids(view.rules, view.seat, move) if view.phase == BLIND and move != LOOK else {}
    return view._replace(bids=tuple(fixed.get(seat, view.bids[seat]) for seat in SEATS))


def _has_target(view: View, side: int) -> bool:
    """A side that is yet to be heard is taken to have one."""
    unheard = None in view.rules.sides.entries(view.bids, side) and not view.bids_itself
    return unheard or view.target(side) > 0


def _expected(position: Position, logits: list[float], won: tuple[int, ...]) -> list[float]:
    """The net's outcomes, held to what is settled once the tricks stand at `won`."""
    before = zip(*bounds_of(position), logits, strict=False)
    guesses = [settled + unsettled * chance_from(logit) for settled, unsettled, logit in before]
    settled, unsettled = bounds_of(position._replace(won=won))
    to_come = [min(max(0.0, guesses[at] - settled[at]), unsettled[at]) for at in range(OUTCOMES)]
    # The tricks that are left must go to somebody.
    tricks = [share + 1e-9 for share in to_come[TRICKS : TRICKS + position.race.sides]]
    to_come[TRICKS : TRICKS + len(tricks)] = [unsettled[TRICKS] * share / sum(tricks) for share in tricks]
    return [done + more for done, more in zip(settled, to_come, strict=True)]


def _spread(logits: list[float], nil_chance: float | None) -> tuple[float, ...]:
    """After a Nil, the chance of no trick is the Nil's own."""
    if nil_chance is None:
        return _chances(logits)
    return (nil_chance, *((1 - nil_chance) * chance for chance in _chances(logits[1:])))


def _chances(logits: list[float]) -> tuple[float, ...]:
    top = max(logits)
    odds = [exp(logit - top) for logit in logits]
    total = sum(odds)
    return tuple(each / total for each in odds)
