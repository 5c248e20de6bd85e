"""Why one card or bid is better than another."""

from spades.coach.advice import equal_moves
from spades.coach.bids import reason_between_bids, reason_for_bid, risk_of_bid
from spades.coach.cards import reason_between_cards, reason_without_a_choice, risk_of_card
from spades.coach.consequence import consequence_of
from spades.coach.outlook import points_between
from spades.coach.reason import Reason
from spades.core.cards import card_words
from spades.core.chance import Chance
from spades.core.moves import BID, bid_word
from spades.core.view import View
from spades.players.expert.candidate import Candidate
from spades.players.expert.judgement import judge
from spades.players.playbook import bold


def reason_between(view: View, better: int, other: int) -> Reason:
    """The two must lead to different positions."""
    return (reason_between_bids if view.phase == BID else reason_between_cards)(view, better, other)


def reason_for(view: View, choice: int) -> Reason:
    """Against the most tempting of the worse moves, or the first for which the cards give a reason."""
    if view.phase == BID:
        return reason_for_bid(view, choice)
    others = _tempting_cards(view, choice)
    if not others:
        return reason_without_a_choice(Candidate(view, choice))
    reasons = (reason_between_cards(view, choice, other) for other in others)
    return next((it for it in reasons if it.fact), None) or reason_between_cards(view, choice, others[0])


def reason_for_the_match(view: View, better: int, other: int) -> Reason:
    """Where `other` would score more in this hand."""
    if view.phase == BID:
        for_points = f"Bidding {bid_word(other)} scores more on average"
        trade = f"{for_points}, but {bid_word(better)} gives you a better shot at the match."
        return Reason(trade, reason_for_bid(view, better).fact)
    trade = "gives up points in this hand for a better shot at the match"
    if consequence_of(view, better, other):
        return Reason(reason_between_cards(view, better, other).effect, f"It {trade}.")
    return Reason(f"Beside the {card_words(other)}, the {card_words(better)} {trade}.", None)


def risk_of(view: View, better: int, other: int) -> str:
    """What is wrong with `other`, in words that don't give `better` away."""
    return (risk_of_bid if view.phase == BID else risk_of_card)(view, better, other)


def usual_move(view: View) -> int:
    """The Playbook's."""
    return bold(view, Chance.named("the Playbook never draws")).choice


def _tempting_cards(view: View, card: int) -> list[int]:
    """The other cards, the most instructive first: the really worse, those with a consequence, the usual."""
    equals, usual, noise = equal_moves(view, card), usual_move(view), judge(view).noise

    def order(other: int) -> tuple[bool, bool, bool, float]:
        gap = points_between(view, card, other)
        return gap <= noise, not consequence_of(view, card, other), other != usual, abs(gap)

    return sorted((it for it in view.choices if it not in equals), key=order)
