"""Reasons for a bid: how often it is made, and then the cards that were counted."""

from spades.coach.advice import equal_moves
from spades.coach.consequence import figure
from spades.coach.count import LIKELY, Source, sources_named, sources_of_tricks
from spades.coach.dangers import worst_danger
from spades.coach.reason import Reason
from spades.coach.stakes import OUR_BAGS, OUR_BID, OWN_NIL
from spades.coach.words import counted, listed, one_of, percent
from spades.core.cards import (
    ACE,
    KING,
    SIDE_SUITS,
    SPADES,
    TEN,
    Card,
    card_of,
    card_words,
    in_suit,
    rank_of,
    suit_of,
)
from spades.core.moves import NIL, Bid
from spades.core.rules import BIG_BID
from spades.core.scoring import points_for_making
from spades.core.seats import SEAT_NAMES, with_seat
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.makeable import nil_is_doomed

_TOO_MANY_SPADES, _SOON_CUT = 4, 5
_LOW_RANK, _ENOUGH_GUARDS = 7, 3
_ENOUGH_HEARD = 2
_LOW_BID, _HIGH_BID = 2.7, 3.3
"""On average, among the other seats."""
_SHAKY = 0.6
"""A bid's chance."""
_SURE_SPADES = "Your spades are sure to take a trick."


def reason_between_bids(view: View, better: Bid, other: Bid) -> Reason:
    if NIL in (better, other):
        return _about_nil(view, better, other)
    made, other_made = _made(view, better), _made(view, other)
    if better < other:
        effect = f"A bid of {better} is made {made} of the time, against {other_made} for {other}."
    else:
        effect = f"A bid of {better} is made {made} of the time, {_gain_over(view, better, other)}."
    return Reason(effect, _with_the_table(view, better, better > other))


def reason_for_bid(view: View, bid: Bid) -> Reason:
    """Against the next bid up, unless a rule of the table is what decides it."""
    if bid == NIL:
        only = "The rules leave you no other bid: " * (len(view.choices) == 1)
        return Reason(f"{only}Nil comes home {percent(nil_chance(view))} of the time.", _case_for_nil(view))
    if rule := _rule_behind(view, bid):
        return Reason(f"{rule}, and it is made {_made(view, bid)} of the time.", count_line(view, bid))
    higher = [each for each in view.choices if each > max(equal_moves(view, bid))]
    others = higher or [each for each in view.choices if each != bid][-1:]
    return reason_between_bids(view, bid, others[0])


def risk_of_bid(view: View, better: Bid, other: Bid) -> str:
    if other == NIL:
        return f"Nil comes home only {percent(nil_chance(view))} of the time."
    if better != NIL and better < other:
        return f"A bid of {other} is made {_made(view, other)} of the time."
    return f"These cards can score more than {other} does."


def nil_chance(view: View) -> float:
    """Nil must be a legal bid."""
    return 0.0 if nil_is_doomed(view) else figure(view, OWN_NIL, view.seat, NIL)


def _with_the_table(view: View, bid: Bid, bolder: bool) -> str:
    """The count, after the other seats' bids where they point the same way."""
    line = count_line(view, bid)
    heard = {seat: it for seat, it in enumerate(view.bids) if it is not None and seat != view.seat}
    if view.rules.team_bidding or len(heard) < _ENOUGH_HEARD:
        return line
    total = sum(heard.values())
    agrees = total <= _LOW_BID * len(heard) if bolder else total >= _HIGH_BID * len(heard)
    if not agrees:
        return line
    who = "The others" if len(heard) > _ENOUGH_HEARD else listed([SEAT_NAMES[seat] for seat in heard])
    return f"{who} bid {'only ' * bolder}{total} in all: {line[0].lower()}{line[1:]}"


def count_line(view: View, bid: Bid) -> str:
    """Names a source for each trick bid, and then the first that was left out."""
    sources = sources_of_tricks(view.holding, view.rules.pack)
    aces = view.partners_bid if view.rules.team_bidding else None
    own, verb = (bid, "Count") if aces is None else (bid - aces, f"To Ace’s {aces}, add")
    if own <= 0:
        spare = f"keep {sources_named(sources[:1])} in reserve" if sources else "add nothing of your own"
        return f"Rely on Ace’s {aces}, and {spare}."
    likely = [it for it in sources[:own] if it.worth >= LIKELY]
    if len(likely) < own:
        hoped = sources[len(likely) : own]
        unnamed = own - len(likely) - len(hoped)
        hopes = listed(
            [sources_named(hoped)] * bool(hoped) + [f"{unnamed} more from small cards"] * bool(unnamed)
        )
        if likely:
            return f"{verb} {sources_named(likely)}, and hope for {hopes}."
        to_add = "" if aces is None else f" to add to Ace’s {aces}"
        return f"You have no likely trick{to_add}, so hope for {hopes}."
    if len(sources) == own:
        return f"{verb} {sources_named(likely)}, and nothing else."
    return f"{verb} {sources_named(likely)}, {_left_out(view, bid, likely, sources[own:])}."


def _left_out(view: View, bid: Bid, likely: list[Source], rest: list[Source]) -> str:
    if rest[0].worth >= LIKELY:
        name = sources_named(rest[:1])
        named_before = any(sources_named([it]) == name for it in likely)
        name = name.replace("a ", "another ") if named_before else name
        shaky = figure(view, OUR_BID, view.seat, bid) < _SHAKY
        return f"and you may need {name} too" if shaky else f"and keep {name} in reserve"
    # Under jokers, the ace of spades is what anyone would be tempted to count.
    source = next((it for it in rest if it.card == card_of(SPADES, ACE)), rest[0])
    return f"but not {sources_named([source])}" + (f", {_why_not(view, source.card)}" if source.card else "")


def _why_not(view: View, card: Card) -> str:
    suit = suit_of(card)
    held = in_suit(view.holding, suit)
    if suit != SPADES and len(held) >= _SOON_CUT:
        return "since so long a suit is soon cut"
    if suit != SPADES and card != held[-1]:
        return "since a later round may be cut"
    higher = view.rules.pack.above(card) - sum(other > card for other in held)
    return f"with {counted(higher, f'higher {one_of(suit)}')} out" if higher else "which may be cut"


def _about_nil(view: View, better: Bid, other: Bid) -> Reason:
    chance, stake = percent(nil_chance(view)), view.rules.nil_value
    if better == NIL:
        effect = (
            f"Nil comes home {chance} of the time for {stake} points, which pays better than bidding {other}."
        )
    else:
        effect = f"Nil comes home {chance} of the time, and costs {stake} when it fails, so bid {better}."
    fact = _case_for_nil(view) if better == NIL else _case_against_nil(view) or count_line(view, better)
    return Reason(effect, fact)


def _case_for_nil(view: View) -> str | None:
    spades, danger = in_suit(view.holding, SPADES), worst_danger(view)
    if nil_is_doomed(view):
        return _SURE_SPADES
    if view.rules.passing == "nil" and danger:
        return f"The main danger is the {card_words(danger.card)}, and you can pass it."
    if spades and rank_of(spades[-1]) > TEN:
        return _case_against_nil(view)
    strength = f"You have no spade over the {rank_of(spades[-1])}" if spades else "You have no spades"
    suits = [in_suit(view.holding, suit) for suit in SIDE_SUITS]
    high = [cards[0] for cards in suits if cards and rank_of(cards[0]) > _LOW_RANK]
    if high:
        return f"{strength}, though the {card_words(max(high, key=rank_of))} has no lower card to guard it."
    for cards in suits:
        if len(cards) > _ENOUGH_GUARDS and rank_of(cards[-1]) >= KING and rank_of(cards[-2]) < TEN:
            return f"{strength}, and {len(cards) - 1} lower cards guard your {card_words(cards[-1])}."
    return f"{strength}, and a low card to duck with in each side suit that you hold."


def _case_against_nil(view: View) -> str | None:
    spades, danger = in_suit(view.holding, SPADES), worst_danger(view)
    if nil_is_doomed(view):
        return _SURE_SPADES
    if len(spades) >= _TOO_MANY_SPADES:
        return f"You hold {len(spades)} spades, and it is hard to lose them all."
    if danger is None:
        return None
    name, suit = f"the {card_words(danger.card)}", suit_of(danger.card)
    if suit == SPADES:
        return f"The main danger is {name}, which only a higher spade can beat."
    guards = counted(danger.guards, f"lower {one_of(suit)}") if danger.guards else f"no lower {one_of(suit)}"
    return f"The main danger is {name}, with {guards} to guard it."


def _rule_behind(view: View, bid: Bid) -> str | None:
    rules, target = view.rules, _target(view, bid)
    if len(view.choices) == 1:
        return "The rules leave you no other bid"
    partner_heard = view.partner is None or view.partners_bid is not None
    if rules.ten_for_200 and target == BIG_BID and partner_heard:
        return "This is ten for 200"
    if target == rules.board and partner_heard:
        return f"The board of {rules.board} is your target anyway"
    if rules.table_total and 1 < bid == min(filter(None, view.choices)):
        return f"No lower bid brings the table to {rules.table_total}"
    return None


def _gain_over(view: View, better: Bid, other: Bid) -> str:
    scores = [points_for_making(view.rules, _target(view, bid)) for bid in (better, other)]
    bags = [figure(view, OUR_BAGS, view.seat, bid) for bid in (better, other)]
    fewer = round(bags[1], 1) - round(bags[0], 1)
    saves_bags = f" and {fewer:.1f} fewer bags" * (fewer > 0 and not bags_are_free(view))
    # Until Ace's bid is known, the board may yet swallow the difference.
    if scores[0] == scores[1] or (
        view.rules.board and view.partner is not None and view.partners_bid is None
    ):
        return f"for a chance of more points{saves_bags} than {other}"
    return f"for {scores[0] - scores[1]} more points{saves_bags} than {other}"


def _made(view: View, bid: Bid) -> str:
    return percent(figure(view, OUR_BID, view.seat, bid))


def _target(view: View, bid: Bid) -> int:
    return view.rules.target(with_seat(view.bids, view.seat, bid), view.side)
