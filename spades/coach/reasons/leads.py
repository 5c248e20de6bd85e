"""Reasons for a lead."""

from spades.coach.play import Play
from spades.core.cards import SIDE_SUITS, SPADES, rank_word

_HONOURS = 3


def cash_a_winner(play: Play) -> str | None:
    if not (play.top and play.why_win) or play.ruffer:
        return None
    return f"{play.why_win}: " + ("this one can't lose" if play.sure else f"cash the top {play.one}")


def get_off_lead(play: Play) -> str | None:
    if play.wants_tricks:
        return None
    if play.ruffer:
        return f"{play.why_lose}, and {play.ruffer} may ruff this"
    if play.top:
        return None
    if play.low:
        return f"{play.why_lose}: lead low to lose the lead"
    return f"Lose the {play.rank} while a higher {play.one} is out"


def give_a_ruff(play: Play) -> str | None:
    ruff = play.may_ruff(play.partner, play.suit) and not play.covering and bool(play.out(play.suit))
    return f"Ace is out of {play.suits}, and may ruff" if ruff else None


def win_now_duck_later(play: Play) -> str | None:
    if not play.top or play.ruffer or not any(Play(play.view, card).low for card in play.view.holding):
        return None
    return f"Use the {play.rank} now, and keep a low card to exit"


def force_out_the_top(play: Play) -> str | None:
    partners = [card for card in play.held if card != play.card and play.equals(card)]
    if play.above(play.card) != 1 or not partners or play.ruffer:
        return None
    return f"Force out the {rank_word(play.out(play.suit)[-1])} to set up your {rank_word(partners[-1])}"


def draw_spades(play: Play) -> str | None:
    mine, theirs = len(play.held), len(play.out(SPADES))
    long = play.suit == SPADES and 0 < theirs < 3 * mine and mine > 1
    return f"You hold {mine} of the last {mine + theirs} spades: draw theirs" if long else None


def make_them_ruff(play: Play) -> str | None:
    return f"{play.ruffer} is out of {play.suits}, and must ruff to win" if play.ruffer else None


def make_a_void(play: Play) -> str | None:
    if play.suit == SPADES or not play.mine[SPADES] or len(play.out(play.suit)) <= len(play.held):
        return None
    if len(play.held) == 1:
        return f"Lead your last {play.one}, to ruff the next"
    return f"Shorten your {play.suits}, to ruff them later" if len(play.held) == 2 else None


def keep_the_honour(play: Play) -> str | None:
    kept = play.held[-1]
    if play.highest or not play.low or play.above(kept) >= _HONOURS:
        return None
    return f"Lead low, and keep the {rank_word(kept)} for later"


def return_the_suit(play: Play) -> str | None:
    led = [trick.suit for trick in play.view.table.finished if trick.leader == play.partner]
    returns = play.suit in led and play.may_hold(play.partner, play.suit) and not play.covering
    return f"Ace led {play.suits} earlier: return the suit" if returns else None


def lead_from_length(play: Play) -> str | None:
    longest = play.suit != SPADES and len(play.held) == max(len(play.mine[suit]) for suit in SIDE_SUITS)
    return "Lead low from your longest side suit" if longest and play.low and len(play.held) > 2 else None


def exit_cheaply(play: Play) -> str | None:
    return f"A cheap exit: most {play.suits} out beat the {play.rank}" if play.low else None


def drive_out_honours(play: Play) -> str | None:
    return None if play.top else f"The {play.rank} may win, or draw out a higher card"


LEADS = (
    cash_a_winner,
    get_off_lead,
    give_a_ruff,
    win_now_duck_later,
    force_out_the_top,
    draw_spades,
    make_them_ruff,
    make_a_void,
    keep_the_honour,
    return_the_suit,
    lead_from_length,
    exit_cheaply,
    drive_out_honours,
)
