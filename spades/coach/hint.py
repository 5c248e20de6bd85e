"""A hint: the Expert's choice, and a true reason for it."""

from typing import NamedTuple

from spades.coach.advice import judgement, plays_for_the_match
from spades.coach.bids import Call, reason_for_bid
from spades.coach.count import suit_tricks
from spades.core.cards import Cards
from spades.core.moves import BID, BLIND, LOOK, NIL, PASS, bid_word
from spades.core.view import View
from spades.players.deduction import sure_spades
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import advice_for

FOR_THE_MATCH = "Give up points for a better shot at the match"


class Hint(NamedTuple):
    choices: tuple[int, ...]
    """One move, or both cards of a pass."""
    reason: str
    suits: tuple[float, ...] | None = None
    """For a bid, the tricks that each suit is worth, from clubs to spades."""
    nil_chance: float | None = None
    """For a bid, where Nil is allowed."""

    @property
    def choice(self) -> int:
        return self.choices[0]


def hint(view: View, for_match: bool = True) -> Hint:
    """It must be South's turn."""
    judged = judgement(view, for_match)
    choice = judged.move.choice
    if view.phase == BID:
        return _bid_hint(view, for_match)
    if view.phase == BLIND:
        blind = "Going blind gives you the best shot at the match" if for_match else "Going blind pays here"
        return Hint((choice,), blind if choice != LOOK else "Going blind isn’t worth the risk here")
    if view.phase == PASS:
        own = view.bids[view.seat] == NIL and not view.received
        return Hint(
            best_pass(view, for_match),
            "Your Nil is safest without these" if own else "These should suit Ace’s Nil",
        )
    return Hint(
        (choice,), FOR_THE_MATCH if plays_for_the_match(view, judged) else advice_for(Candidate(view, choice))
    )


def best_pass(view: View, for_match: bool) -> Cards:
    while len(view.passed) < view.rules.pass_cards:
        view = view.after_passing(judgement(view, for_match).move.choice)
    return view.passed


def _bid_hint(view: View, for_match: bool) -> Hint:
    judged, pack = judgement(view, for_match), view.rules.pack
    choice, suits = judged.move.choice, suit_tricks(view.holding, pack)
    doomed = view.rules.passing != "nil" and sure_spades(view.holding, pack)
    nil_chance = 0.0 if judged.nil_chance and doomed else judged.nil_chance
    if plays_for_the_match(view, judged):
        reason = f"{bid_word(judged.choice_for_points)} for points, but {bid_word(choice)} to win the match"
    else:
        reason = reason_for_bid(Call(view, choice, round(sum(suits), 1), nil_chance))
    return Hint((choice,), reason, suits, nil_chance)
