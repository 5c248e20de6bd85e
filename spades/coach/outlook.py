"""What each legal move leads to: by the Expert's forecast, or in the last tricks by a search."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from spades.coach.stakes import at_stake, predicted
from spades.core.cards import SPADES, Card
from spades.core.moves import PLAY
from spades.core.seats import SEATS
from spades.core.view import View
from spades.players.deduction import Knowledge
from spades.players.ending import searchable, side_value
from spades.players.ending.layouts import Layouts
from spades.players.ending.solver import Solver
from spades.players.expert.candidate import Candidate
from spades.players.expert.forecast import Outcome, forecast
from spades.players.expert.holders import holders
from spades.players.expert.judgement import evaluations, judge

_SEARCHED_TRICKS = 3
_WORK = 6000
"""Positions visited, which keeps a hint quick."""
_HAIR = 1e-8
NEARLY = 0.001
"""How near a chance may come to certainty without being proved."""

_Ends = dict[tuple[int, ...], float]
"""The chance of each way that the hand may end, as the tricks by seat."""


def is_searched(view: View) -> bool:
    return searchable(view, _SEARCHED_TRICKS)


@lru_cache(maxsize=64)
def outlook(view: View) -> dict[int, Outcome]:
    """By legal move. A cost and its reason both come from here, and so agree."""
    if view.phase != PLAY:
        return forecast(view)
    guesses = {card: _with_sure_spades(Candidate(view, card), it) for card, it in forecast(view).items()}
    if not is_searched(view):
        return _with_a_second_opinion(view, guesses)
    lowest_equal = {card: next(filter(Candidate(view, card).equals, view.choices)) for card in view.choices}
    ends = _ends_after(view, sorted({*lowest_equal.values()}))
    return {card: _outcome(view, ends[equal], guesses[card]) for card, equal in lowest_equal.items()}


def points_between(view: View, better: int, other: int) -> float:
    return outlook(view)[better].points - outlook(view)[other].points


def _with_a_second_opinion(view: View, guesses: dict[int, Outcome]) -> dict[int, Outcome]:
    """Pricing a doubtful card's outcomes values it a second time, and the mean of the two is truer."""
    # A hand that bids itself is played for tricks, and outcomes that heed the score are not for points.
    if view.bids_itself or evaluations(view).as_played.position.scored:
        return guesses
    stakes, judged = at_stake(view), judge(view)
    best = guesses[judged.choice_for_points]

    def points(outcome: Outcome) -> float:
        lost = best.points - outcome.points
        if lost <= judged.noise:
            return outcome.points
        priced = sum(
            worth * (predicted(view, best, stake, seat) - predicted(view, outcome, stake, seat))
            for stake, seat, worth in stakes
        )
        return best.points - max(0, (lost + priced) / 2)

    return {card: it._replace(points=points(it)) for card, it in guesses.items()}


def _with_sure_spades(play: Candidate, guess: Outcome) -> Outcome:
    """Each top spade is a trick to come, which may settle a bid that the net is unsure of."""
    view, makes = play.view, [*guess.makes]
    sure = play.top_spades_after(play.card) + (play.suit == SPADES and play.sure)
    for side, chance in enumerate(makes):
        if chance is not None and side != view.side and view.need(side) > play.tricks_left - sure:
            makes[side] = 0.0
        elif chance is not None and side == view.side and play.short and play.need <= sure:
            makes[side] = 1.0
    return guess._replace(makes=tuple(makes))


def _ends_after(view: View, cards: Sequence[Card]) -> dict[Card, _Ends]:
    by_value: dict[float, tuple[int, ...]] = {}

    def value(won: Sequence[int]) -> float:
        # The solver returns only a value, so each end gets one that is a hair apart from any other's.
        own = side_value(view, False, won) + _HAIR * sum(tricks * 14**seat for seat, tricks in enumerate(won))
        by_value[own] = tuple(won)
        return own

    solver, total = Solver(view, value), 0.0
    ends: dict[Card, _Ends] = {card: {} for card in cards}
    for seen, (layout, weight) in enumerate(Layouts(Knowledge(view)).weighted(holders(view))):
        for card, found in zip(cards, solver.values(layout, cards), strict=True):
            ends[card][by_value[found]] = ends[card].get(by_value[found], 0) + weight
        total += weight
        # Laying the cards out is work too.
        if solver.work + seen * 3 * len(layout) > _WORK:
            break
    return {card: {won: weight / total for won, weight in ends[card].items()} for card in cards}


def _outcome(view: View, ends: _Ends, guess: Outcome) -> Outcome:
    sides, chances = view.rules.sides, ends.values()
    scores = [view.result(won).scores for won in ends]

    def mean(figures: Iterable[float]) -> float:
        return sum(chance * figure for chance, figure in zip(chances, figures, strict=True))

    def chance(net: float | None, happens: Iterable[bool]) -> float | None:
        """The search takes everyone to play well, so only what the forecast calls settled is certain."""
        return net if net in (None, 0, 1) else min(max(mean(happens), NEARLY), 1 - NEARLY)

    return Outcome(
        points=mean(side_value(view, False, won) for won in ends),
        makes=tuple(chance(guess.makes[side], (it[side].made for it in scores)) for side in sides.all),
        nils=tuple(chance(guess.nils[seat], (not won[seat] for won in ends)) for seat in SEATS),
        tricks=tuple(mean(sum(sides.entries(won, side)) for won in ends) for side in sides.all),
        bags=tuple(mean(it[side].new_bags for it in scores) for side in sides.all),
        spread=None,
    )
