"""A card's consequence in words. The Why? table and the reasons both write their figures here."""

from typing import NamedTuple

from spades.coach.consequence import Consequence
from spades.coach.stakes import (
    BAGS,
    OUR_BAGS,
    OUR_BID,
    OWN_NIL,
    PARTNERS_NIL,
    RIVALS_NIL,
    THEIR_BAGS,
    THEIR_BID,
    Stake,
)
from spades.coach.words import percent, sentence
from spades.core.seats import SEAT_NAMES, Seat
from spades.core.view import View


class _Wording(NamedTuple):
    column: str
    effect: str


_WORDINGS: dict[Stake, _Wording] = {
    OUR_BID: _Wording("Bid made", "makes your bid {figure} of the time"),
    THEIR_BID: _Wording("Sets {them}", "sets {them} {figure} of the time"),
    OWN_NIL: _Wording("Your Nil safe", "keeps your Nil safe {figure} of the time"),
    PARTNERS_NIL: _Wording("Ace’s Nil safe", "keeps Ace’s Nil safe {figure} of the time"),
    RIVALS_NIL: _Wording("{name}’s Nil broken", "breaks {name}’s Nil {figure} of the time"),
    OUR_BAGS: _Wording("Your bags", "leaves you {figure} bags on average"),
    THEIR_BAGS: _Wording("Bags for {them}", "sticks {them} with {figure} bags on average"),
}


def shown(stake: Stake, figure: float) -> str:
    """A rival's bid or Nil is shown by its chance of failing, so that a higher chance is always better."""
    if stake in BAGS:
        return f"{figure:.1f}"
    return percent(1 - figure if stake in (THEIR_BID, RIVALS_NIL) else figure)


def column(view: View, stake: Stake, seat: Seat) -> str:
    return _WORDINGS[stake].column.format(**_names(view, seat))


def effect_line(view: View, consequence: Consequence, better: str, other: str) -> str:
    """`better` and `other` name the two moves, as in "the 9"."""
    effect = _effect(view, consequence, consequence.better)
    return sentence(f"{better} {effect}, against {shown(consequence.stake, consequence.other)} for {other}")


def risk_line(view: View, consequence: Consequence, other: str) -> str:
    """It leaves the better card to be found."""
    effect = _effect(view, consequence, consequence.other)
    return sentence(
        f"{other} {effect}, against {shown(consequence.stake, consequence.better)} for the best card"
    )


def _effect(view: View, consequence: Consequence, figure: float) -> str:
    stake, seat = consequence.stake, consequence.seat
    return _WORDINGS[stake].effect.format(figure=shown(stake, figure), **_names(view, seat))


def _names(view: View, seat: Seat) -> dict[str, str]:
    return {"name": SEAT_NAMES[seat], "them": SEAT_NAMES[seat] if view.rules.solo else "them"}
