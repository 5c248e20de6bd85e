"""South's mistakes in a hand, each judged by the view that South had at the time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from spades.coach import kinds, stakes
from spades.coach.advice import cost_of, equal_moves, judgement, plays_for_the_match, points_lost
from spades.coach.before_play import (
    best_pass,
    blind_odds,
    consequence_of_pass,
    reason_about_going_blind,
    reason_between_passes,
)
from spades.coach.calibration import fitted
from spades.coach.consequence import Consequence, consequence_of
from spades.coach.explain import reason_between, reason_for_the_match, risk_of
from spades.coach.stakes import Stake
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, LOOK, NIL, PASS, PLAY, UNCHOSEN
from spades.core.seats import SOUTH, Seat
from spades.core.view import View
from spades.players.expert.scales import audited

Grade: TypeAlias = Literal["blunder", "mistake", "slip"]
BLUNDER, MISTAKE = 25, 8
"""The least cost of each, in points."""
_KINDS_OF_CARD: dict[Stake, str] = {
    stakes.THEIR_BID: kinds.MISSED_SET,
    stakes.OWN_NIL: kinds.OWN_NIL,
    stakes.PARTNERS_NIL: kinds.PARTNERS_NIL,
    stakes.RIVALS_NIL: kinds.RIVALS_NIL,
    stakes.OUR_BAGS: kinds.BAGS,
    stakes.THEIR_BAGS: kinds.BAGS,
}


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides the tuple's method, which nobody wants here.
    """The place in the hand's moves."""
    played: tuple[int, ...]
    """One move, or all the cards of a pass."""
    better: tuple[int, ...]
    cost: int | None
    """In expected points. None where the Expert plays for the match, or the rules are not audited."""
    grade: Grade
    why: str
    kind: str
    """A key of `kinds.LABELS`."""
    consequence: Consequence | None
    """What `why` starts from."""
    risk: str
    """What is wrong with the move played, in words that don't give the better one away."""


def choices_made(
    hand: Hand, care: tuple[float, ...], seat: Seat = SOUTH
) -> Iterator[tuple[int, View, tuple[int, ...]]]:
    """Each place in the hand's moves at which the seat chose between moves, with the view and the choice."""
    for index, (position, move) in enumerate(zip(hand.positions(), hand.moves, strict=True)):
        if position.turn == seat and move.why != UNCHOSEN:
            view = position.view(seat, care)
            if len(view.choices) > 1 and not (view.phase == PASS and view.passed):
                moves = hand.moves[index:][: hand.rules.pass_cards if view.phase == PASS else 1]
                yield index, view, tuple(each.choice for each in moves)


def review(hand: Hand, care: tuple[float, ...], for_match: bool = True) -> tuple[Decision, ...]:
    """Costliest first."""
    return _review(hand, care, for_match)


@lru_cache(maxsize=256)
def _review(hand: Hand, care: tuple[float, ...], for_match: bool) -> tuple[Decision, ...]:
    """It is kept, since the statistics, the recap and the review all read the same hand."""
    found = (mistake_in(view, played, for_match, index) for index, view, played in choices_made(hand, care))
    return tuple(sorted(filter(None, found), key=lambda it: -(MISTAKE if it.cost is None else it.cost)))


@lru_cache(maxsize=256)
def hand_cost(hand: Hand, care: tuple[float, ...], seat: Seat = SOUTH) -> int | None:
    """What a seat's side would gain if it mended every mistake. None where the rules get no quoted cost."""
    if not audited(hand.rules):
        return None
    if seat == SOUTH:
        return sum(shares_of_cost(hand, care).values())
    costs = (_cost(view, played, for_match=True) for _, view, played in choices_made(hand, care, seat))
    return sum(_without_overlap(sorted(costs, reverse=True), care[seat]))


def shares_of_cost(hand: Hand, care: tuple[float, ...]) -> dict[Decision, int]:
    """What each of South's mistakes adds to `hand_cost`."""
    priced = [it for it in review(hand, care) if it.cost]
    return dict(zip(priced, _without_overlap([it.cost or 0 for it in priced], care[SOUTH]), strict=True))


def _without_overlap(costs: list[int], care: float) -> list[int]:
    """Two mistakes may lose the same trick, so all but the first and costliest count for a measured share."""
    share = fitted("lesser mistakes: share", care)
    return costs[:1] + [round(share * cost) for cost in costs[1:]]


def mistake_in(
    view: View, played: tuple[int, ...], for_match: bool = True, index: int = 0
) -> Decision | None:
    judged = judgement(view, for_match)
    better = best_pass(view, for_match) if view.phase == PASS else (judged.move.choice,)
    if {*played} == {*better} or (view.phase != PASS and better[0] in equal_moves(view, played[0])):
        return None
    cost = _cost(view, played, for_match)
    if not cost and not plays_for_the_match(view, judged):
        return None
    grade: Grade = "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "slip"
    why, consequence, risk = _explained(view, played, better, for_match)
    if not cost and view.phase in (BID, PLAY):
        why = reason_for_the_match(view, better[0], played[0]).text
        risk = "That may score more in this hand, but another move is likelier to win you the match."
        grade = "mistake" if view.phase == BID else grade
    quoted = cost if cost and audited(view.rules) else None
    kind = _kind_of(view, played[0], better[0], consequence)
    return Decision(index, played, better, quoted, grade, why, kind, consequence, risk)


def _cost(view: View, played: tuple[int, ...], for_match: bool) -> int:
    judged = judgement(view, for_match)
    if view.phase != PASS:
        return cost_of(view, judged, played[0])
    lost = _pass_cost(view, played, for_match)
    return round(lost) if lost > judged.noise else 0


def _pass_cost(view: View, cards: tuple[int, ...], for_match: bool) -> float:
    """A player picks the cards together, so each in turn is taken to be the one that costs least."""
    lost = 0.0
    while left := [card for card in cards if card not in view.passed]:
        judged = judgement(view, for_match)
        cost, card = min((points_lost(view, judged, card), card) for card in left)
        lost, view = lost + cost, view.after_passing(card)
    return lost


def _explained(
    view: View, played: tuple[int, ...], better: tuple[int, ...], for_match: bool
) -> tuple[str, Consequence | None, str]:
    """Why, the consequence and the risk."""
    if view.phase == PASS:
        why = reason_between_passes(view, better, played).text
        return why, consequence_of_pass(view, better, played), "Other cards would have been better to pass."
    moves = view, better[0], played[0]
    if view.phase == BLIND:
        risk = "Looking gives up the double stakes" if played == (LOOK,) else blind_odds(view, played[0])
        return reason_about_going_blind(*moves, for_match).text, None, f"{risk}."
    return reason_between(*moves).text, consequence_of(*moves), risk_of(*moves)


def _kind_of(view: View, played: int, better: int, consequence: Consequence | None) -> str:
    if view.phase in (BLIND, PASS):
        return kinds.BLIND if view.phase == BLIND else kinds.PASS
    if view.phase == BID:
        return (
            kinds.NIL_BID if NIL in (played, better) else kinds.OVERBID if played > better else kinds.UNDERBID
        )
    if consequence and consequence.stake in _KINDS_OF_CARD:
        return _KINDS_OF_CARD[consequence.stake]
    return kinds.LOST_TRICKS if view.table.trick.cards else kinds.LEAD
