"""A hint: the Expert's choice, what it leads to, and why."""

from typing import NamedTuple

from spades.coach.advice import judgement, plays_for_the_match
from spades.coach.before_play import best_pass, reason_about_going_blind, reason_for_pass
from spades.coach.bids import nil_chance
from spades.coach.count import suit_tricks
from spades.coach.explain import reason_for, reason_for_the_match
from spades.core.moves import BID, BLIND, LOOK, NIL, PASS
from spades.core.view import View
from spades.players.expert.forecast import forecast


class Hint(NamedTuple):
    choices: tuple[int, ...]
    """One move, or all the cards of a pass."""
    reason: str
    suits: tuple[float, ...] | None = None
    """For a bid, the tricks that each suit is worth, from clubs to spades."""
    nil_chance: float | None = None
    """For a bid, where Nil is allowed."""
    spread: tuple[float, ...] | None = None
    """For a bid, the chance that South takes no trick, one, and so on up to 13."""

    @property
    def choice(self) -> int:
        return self.choices[0]


def hint(view: View, for_match: bool = True) -> Hint:
    """It must be South's turn. A hand that is played alone is not `for_match`."""
    if view.phase == PASS:
        cards = best_pass(view, for_match)
        return Hint(cards, reason_for_pass(view, cards).text)
    judged = judgement(view, for_match)
    choice = judged.move.choice
    if view.phase == BLIND:
        other = view.choices[1] if choice == LOOK else LOOK
        return Hint((choice,), reason_about_going_blind(view, choice, other, for_match).text)
    if plays_for_the_match(view, judged):
        reason = reason_for_the_match(view, choice, judged.choice_for_points)
    else:
        reason = reason_for(view, choice)
    if view.phase != BID:
        return Hint((choice,), reason.text)
    return Hint(
        (choice,),
        reason.text,
        suits=suit_tricks(view.holding, view.rules.pack),
        nil_chance=nil_chance(view) if NIL in view.choices else None,
        spread=forecast(view)[choice].spread,
    )
