"""A hint: the Expert's choice, and a true reason for it."""

from typing import NamedTuple

from spades.coach.advice import plays_for_the_match
from spades.coach.count import suit_tricks, sure_tricks
from spades.coach.play import Play
from spades.coach.reasons import reason_for
from spades.coach.reasons.bids import Call, reason_for_bid
from spades.core.moves import bid_word
from spades.core.view import View
from spades.players.expert.judgement import judge


class Hint(NamedTuple):
    choice: int
    reason: str
    suits: tuple[float, ...] | None = None
    """For a bid, the tricks that each suit is worth, from clubs to spades."""
    nil_chance: float | None = None
    """For a bid, where Nil is allowed."""


def hint(view: View) -> Hint:
    """It must be South's turn."""
    judged = judge(view)
    choice, for_the_match = judged.move.choice, plays_for_the_match(view, judged)
    if not view.bidding:
        reason = "Give up points for a better shot at the match"
        return Hint(choice, reason if for_the_match else reason_for(Play(view, choice)))
    # The score changes the bid, and not what the cards are worth.
    suits = suit_tricks(view.holding, judged.blind_choice if for_the_match else choice)
    nil_chance = 0.0 if judged.nil_chance and sure_tricks(view.holding) else judged.nil_chance
    if for_the_match:
        reason = f"{bid_word(judged.blind_choice)} for points, but {bid_word(choice)} to win the match"
    else:
        reason = reason_for_bid(Call(view, choice, sum(suits), nil_chance))
    return Hint(choice, reason, suits, nil_chance)
