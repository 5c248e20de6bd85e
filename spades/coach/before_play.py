"""Reasons for going blind or not, and for a pass."""

from spades.coach.advice import judgement
from spades.coach.consequence import Consequence, figure
from spades.coach.dangers import worst_danger
from spades.coach.effects import effect_line
from spades.coach.reason import Reason
from spades.coach.stakes import OUR_BID, OWN_NIL, PARTNERS_NIL, Stake
from spades.coach.words import cards_named, listed, percent
from spades.core.cards import TEN, Cards, card_words, rank_of
from spades.core.moves import GO_BLIND, LOOK
from spades.core.rules import BLIND_SIX
from spades.core.seats import Seat
from spades.core.view import View

_LEAST_DIFFERENCE = 0.015


def reason_about_going_blind(view: View, better: int, other: int, for_match: bool) -> Reason:
    if better == LOOK:
        return Reason(f"{blind_odds(view, other)}.", "You do better to look, and bid what you hold.")
    if other != LOOK:
        return Reason(f"{blind_odds(view, better)}, against {_blind_chance(view, other)} for {other}.", None)
    behind = max(view.standing.scores) - view.standing.scores[view.side]
    if for_match and behind:
        return Reason(
            f"{blind_odds(view, better)}.", f"You trail by {behind}, so the double stakes are worth it."
        )
    return Reason(f"{blind_odds(view, better)}.", "The double stakes are worth that risk.")


def blind_odds(view: View, choice: int) -> str:
    if not view.rules.blind_target:
        return f"A Blind Nil comes home {_blind_chance(view, choice)} of the time"
    target = BLIND_SIX if choice == GO_BLIND else choice
    return f"A blind {target} is made {_blind_chance(view, choice)} of the time"


def best_pass(view: View, for_match: bool) -> Cards:
    while len(view.passed) < view.rules.pass_cards:
        view = view.after_passing(judgement(view, for_match).move.choice)
    return view.passed


def reason_for_pass(view: View, cards: Cards) -> Reason:
    own = _stake_of_pass(view) == OWN_NIL
    whose = "your" if own else "Ace’s"
    effect = f"With this pass, {whose} Nil comes home {percent(_after(view, cards))} of the time."
    if not own:
        advice = "Low cards are easy for Ace to lose, and you keep your high ones to cover with."
        return Reason(effect, advice if all(rank_of(card) < TEN for card in cards) else None)
    danger = worst_danger(view)
    gone = danger.card if danger and danger.card in cards else None
    return Reason(effect, f"It gives away the {card_words(gone)}, your main danger." if gone else None)


def consequence_of_pass(view: View, better: Cards, other: Cards) -> Consequence | None:
    stake = _stake_of_pass(view)
    found = Consequence(stake, _nil_seat(view), _after(view, better), _after(view, other))
    return found if found.difference >= _LEAST_DIFFERENCE else None


def reason_between_passes(view: View, better: Cards, other: Cards) -> Reason:
    give = listed(cards_named([card for card in better if card not in other]))
    keep = listed(cards_named([card for card in other if card not in better]))
    consequence = consequence_of_pass(view, better, other)
    effect = effect_line(view, consequence, "the better pass", "yours") if consequence else None
    return Reason(effect, f"Pass {give}, and keep {keep}.")


def _blind_chance(view: View, choice: int) -> str:
    return percent(figure(view, OUR_BID if view.rules.blind_target else OWN_NIL, view.seat, choice))


def _stake_of_pass(view: View) -> Stake:
    return OWN_NIL if view.is_nil(view.seat) else PARTNERS_NIL


def _nil_seat(view: View) -> Seat:
    return view.seat if view.is_nil(view.seat) or view.partner is None else view.partner


def _after(view: View, cards: Cards) -> float:
    """The Nil's chance once all these cards have gone."""
    *first, last = [card for card in cards if card not in view.passed]
    for card in first:
        view = view.after_passing(card)
    return figure(view, _stake_of_pass(view), _nil_seat(view), last)
