"""Reasons while a Nil is alive: the seat's own, its partner's or a rival's."""

from spades.core.cards import SPADES, card_words
from spades.core.seats import SEAT_NAMES
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons.aims import COVERING_NIL, PREVENTING_NIL, Rows, plain_effect

# The seat's own


def nil_falls(play: Candidate) -> str | None:
    if not play.sure:
        return None
    doomed = all(Candidate(play.view, card).sure for card in play.legal)
    return "Your Nil falls here, whatever you play" if doomed else "Give up your Nil, and take this trick"


def lead_to_lose(play: Candidate) -> str | None:
    if not play.leading:
        return None
    if play.top:
        return "On Nil: only a cut can save this lead"
    if not play.below(play.card):
        return f"On Nil: every {play.one} out beats the {play.name}"
    return f"On Nil: {play.above(play.card)} of the {len(play.out(play.suit))} {play.suits} out can beat it"


def forced_over(play: Candidate) -> str | None:
    return "On Nil, but forced over: hope to be beaten" if play.wins and not play.losers else None


def risk_it_now(play: Candidate) -> str | None:
    return f"On Nil: risk the {play.name} before it's too late" if play.wins else None


def discard_danger(play: Candidate) -> str | None:
    return f"On Nil: get rid of the {card_words(play.card)}" if play.off_suit else None


def stay_under(play: Candidate) -> str:
    if play.lowest:
        return f"You're on Nil: stay under the {play.best_name}"
    return f"On Nil: slip the {play.name} under the {play.best_name}"


ON_NIL: Rows = (
    (nil_falls, plain_effect),
    (lead_to_lose, plain_effect),
    (forced_over, plain_effect),
    (risk_it_now, plain_effect),
    (discard_danger, plain_effect),
    (stay_under, plain_effect),
)

# Its partner's


def rescue(play: Candidate) -> str | None:
    if not (play.partner_winning and play.wins):
        return None
    return f"Ace is on Nil and winning: {'cut' if play.cuts else 'beat'} the {play.best_name}"


def no_rescue(play: Candidate) -> str | None:
    if not play.partner_winning:
        return None
    if not play.winners:
        return f"You can't beat the {play.best_name} to save Ace's Nil"
    rival = play.threat_to(play.trick.best)
    return f"Ace is on Nil: count on {rival} to beat the {play.best_name}" if rival else None


def lead_into_void(play: Candidate) -> str | None:
    void = play.leading and not play.may_hold(play.partner, play.suit)
    return f"Ace is on Nil and out of {play.suits}: lead one" if void else None


def give_room(play: Candidate) -> str | None:
    if play.has_played(play.partner) or not (play.leading or play.wins):
        return None
    if play.cuts:
        return "Ace is on Nil: cut, so that Ace is covered"
    if play.top:
        return f"Ace is on Nil: cover with the top {play.one}"
    return None if play.weak else f"Ace is on Nil: the {play.name} gives room to duck"


def keep_cover(play: Candidate) -> str | None:
    if play.wins or play.partner_winning:
        return None
    if not any(Candidate(play.view, card).height > max(play.height, 1 / 2) for card in play.legal):
        return None
    if play.has_played(play.partner):
        return "Ace is safe this trick: save your high cards"
    return "Ace is on Nil: keep high cards to cover later"


COVERING: Rows = (
    (rescue, COVERING_NIL),
    (no_rescue, plain_effect),
    (lead_into_void, COVERING_NIL),
    (give_room, COVERING_NIL),
    (keep_cover, COVERING_NIL),
)

# A rival's


def leave_it_winning(play: Candidate) -> str | None:
    if not play.nil_winning or play.wins:
        return None
    if play.off_suit:
        return f"{play.winner_name} is on Nil and winning: let it stand"
    return f"{play.winner_name} is on Nil: stay under the {play.best_name}"


def lead_low(play: Candidate) -> str | None:
    name = play.leading and play.low and play.nil_to_follow
    return f"{name} is on Nil: a low lead is hard to duck" if name else None


def keep_it_low(play: Candidate) -> str | None:
    if play.leading or play.off_suit or not (name := play.nil_to_follow):
        return None
    if play.ducks:
        return f"{name} is on Nil and yet to play: stay under"
    low = play.wins and play.lowest and play.low and not play.highest
    return f"{name} is on Nil and yet to play: keep it low" if low else None


def keep_low_cards(play: Candidate) -> str | None:
    nil = play.rival_nils[0]
    escaped = play.has_played(nil) and not play.nil_winning
    if not escaped or play.lowest or play.off_suit or (play.wins and play.short):
        return None
    low_card_kept = Candidate(play.view, play.held[0]).low and play.may_hold(nil, play.suit)
    return f"Save your low {play.suits} for {SEAT_NAMES[nil]}'s Nil" if low_card_kept else None


def withhold_the_cut(play: Candidate) -> str | None:
    name = play.ducks and play.off_suit and play.suit != SPADES and play.nil_to_follow
    return f"{name} is on Nil: a cut would give cover" if name else None


ATTACKING: Rows = (
    (leave_it_winning, PREVENTING_NIL),
    (lead_low, PREVENTING_NIL),
    (keep_it_low, PREVENTING_NIL),
    (keep_low_cards, PREVENTING_NIL),
    (withhold_the_cut, PREVENTING_NIL),
)
