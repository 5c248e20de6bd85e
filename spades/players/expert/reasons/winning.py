"""Reasons for a card that beats the trick so far."""

from spades.core.cards import SPADES, suit_of
from spades.core.seats import SEAT_NAMES
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons.aims import GOING_OVER, Rows, use_of_a_trick


def win_big_anyway(play: Candidate) -> str | None:
    ours = play.last and (play.partner_winning or not play.losers)
    if not ours or play.wants_tricks or play.lowest:
        return None
    return f"This trick is yours anyway: use up the {play.name}"


def cut_high(play: Candidate) -> str | None:
    if not play.cuts or play.equals(play.winners[0]):
        return None
    if play.cutter and not play.weak:
        return f"{play.cutter} may cut too: cut high"
    return f"Cut with the {play.name}, and keep a lower spade"


def protect_the_trick(play: Candidate) -> str | None:
    rival = play.partner_winning and play.wants_tricks and play.losers and play.threat_to(play.trick.best)
    return f"{rival} may beat your partner: {'cut it' if play.cuts else 'play higher'}" if rival else None


def overtake_cheaply(play: Candidate) -> str | None:
    forced = play.partner_winning and not play.losers and play.card == play.held[0]
    return "You must overtake Ace: do it cheaply" if forced else None


def cut(play: Candidate) -> str | None:
    if not (play.cuts and play.why_win) or play.partner_winning:
        return None
    if suit_of(play.trick.best) == SPADES:
        return f"{play.why_win}: cut over the {play.best_name}"
    return f"{play.why_win}: cut {'low' if play.lowest and play.looks_low and not play.highest else 'it'}"


def win_cheaply(play: Candidate) -> str | None:
    cheapest = play.last and play.equals(play.winners[0]) and not play.partner_winning
    if not (cheapest and play.why_win):
        return None
    return f"{play.why_win}: " + (
        f"take it with the {play.name}" if play.highest else f"the {play.name} is enough"
    )


def take_with_the_top(play: Candidate) -> str | None:
    rivals_trick = not play.partner_winning or not play.should_hold(play.trick.best)
    takes = play.top and not play.off_suit and rivals_trick and play.why_win
    return f"{play.why_win}: play the top {play.one}" if takes else None


def hope_to_be_beaten(play: Candidate) -> str | None:
    if play.wants_tricks or play.sure or play.top:
        return None
    if play.card == play.held[0] and not play.losers:
        return "You can't duck: hope that someone beats this"
    return f"Lose the {play.name} while a higher {play.one} is out"


def third_hand_high(play: Candidate) -> str | None:
    third = len(play.trick.cards) == 2 and not play.off_suit and play.wants_tricks
    high = third and play.card == play.held[-1] and not play.top and not play.weak
    return f"Third hand high: win, or make {SEAT_NAMES[play.left]} pay for it" if high else None


def second_hand_low(play: Candidate) -> str | None:
    second = len(play.trick.cards) == 1 and play.partner is not None and not play.off_suit
    return "Second hand low: Ace plays last" if second and play.lowest and play.looks_low else None


def take_the_lead(play: Candidate) -> str | None:
    return "Overtake Ace, to choose the next lead" if play.partner_winning and play.sure else None


def spend_a_winner(play: Candidate) -> str | None:
    if play.lowest or play.wants_tricks:
        return None
    return f"Use the {play.name} now, and keep a lower {play.one}"


def spend_a_spade(play: Candidate) -> str | None:
    spare = play.cuts and play.risks_bags and not play.wants_tricks
    return "Cut now: a spade kept may win a bag later" if spare else None


def beat_the_card(play: Candidate) -> str | None:
    contested = play.why_win and not play.partner_winning
    return f"{play.why_win}: beat the {play.best_name}" if contested else None


WINNING: Rows = (
    (win_big_anyway, GOING_OVER),
    (cut_high, GOING_OVER),
    (protect_the_trick, GOING_OVER),
    (overtake_cheaply, GOING_OVER),
    (cut, use_of_a_trick),
    (win_cheaply, use_of_a_trick),
    (take_with_the_top, use_of_a_trick),
    (hope_to_be_beaten, GOING_OVER),
    (third_hand_high, GOING_OVER),
    (second_hand_low, GOING_OVER),
    (take_the_lead, GOING_OVER),
    (spend_a_winner, GOING_OVER),
    (spend_a_spade, GOING_OVER),
    (beat_the_card, use_of_a_trick),
)
