"""Reasons for a card."""

from collections.abc import Iterator

from spades.coach.consequence import compared, consequence_of, figure, is_noticeable
from spades.coach.effects import effect_line, risk_line
from spades.coach.facts import fact_for
from spades.coach.facts.nils import give_room, rescue
from spades.coach.facts.pair import Pair
from spades.coach.outlook import outlook, points_between
from spades.coach.reason import Reason
from spades.coach.stakes import (
    BAGS,
    BIDS,
    OUR_BAGS,
    OUR_BID,
    OWN_NIL,
    PARTNERS_NIL,
    RIVALS_NIL,
    THEIR_BID,
    Stake,
)
from spades.coach.words import counted, sentence
from spades.core.cards import CLUBS, Card, card_words
from spades.core.seats import SEAT_NAMES, Seat
from spades.core.view import View
from spades.players.expert.candidate import Candidate

_LOST, _SAFE, _ALIKE = 0.1, 0.93, 0.03
"""Of a bid's chance."""
_CLOSE = 8
"""In points."""
_LEAST_TRICKS = 0.15
_WORTH_COUNTING = 8
"""Tricks left."""
_FEW_SPARE = 2
_A_HINT = 0.01
"""A difference in a Nil's chance that is too small to quote, but shows what a card is for."""


def reason_between_cards(view: View, better: Card, other: Card) -> Reason:
    consequence = consequence_of(view, better, other)
    if consequence is None:
        return _without_a_consequence(view, Pair(view, better, other))
    stake, seat = consequence.stake, consequence.seat
    pair = _about(view, better, other, stake, seat)
    effect = effect_line(view, consequence, *pair.full_names)
    if stake in BIDS and pair.better.covering and (cover := rescue(pair) or give_room(pair)):
        return Reason(effect, _joined("it covers Ace’s Nil too", cover))
    return Reason(effect, _joined(_state(pair, stake, seat), fact_for(stake, pair)))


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


def _about(view: View, better: Card, other: Card, stake: Stake, seat: Seat) -> Pair:
    return Pair(view, better, other, seat if stake == RIVALS_NIL else None)


def _without_a_consequence(view: View, pair: Pair) -> Reason:
    cards, (better, other) = (pair.better.card, pair.other.card), pair.full_names
    more = outlook(view)[cards[0]].tricks[view.side] - outlook(view)[cards[1]].tricks[view.side]
    facts = (
        _joined(_aim_in_words(pair, stake, seat), fact_for(stake, _about(view, *cards, stake, seat)))
        for stake, seat in _evident_aims(pair, more)
    )
    fact = next(filter(None, facts), None)
    if points_between(view, *cards) < _CLOSE:
        effect = f"it’s close between {better} and {other}"
    elif abs(more) >= _LEAST_TRICKS:
        tricks = f"{abs(more):.1f} {'more' if more > 0 else 'fewer'} tricks"
        saves = (
            more < 0 and pair.better.minds_bags and is_noticeable(compared(view, OUR_BAGS, view.seat, *cards))
        )
        so_what = ", and so saves bags" * saves
        effect = f"{better} brings you {tricks} on average than {other}{so_what}"
    else:
        effect = f"{better} does better than {other}" + ", though no one thing accounts for it" * (not fact)
    return Reason(sentence(effect), fact)


def _aim_in_words(pair: Pair, stake: Stake, seat: Seat) -> str | None:
    """Where no effect has named the stake."""
    if stake == RIVALS_NIL:
        return f"{SEAT_NAMES[seat]} is on Nil"
    return {OWN_NIL: "you’re on Nil", PARTNERS_NIL: "Ace is on Nil"}.get(stake) or _state(pair, stake, seat)


def _evident_aims(pair: Pair, more_tricks: float) -> Iterator[tuple[Stake, Seat]]:
    """What this seat may be playing for, the plainest first, unless the better card's tricks belie it."""
    play = pair.better
    view, seat = play.view, play.view.seat
    if play.on_nil or play.covering:
        yield OWN_NIL if play.on_nil else PARTNERS_NIL, seat
        return
    short = play.short and play.need > play.top_spades_after(play.card)
    gains, loses = more_tricks >= _LEAST_TRICKS, more_tricks <= -_LEAST_TRICKS
    if short and (gains if play.rival_nils else not loses):
        yield OUR_BID, seat
    elif play.rivals_short and more_tricks > 0 and not (play.rival_nils or view.rules.solo):
        yield THEIR_BID, play.quarry
    for rival in play.rival_nils:
        if compared(view, RIVALS_NIL, rival, play.card, pair.other.card).difference >= _A_HINT:
            yield RIVALS_NIL, rival
    at_ease = not short or figure(view, OUR_BID, seat, play.card) >= _SAFE
    if play.minds_bags and (loses or (at_ease and more_tricks <= 0 and not play.rival_nils)):
        yield OUR_BAGS, seat


def _joined(state: str | None, fact: str | None) -> str | None:
    return sentence(f"{state}: {fact}" if state else fact) if fact else None


def _state(pair: Pair, stake: Stake, seat: Seat) -> str | None:
    """Why this stake matters now, where the effect alone doesn't say."""
    play = pair.better
    if stake == OUR_BID:
        return f"you need {_tricks_needed(play, seat)}"
    if stake == THEIR_BID:
        return _why_a_set_is_on(play, seat)
    return _why_bags_matter(pair) if stake in BAGS else None


def _tricks_needed(play: Candidate, seat: Seat) -> str:
    need, left = play.need_of(seat), play.tricks_left
    if need == left:
        return "every trick"
    return f"{need} of the last {left}" if left <= _WORTH_COUNTING else f"{need} more"


def _why_a_set_is_on(play: Candidate, seat: Seat) -> str:
    view = play.view
    spare = play.tricks_left - sum(max(0, view.need(side)) for side in view.rules.sides.all)
    if play.tricks_left <= _WORTH_COUNTING or spare > _FEW_SPARE:
        who = f"{SEAT_NAMES[seat]} needs" if view.rules.solo else "they need"
        return f"{who} {_tricks_needed(play, seat)}"
    if spare < 0:
        return "not every bid can be made"
    return (
        f"the bids leave only {counted(spare, 'trick')} spare" if spare else "the bids leave no trick spare"
    )


def _why_bags_matter(pair: Pair) -> str:
    play, view = pair.better, pair.better.view
    if not view.tricks_count(view.seat) or not view.target(view.side):
        return "your tricks are only bags"
    if play.need <= 0:
        return "your bid is made"
    if not play.short:
        still_of_use = play.covering or any(map(play.is_short, play.rivals))
        return "you’re already set" if still_of_use else "you’re set, so more tricks are no use"
    better, other = (figure(view, OUR_BID, view.seat, it.card) for it in (play, pair.other))
    if better >= _SAFE:
        return "your bid is certain" if better == 1 else "your bid looks safe"
    if max(better, other) <= _LOST:
        return "your bid is as good as lost"
    return (
        "your bid fares much the same" if better >= other - _ALIKE else "that is worth some risk to your bid"
    )
