"""Why one card does more than another for Ace's Nil, or against a rival's."""

from spades.coach.facts.pair import Pair, Table, goes_higher, stronger
from spades.core.cards import SPADES, SUIT_WORDS, rank_of


def rescue(pair: Pair) -> str | None:
    better = pair.better
    if not (better.partner_winning and better.wins) or pair.other.wins:
        return None
    return f"Ace is winning this trick, so go over the {better.best_name}"


def lead_into_aces_void(pair: Pair) -> str | None:
    better = pair.better
    if not better.leading or better.may_hold(better.partner, better.suit) or better.suit == SPADES:
        return None
    if not better.may_hold(better.partner, pair.other.suit):
        return None
    return f"Ace is out of {better.suits}, and can throw a dangerous card on them"


def give_room(pair: Pair) -> str | None:
    better = pair.better
    if better.has_played(better.partner) or not goes_higher(better, pair.other):
        return None
    if better.leading:
        if rank_of(better.card) < rank_of(pair.other.card):
            return None
        return f"lead high, since Ace can duck under {pair.this} more easily than under {pair.that}"
    if not better.cuts:
        return f"Ace has yet to play, and has more room to duck under {pair.this}"
    if pair.other.cuts or not better.may_hold(better.partner, better.trick.suit):
        return None
    return f"Ace has yet to play, and can shed even high {SUIT_WORDS[better.trick.suit]} under your cut"


def keep_cover(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not stronger(other, better) or (other.weak and other.suit != SPADES and not pair.same_suit):
        return None
    if better.has_played(better.partner) and not better.partner_winning:
        return f"Ace is safe on this trick, so save {pair.that} to cover a later one"
    if better.partner_winning and better.wins:
        return f"{pair.this} is enough to go over Ace, so save {pair.that} to cover a later trick"
    return f"keep {pair.that} to cover Ace on a later trick"


def cover_from_a_void(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    shorter = len(better.held) < len(other.held) and SPADES not in (better.suit, other.suit)
    if not (shorter and better.mine[SPADES] and better.may_hold(better.partner, better.suit)):
        return None
    return f"run out of {better.suits} sooner, so that you can cut to cover Ace"


def keep_cover_in_another_suit(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    needed = not other.weak and other.highest and other.may_hold(other.partner, other.suit)
    if pair.same_suit or not needed:
        return None
    if not better.may_hold(better.partner, better.suit):
        return f"Ace has no {better.suits} to be caught with, so keep {pair.that} to cover in {other.suits}"
    if len(better.held) > len(other.held):
        return f"you have more {better.suits} to spare, so keep {pair.that} to cover Ace in {other.suits}"
    return None


def take_the_lead(pair: Pair) -> str | None:
    better = pair.better
    if not better.wins or pair.other.wins or not better.has_played(better.partner):
        return None
    return "go for this trick, so that you choose the next lead and the rivals don’t"


COVERING: Table = (
    rescue,
    lead_into_aces_void,
    give_room,
    keep_cover,
    cover_from_a_void,
    take_the_lead,
    keep_cover_in_another_suit,
)


def leave_it_winning(pair: Pair) -> str | None:
    better = pair.better
    if better.leading or better.trick.winner != pair.rival or better.wins or not pair.other.wins:
        return None
    return f"{pair.rivals_name} is winning this trick, so stay under the {better.best_name}"


def avoid_the_void(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if (
        not better.leading
        or other.may_hold(pair.rival, other.suit)
        or not better.may_hold(pair.rival, better.suit)
    ):
        return None
    return f"{pair.rivals_name} is out of {other.suits}, and could throw a dangerous card on them"


def leave_no_room(pair: Pair) -> str | None:
    better, name = pair.better, pair.rivals_name
    follows = better.may_hold(pair.rival, better.suit if better.leading else better.trick.suit)
    if better.has_played(pair.rival) or not follows or not goes_higher(pair.other, better):
        return None
    if better.leading:
        if rank_of(better.card) > rank_of(pair.other.card):
            return None
        return f"lead low, since {name} can duck under {pair.that} more easily than under {pair.this}"
    return f"{name} has yet to play, and {pair.that} would give more room to duck"


def keep_the_trap(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not (stronger(better, other) and other.weak and other.may_hold(pair.rival, other.suit)):
        return None
    return f"use up the stronger card, and keep {pair.that}, which is hard for {pair.rivals_name} to duck"


def get_the_lead(pair: Pair) -> str | None:
    better = pair.better
    escaped = better.has_played(pair.rival) and better.trick.winner != pair.rival
    if not escaped or not better.wins or pair.other.wins:
        return None
    return f"{pair.rivals_name} is safe on this trick, so go for the lead and attack on the next"


def spend_the_higher(pair: Pair) -> str | None:
    better, name = pair.better, pair.rivals_name
    escaped = better.has_played(pair.rival) and better.wins == pair.other.wins
    if (
        not escaped
        or not pair.same_suit
        or better.card < pair.other.card
        or not better.may_hold(pair.rival, better.suit)
    ):
        return None
    return f"{name} has played, so use up {pair.this} and keep {pair.that}, which is harder to duck"


def lead_the_short_suit(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not (better.leading and better.weak and better.may_hold(pair.rival, better.suit)):
        return None
    if better.below(better.card) >= other.below(other.card):
        return None
    return (
        f"fewer cards are out under {pair.this} than under {pair.that}, for {pair.rivals_name} to duck with"
    )


ATTACKING: Table = (
    leave_it_winning,
    avoid_the_void,
    leave_no_room,
    keep_the_trap,
    get_the_lead,
    spend_the_higher,
    lead_the_short_suit,
)
