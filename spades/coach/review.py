"""South's mistakes in a hand, each judged by the view that South had at the time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from spades.coach import kinds
from spades.coach.advice import cost_of, equal_moves, judgement, plays_for_the_match, points_lost
from spades.coach.calibration import fitted
from spades.coach.faults import comparison
from spades.coach.hint import Hint, best_pass, hint
from spades.core.cards import card_words
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, LOOK, NIL, PASS, PLAY, UNCHOSEN, Bid
from spades.core.seats import SOUTH
from spades.core.view import View
from spades.players.expert.candidate import Candidate
from spades.players.expert.scales import audited

Grade: TypeAlias = Literal["blunder", "mistake", "slip"]
BLUNDER, MISTAKE = 25, 8
"""The least cost of each, in points."""


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides the tuple's method, which nobody wants here.
    """The place in the hand's moves."""
    played: tuple[int, ...]
    """One move, or both cards of a pass."""
    better: tuple[int, ...]
    cost: int | None
    """In expected points. None where the Expert plays for the match, or the rules are not audited."""
    grade: Grade
    why: str
    kind: str
    """A key of `kinds.LABELS`."""


def choices_made(hand: Hand, care: tuple[float, ...]) -> Iterator[tuple[int, View, tuple[int, ...]]]:
    """Each place in the hand's moves at which South chose between moves, with the view and the choice."""
    for index, (position, move) in enumerate(zip(hand.positions(), hand.moves, strict=True)):
        if position.turn == SOUTH and move.why != UNCHOSEN:
            view = position.view(SOUTH, care)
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


def hand_cost(hand: Hand, care: tuple[float, ...]) -> int | None:
    """What South would gain by mending every mistake. None under rules for which no cost is quoted."""
    return sum(shares_of_cost(hand, care).values()) if audited(hand.rules) else None


def shares_of_cost(hand: Hand, care: tuple[float, ...]) -> dict[Decision, int]:
    """Two mistakes may lose the same trick, so all but the costliest count for a measured share."""
    share = fitted("lesser mistakes: share", care[SOUTH])
    costs = [(it, it.cost) for it in review(hand, care) if it.cost]
    return {it: round(share * cost) if place else cost for place, (it, cost) in enumerate(costs)}


def mistake_in(
    view: View, played: tuple[int, ...], for_match: bool = True, index: int = 0
) -> Decision | None:
    judged = judgement(view, for_match)
    better = best_pass(view, for_match) if view.phase == PASS else (judged.move.choice,)
    if {*played} == {*better} or (view.phase != PASS and better[0] in equal_moves(view, played[0])):
        return None
    if view.phase == PASS:
        lost = _pass_cost(view, played, for_match)
        cost = round(lost) if lost > judged.noise else 0
    else:
        cost = cost_of(view, judged, played[0])
    if not cost and not plays_for_the_match(view, judged):
        return None
    kind, why = _explained(view, played, better, for_match)
    if not cost:
        why = "Yours may score more in this hand, but the other is likelier to win you the match."
        return Decision(index, played, better, None, "mistake" if view.phase == BID else "slip", why, kind)
    grade: Grade = "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "slip"
    return Decision(index, played, better, cost if audited(view.rules) else None, grade, why, kind)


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
) -> tuple[str, str]:
    """The kind of mistake, and why."""
    if view.phase == PLAY:
        return comparison(Candidate(view, played[0]), Candidate(view, better[0]))
    if view.phase == BID:
        return _explain_bid(view, played[0], hint(view, for_match))
    if view.phase == BLIND:
        if played != (LOOK,):
            return kinds.BLIND, "Going blind risks too much here. Looking lets you bid what you hold."
        return kinds.BLIND, "Looking gives up the double stakes. Going blind was worth its risk here."
    kept = " and ".join(f"the {card_words(card)}" for card in better if card not in played)
    given = " and ".join(f"the {card_words(card)}" for card in played if card not in better)
    return kinds.PASS, f"You kept {kept}, and gave {given}. The other way round is safer for the Nil."


def _explain_bid(view: View, played: Bid, hinted: Hint) -> tuple[str, str]:
    better, stake, tricks = hinted.choice, view.rules.nil_value, sum(hinted.suits or ())
    if better == NIL:
        return (
            kinds.NIL_BID,
            f"Bidding {played} passes up {stake} points. Nil was {hinted.nil_chance:.0%} likely.",
        )
    if played == NIL:
        odds = f"Nil was {hinted.nil_chance:.0%} likely, and failing costs {stake}"
        return kinds.NIL_BID, f"{odds}. Bidding {better} risks far less."
    # The count is cited only where it is on the better bid's side.
    count = f" Your cards count for {tricks:.1f}." * (abs(tricks - better) < abs(tricks - played))
    if played > better:
        return kinds.OVERBID, f"Bidding {played} risks a set. Bidding {better} leaves more room.{count}"
    return (
        kinds.UNDERBID,
        f"Bidding {played} leaves points behind. Bidding {better} scores more if it’s made.{count}",
    )
