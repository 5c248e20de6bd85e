"""A hand's result beside par, which is what the Expert makes of the same cards."""

from spades.app.model.sitting import DailyDeal, Sitting, WatchedHand
from spades.core.hand import Hand
from spades.core.seats import US, Side


def par_line(sitting: Sitting, number: int) -> str | None:
    if not (par := sitting.pars.get(number)):
        return None
    hand = sitting.match.hands[number]
    # The end of a daily deal compares the whole of it with the Expert's, just above this line.
    you = "In this hand you" if isinstance(sitting, DailyDeal) and sitting.over else "You"
    yours = f"{_who(sitting, you)} {outcome_of(hand)}."
    if par.margin == hand.margin():
        return f"{yours} So {'would' if par.spread else 'did'} the Expert, with the same cards."
    if par.spread:
        return f"{yours} With the same cards the Expert averages {_ahead(par.margin)}."
    return f"{yours} With the same cards the Expert {_finished(par.margin)}."


def par_verdict(sitting: Sitting, number: int) -> str | None:
    from spades.coach.par import verdict

    par, margin = sitting.pars.get(number), sitting.match.hands[number].margin()
    if not par or par.margin == margin:
        return None
    return {
        "above": f"{_who(sitting)} did better than the Expert.",
        "below": "So there was more to be had from this hand.",
        "level": "A gap that small could just be luck.",
    }[verdict(margin, *par)]


def _who(sitting: Sitting, you: str = "You") -> str:
    return "Your friend" if isinstance(sitting, WatchedHand) else you


def outcome_of(hand: Hand, side: Side = US) -> str:
    """As in "came out 40 ahead". In solo that is of the others' average."""
    return _finished(hand.margin(side))


def _finished(margin: int) -> str:
    return f"came out {_ahead(margin)}"


def _ahead(margin: int) -> str:
    return f"{abs(margin)} {'ahead' if margin > 0 else 'behind'}" if margin else "even"
