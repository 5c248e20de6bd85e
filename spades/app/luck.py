"""Luck or skill: a hand's result beside par, which is what the Expert makes of the same cards."""

from itertools import accumulate
from typing import TypedDict

from spades.app.game import Game
from spades.core.hand import Hand
from spades.core.seats import US, Side


class ParView(TypedDict):
    done: bool
    """Whether every finished hand has its par."""
    line: str | None
    verdict: str | None
    totals: list[tuple[int, int]]
    """The player's margin so far and the Expert's: at the start, and after each hand."""


def par_view(game: Game, number: int, own: bool = True) -> ParView:
    done = len(game.pars) == game.hands_over
    finished = range(game.hands_over if done else 0)
    margins = accumulate((game.match.hands[each].margin() for each in finished), initial=0)
    pars = accumulate((game.pars[each].margin for each in finished), initial=0)
    return {
        "done": done,
        "line": par_line(game, number, own),
        "verdict": _verdict(game, number, own),
        "totals": [*zip(margins, pars, strict=True)],
    }


def par_line(game: Game, number: int, own: bool = True) -> str | None:
    if not (par := game.pars.get(number)):
        return None
    hand = game.match.hands[number]
    # The end of a daily deal compares the whole of it with the Expert's, just above this line.
    you = "In this hand you" if game.day and game.over else "You"
    yours = f"{you if own else 'Your friend'} {outcome_of(hand)}."
    if par.margin == hand.margin():
        return f"{yours} So {'would' if par.spread else 'did'} the Expert, with the same cards."
    if par.spread:
        return f"{yours} With the same cards the Expert averages {_ahead(par.margin)}."
    return f"{yours} With the same cards the Expert {_finished(par.margin)}."


def _verdict(game: Game, number: int, own: bool) -> str | None:
    from spades.coach.par import verdict

    par, margin = game.pars.get(number), game.match.hands[number].margin()
    if not par or par.margin == margin:
        return None
    return {
        "above": f"{'You' if own else 'Your friend'} did better than the Expert.",
        "below": "So there was more to be had from this hand.",
        "level": "A gap that small could just be luck.",
    }[verdict(margin, *par)]


def outcome_of(hand: Hand, side: Side = US) -> str:
    """As in "came out 40 ahead". In solo that is of the others' average."""
    return _finished(hand.margin(side))


def _finished(margin: int) -> str:
    return f"came out {_ahead(margin)}"


def _ahead(margin: int) -> str:
    return f"{abs(margin)} {'ahead' if margin > 0 else 'behind'}" if margin else "even"
