"""Reasons for a card."""

from spades.coach.consequence import (
    BAGS,
    OUR_BAGS,
    OUR_BID,
    OWN_NIL,
    PARTNERS_NIL,
    RIVALS_NIL,
    THEIR_BID,
    Consequence,
    Stake,
    consequence_of,
    figure,
)
from spades.coach.effects import effect_line, risk_line
from spades.coach.facts import fact_for
from spades.coach.facts.pair import Pair
from spades.coach.outlook import outlook, points_between
from spades.coach.reason import Reason
from spades.coach.words import sentence
from spades.core.cards import CLUBS, Card, card_words
from spades.core.seats import SEAT_NAMES
from spades.core.view import View
from spades.players.expert.candidate import Candidate

_SAFE = 0.85
"""A bid's chance."""
_CLOSE = 5
"""In points."""
_WORTH_COUNTING = 8
"""Tricks left."""


def reason_between_cards(view: View, better: Card, other: Card) -> Reason:
    consequence = consequence_of(view, better, other)
    if consequence is None:
        return _without_a_consequence(view, Pair(view, better, other))
    pair = Pair(view, better, other, consequence.seat if consequence.stake == RIVALS_NIL else None)
    effect, fact = effect_line(view, consequence, *pair.full_names), fact_for(consequence.stake, pair)
    state = _state(pair.better, consequence)
    return Reason(effect, sentence(f"{state}: {fact}" if state else fact) if fact else None)


def risk_of_card(view: View, better: Card, other: Card) -> str:
    consequence, name = consequence_of(view, better, other), f"the {card_words(other)}"
    return risk_line(view, consequence, name) if consequence else f"Another card does better than {name}."


def reason_without_a_choice(play: Candidate) -> Reason:
    """For a card that is the only legal one, or equal to all the others."""
    if len(play.legal) > 1:
        return Reason(
            None, f"Your {play.suits} are as good as each other: no card still out lies between them."
        )
    if len(play.view.holding) == 1:
        return Reason(None, "It’s your last card.")
    if len(play.held) > 1 and play.suit == CLUBS:
        return Reason(None, "Everyone starts with their lowest club.")
    waiting = ", and spades must wait" * (play.leading or play.off_suit)
    return Reason(None, f"It’s your only {play.one}{waiting}.")


def _without_a_consequence(view: View, pair: Pair) -> Reason:
    better, other = pair.full_names
    if points_between(view, pair.better.card, pair.other.card) < _CLOSE:
        effect = f"It’s close between {better} and {other}."
    else:
        effect = sentence(f"{better} does better than {other}, though no one thing accounts for it")
    stake = _evident_aim(pair.better)
    fact = fact_for(stake, pair) if stake and _tricks_agree(view, stake, pair) else None
    return Reason(effect, sentence(fact) if fact else None)


def _tricks_agree(view: View, stake: Stake, pair: Pair) -> bool:
    """Whether the better card takes more tricks where those are wanted, and fewer where they are not."""
    better, other = (outlook(view)[it.card].tricks[view.side] for it in (pair.better, pair.other))
    return {OUR_BID: better > other, OUR_BAGS: better < other}.get(stake, True)


def _evident_aim(play: Candidate) -> Stake | None:
    """What anyone in this seat would be playing for, where only one thing could be."""
    if play.on_nil or play.covering:
        return OWN_NIL if play.on_nil else PARTNERS_NIL
    if play.rival_nils:
        return None
    if play.short or not play.minds_bags:
        return OUR_BID
    return None if play.rivals_short else OUR_BAGS


def _state(play: Candidate, consequence: Consequence) -> str | None:
    """Why this stake matters now, where the effect alone doesn't say."""
    view, left = play.view, play.tricks_left
    if consequence.stake == OUR_BID:
        return "you need every trick" if play.needs_every_trick else None
    if consequence.stake == THEIR_BID:
        who = f"{SEAT_NAMES[consequence.seat]} needs" if view.rules.solo else "they need"
        need = play.need_of(consequence.seat)
        tricks = "every trick" if need == left else f"{need} of the last {left}"
        return f"{who} {tricks}" if left <= _WORTH_COUNTING else None
    if consequence.stake not in BAGS:
        return None
    if not view.tricks_count(view.seat) or not view.target(view.side):
        return "your tricks are only bags"
    if not play.short:
        return "your bid is made" if play.need <= 0 else "you’re already set"
    return "your bid looks safe" if figure(view, OUR_BID, view.seat, play.card) >= _SAFE else None
