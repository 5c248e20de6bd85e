"""Reasons for a card that beats the trick so far."""

from spades.coach.play import Play
from spades.core.cards import SPADES, suit_of


def win_big_anyway(play: Play) -> str | None:
    ours = play.last and (play.partner_winning or not play.losers)
    if not ours or play.wants_tricks or play.lowest:
        return None
    return f"Your side wins this anyway: shed the {play.rank}"


def protect_the_trick(play: Play) -> str | None:
    if not (play.partner_winning and play.wants_tricks and play.losers) or play.should_hold(play.trick.best):
        return None
    return f"Duke may beat Ace's {play.best_rank}: {'ruff it' if play.ruffs else 'play higher'}"


def overtake_cheaply(play: Play) -> str | None:
    forced = play.partner_winning and not play.losers and play.lowest
    return "You must overtake Ace: do it cheaply" if forced else None


def ruff_high(play: Play) -> str | None:
    if not play.ruffs or play.equals(play.winners[0]):
        return None
    if not play.last and play.may_ruff(play.left, play.trick.suit):
        return "Duke may ruff too: ruff high"
    return f"Ruff with the {play.rank}, and keep a lower spade"


def ruff(play: Play) -> str | None:
    if not (play.ruffs and play.why_win) or play.partner_winning:
        return None
    if suit_of(play.trick.best) == SPADES:
        return f"{play.why_win}: overruff the {play.best_rank}"
    return f"{play.why_win}: ruff {'low' if play.lowest and not play.highest else 'it'}"


def win_cheaply(play: Play) -> str | None:
    cheapest = play.last and play.equals(play.winners[0]) and not play.partner_winning
    if not (cheapest and play.why_win):
        return None
    return f"{play.why_win}: " + (
        f"take it with the {play.rank}" if play.highest else f"the {play.rank} is enough"
    )


def take_with_the_top(play: Play) -> str | None:
    rivals_trick = not play.partner_winning or not play.should_hold(play.trick.best)
    takes = play.top and not play.off_suit and rivals_trick and play.why_win
    return f"{play.why_win}: play the top {play.one}" if takes else None


def hope_to_be_beaten(play: Play) -> str | None:
    if play.wants_tricks or play.sure or play.top:
        return None
    if play.lowest and not play.losers:
        return "You can't duck: go low, and hope to be beaten"
    return f"Shed the {play.rank} while a higher {play.one} is out"


def third_hand_high(play: Play) -> str | None:
    high = len(play.trick.cards) == 2 and play.highest and not play.off_suit and play.wants_tricks
    return "Third hand high: win, or make Duke pay for it" if high and not play.top else None


def second_hand_low(play: Play) -> str | None:
    low = len(play.trick.cards) == 1 and play.lowest and not play.off_suit
    return "Second hand low: Ace plays last" if low else None


def take_the_lead(play: Play) -> str | None:
    return "Overtake Ace, to choose the next lead" if play.partner_winning and play.sure else None


def spend_a_winner(play: Play) -> str | None:
    if play.lowest or play.wants_tricks:
        return None
    return f"Use the {play.rank} now, keep a lower {play.one}"


def spend_a_spade(play: Play) -> str | None:
    spare = play.ruffs and play.risks_bags and not play.wants_tricks
    return "Ruff now: a spade kept may win a bag later" if spare else None


def cover_the_card(play: Play) -> str | None:
    contested = play.why_win and not play.partner_winning
    return f"{play.why_win}: beat the {play.best_rank}" if contested else None


WINNING = (
    win_big_anyway,
    ruff_high,
    protect_the_trick,
    overtake_cheaply,
    ruff,
    win_cheaply,
    take_with_the_top,
    hope_to_be_beaten,
    third_hand_high,
    second_hand_low,
    take_the_lead,
    spend_a_winner,
    spend_a_spade,
    cover_the_card,
)
