"""The card that is likeliest to break a Nil."""

from typing import NamedTuple

from spades.core.cards import SPADES, Card, by_suit, in_suit, suit_of
from spades.core.view import View

_BY_GUARDS = (1.0, 0.75, 0.35)
"""A side card is likelier to be forced out the fewer lower ones it has with it. A spade is always a risk."""
_HIGH = 0.5


class Danger(NamedTuple):
    card: Card
    guards: int
    """The lower cards of its suit in the same holding."""


def worst_danger(view: View) -> Danger | None:
    """None where no card that beats most of its suit is short of guards."""
    risks, unseen = [], tuple(card for card in view.table.unplayed if card not in view.holding)
    for cards in by_suit(view.holding):
        for guards, card in enumerate(cards):
            out = in_suit(unseen, suit_of(card))
            height = sum(other < card for other in out) / len(out) if out else float(suit_of(card) == SPADES)
            exposure = 1 if suit_of(card) == SPADES else _BY_GUARDS[guards] if guards < len(_BY_GUARDS) else 0
            if height >= _HIGH and exposure:
                risks.append((exposure * height**3, Danger(card, guards)))
    return max(risks)[1] if risks else None
