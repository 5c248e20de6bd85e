"""Reasons for a lead."""

from spades.core.cards import SIDE_SUITS, SPADES
from spades.players.expert.candidate import Candidate, short_name
from spades.players.expert.reasons.aims import (
    AVOIDING_BAGS,
    LEAD_INTO_VOID,
    Rows,
    plain_effect,
    use_of_a_trick,
)

_HIGH_CARDS = 3


def cash_a_winner(play: Candidate) -> str | None:
    if not (play.top and play.why_win) or play.cutter:
        return None
    return f"{play.why_win}: " + ("this one can't lose" if play.sure else f"cash the top {play.one}")


def get_off_lead(play: Candidate) -> str | None:
    if play.wants_tricks:
        return None
    if play.cutter:
        return f"{play.why_lose}, and {play.cutter} may cut this"
    if play.top:
        return None
    if play.low:
        return f"{play.why_lose}: lead low to lose the lead"
    return f"Lose the {play.name} while a higher {play.one} is out"


def give_a_cut(play: Candidate) -> str | None:
    cut = play.may_cut(play.partner, play.suit) and not play.covering and bool(play.out(play.suit))
    return f"Ace is out of {play.suits}, and may cut" if cut else None


def win_now_duck_later(play: Candidate) -> str | None:
    if not play.top or play.cutter or not any(Candidate(play.view, card).low for card in play.view.holding):
        return None
    return f"Play the {play.name} now, and lose the lead later"


def force_out_the_top(play: Candidate) -> str | None:
    equals = [card for card in play.held if card != play.card and play.equals(card)]
    if play.above(play.card) != 1 or not equals or play.cutter:
        return None
    return f"Force out the {short_name(play.out(play.suit)[-1])} to set up your {short_name(equals[-1])}"


def draw_spades(play: Candidate) -> str | None:
    mine, theirs = len(play.held), len(play.out(SPADES))
    long = play.suit == SPADES and 0 < theirs < 3 * mine and mine > 1 and play.rivals_may_hold_spades
    return f"You hold {mine} of the last {mine + theirs} spades: pull theirs" if long else None


def make_them_cut(play: Candidate) -> str | None:
    return f"{play.cutter} is out of {play.suits}, and must cut to win" if play.cutter else None


def shorten_a_suit(play: Candidate) -> str | None:
    if play.suit == SPADES or not play.mine[SPADES] or len(play.out(play.suit)) <= len(play.held):
        return None
    if len(play.held) == 1:
        return f"Lead your only {play.one}, to cut the next"
    return f"Get rid of your {play.suits}, to cut them later" if len(play.held) == 2 else None


def keep_the_high_card(play: Candidate) -> str | None:
    kept = play.held[-1]
    if play.highest or not play.low or play.above(kept) >= _HIGH_CARDS:
        return None
    return f"Lead low, and keep the {short_name(kept)} for later"


def return_the_suit(play: Candidate) -> str | None:
    led = [trick.suit for trick in play.view.table.finished if trick.leader == play.partner]
    returns = play.suit in led and play.may_hold(play.partner, play.suit) and not play.covering
    return f"Ace led {play.suits} earlier: lead them back" if returns else None


def lead_from_length(play: Candidate) -> str | None:
    longest = play.suit != SPADES and len(play.held) == max(len(play.mine[suit]) for suit in SIDE_SUITS)
    return "Lead low from your longest side suit" if longest and play.low and len(play.held) > 2 else None


def give_up_the_lead(play: Candidate) -> str | None:
    return f"Give up the lead: most {play.suits} beat the {play.name}" if play.weak else None


def draw_a_high_card(play: Candidate) -> str | None:
    return None if play.top else f"The {play.name} may win, or draw out a higher card"


LEADS: Rows = (
    (cash_a_winner, use_of_a_trick),
    (get_off_lead, AVOIDING_BAGS),
    (give_a_cut, LEAD_INTO_VOID),
    (win_now_duck_later, plain_effect),
    (force_out_the_top, plain_effect),
    (draw_spades, plain_effect),
    (make_them_cut, plain_effect),
    (shorten_a_suit, plain_effect),
    (keep_the_high_card, plain_effect),
    (return_the_suit, plain_effect),
    (lead_from_length, plain_effect),
    (give_up_the_lead, plain_effect),
    (draw_a_high_card, plain_effect),
)
