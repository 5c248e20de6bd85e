"""South's mistakes in a hand, each judged by the view that South had at the time."""

from typing import NamedTuple

from spades.coach import kinds
from spades.coach.advice import plays_for_the_match, points_lost
from spades.coach.faults import fault_of
from spades.coach.hint import Hint, hint
from spades.coach.play import Play
from spades.coach.reasons import FALLBACK, reason_for
from spades.core.cards import card_words
from spades.core.hand import Hand
from spades.core.moves import NIL, Bid
from spades.core.seats import SOUTH
from spades.core.view import View
from spades.players.expert.judgement import judge

_FOR_THE_MATCH = "At this score the Expert gives up points to win the match, so no cost is quoted."


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides the tuple's method, which nobody wants here.
    """The place in the hand's moves; below 4 is a bid."""
    played: int
    better: int
    cost: int | None
    """In expected points. None where the Expert plays for the match instead."""
    why: str
    kind: str
    """A key of `kinds.LABELS`."""


def review(hand: Hand, care: tuple[float, ...]) -> list[Decision]:
    """Costliest first, and those without a cost last. A clean hand has none."""
    mistakes = [
        mistake
        for index, (position, move) in enumerate(zip(hand.positions(), hand.moves, strict=True))
        if position.turn == SOUTH and (mistake := mistake_in(position.view(SOUTH, care), move.choice, index))
    ]
    return sorted(mistakes, key=lambda mistake: -(mistake.cost or 0))


def mistake_in(view: View, played: int, index: int) -> Decision | None:
    if len(view.choices) == 1:
        return None
    judged = judge(view)
    better = judged.move.choice
    if played == better or (not view.bidding and Play(view, better).equals(played)):
        return None
    lost, for_the_match = points_lost(view, judged, played), plays_for_the_match(view, judged)
    if lost <= judged.noise and not for_the_match:
        return None
    kind, why = explain_bid(view, played, hint(view)) if view.bidding else explain_card(view, played, better)
    if for_the_match:
        return Decision(index, played, better, None, _FOR_THE_MATCH, kind)
    return Decision(index, played, better, round(lost), why, kind)


def explain_card(view: View, played: int, better: int) -> tuple[str, str]:
    """The kind of mistake, and why."""
    wrong, right = Play(view, played), Play(view, better)
    (kind, harm), reason = fault_of(wrong, right), reason_for(right)
    if not harm:
        return kind, f"{reason}."
    complaint = f"Your {card_words(played)} {harm}."
    # A reason that fits both cards says nothing about the difference.
    return kind, complaint if reason in (FALLBACK, reason_for(wrong)) else f"{reason}. {complaint}"


def explain_bid(view: View, played: Bid, hinted: Hint) -> tuple[str, str]:
    """The kind of mistake, and why."""
    if hinted.choice == NIL:
        return kinds.NIL_BID, f"{hinted.reason}. Making it scores {view.rules.nil_value}."
    if played == NIL:
        odds = f"Nil had a chance of {hinted.nil_chance:.0%}, and failing costs {view.rules.nil_value}"
        return kinds.NIL_BID, f"{odds}. A bid of {hinted.choice} pays better with these cards."
    count = f"Your cards count for {sum(hinted.suits or ()):.1f} tricks"
    if played > hinted.choice:
        return kinds.OVERBID, f"{count}. Leave a margin, since one trick short loses your side's whole bid."
    return kinds.UNDERBID, f"{count}. A trick that you bid scores 10, and an extra one is only a bag."
