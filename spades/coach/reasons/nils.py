"""Reasons while a Nil is alive: the player's own, Ace's or a rival's."""

from spades.coach.play import Play
from spades.core.cards import SPADES
from spades.core.seats import SEAT_NAMES

# The player's own


def nil_falls(play: Play) -> str | None:
    if not play.sure:
        return None
    doomed = all(Play(play.view, card).sure for card in play.legal)
    return "Your Nil falls here, whatever you play" if doomed else "Give up your Nil, and take this trick"


def lead_to_lose(play: Play) -> str | None:
    if not play.leading:
        return None
    if play.top:
        return "On Nil: only a ruff can save this lead"
    if not play.below(play.card):
        return f"On Nil: every {play.one} out beats the {play.rank}"
    return f"On Nil: {play.above(play.card)} of {len(play.out(play.suit))} {play.suits} out can beat it"


def forced_over(play: Play) -> str | None:
    return "On Nil, but forced over: hope to be beaten" if play.wins and not play.losers else None


def risk_it_now(play: Play) -> str | None:
    return f"On Nil: risk the {play.rank} now, while others follow" if play.wins else None


def discard_danger(play: Play) -> str | None:
    return f"On Nil: be rid of the {play.rank} of {play.suits}" if play.off_suit else None


def stay_under(play: Play) -> str:
    if play.lowest:
        return f"You're on Nil: stay under the {play.best_rank}"
    return f"On Nil: shed the {play.rank} under the {play.best_rank}"


ON_NIL = (nil_falls, lead_to_lose, forced_over, risk_it_now, discard_danger, stay_under)

# Ace's


def rescue(play: Play) -> str | None:
    if not (play.partner_winning and play.wins):
        return None
    return f"Ace is on Nil and winning: {'ruff' if play.ruffs else 'beat'} the {play.best_rank}"


def no_rescue(play: Play) -> str | None:
    if not play.partner_winning:
        return None
    if not play.winners:
        return f"You can't beat Ace's {play.best_rank} to save the Nil"
    hope = not play.should_hold(play.trick.best)
    return f"Ace is on Nil: count on Duke to beat the {play.best_rank}" if hope else None


def lead_into_void(play: Play) -> str | None:
    void = play.leading and not play.may_hold(play.partner, play.suit)
    return f"Ace is on Nil and out of {play.suits}: lead one" if void else None


def give_room(play: Play) -> str | None:
    if play.has_played(play.partner) or not (play.leading or play.wins):
        return None
    if play.ruffs:
        return "Ace is on Nil: ruff, to give Ace cover"
    if play.top:
        return f"Ace is on Nil: cover with the top {play.one}"
    return None if play.low else f"Ace is on Nil: the {play.rank} gives room to duck"


def keep_cover(play: Play) -> str | None:
    keeps = any(Play(play.view, card).height > max(play.height, 1 / 2) for card in play.legal)
    if play.wins or play.partner_winning or not keeps:
        return None
    if play.has_played(play.partner):
        return "Ace is safe this trick: save your high cards"
    return "Ace is on Nil: keep high cards for later cover"


COVERING = (rescue, no_rescue, lead_into_void, give_room, keep_cover)

# A rival's


def leave_it_winning(play: Play) -> str | None:
    if not play.nil_winning or play.wins:
        return None
    if play.off_suit:
        return f"{play.winner_name} is on Nil and winning: let it stand"
    return f"{play.winner_name} is on Nil: stay under the {play.best_rank}"


def lead_low(play: Play) -> str | None:
    name = play.leading and play.low and play.nil_to_follow
    return f"{name} is on Nil: a low lead is hard to duck" if name else None


def keep_it_low(play: Play) -> str | None:
    if play.leading or play.ruffs or not (name := play.nil_to_follow):
        return None
    low = play.ducks or (play.wins and play.lowest and play.low and not play.highest)
    return f"{name} is on Nil and yet to play: keep it low" if low and play.trick.suit == play.suit else None


def keep_low_cards(play: Play) -> str | None:
    nil = play.rival_nils[0]
    escaped = play.has_played(nil) and not play.nil_winning
    if not escaped or play.lowest or play.off_suit or (play.wins and play.short):
        return None
    low_card_kept = Play(play.view, play.held[0]).low and play.may_hold(nil, play.suit)
    return f"Save your low {play.suits} for {SEAT_NAMES[nil]}'s Nil" if low_card_kept else None


def withhold_the_ruff(play: Play) -> str | None:
    name = play.ducks and play.off_suit and play.suit != SPADES and play.nil_to_follow
    return f"{name} is on Nil: a ruff would give cover" if name else None


ATTACKING = (leave_it_winning, lead_low, keep_it_low, keep_low_cards, withhold_the_ruff)
