"""Exchanging cards with partner, for a Nil."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.moves import NIL, Move
from spades.core.seats import across_from
from spades.core.view import View
from spades.players.playbook.nil_chance import dangers
from spades.players.playbook.reasons import Reason

# The whole table may hear these, so they say nothing of the cards.
DANGERS = Reason(
    "pass-dangers",
    "I'm passing you my worst dangers, partner.",
    "It was on Nil, so it gave its partner the cards likeliest to win a trick.",
)
SAFE_CARDS = Reason(
    "pass-back",
    "I'm passing you the safest I have, partner.",
    "Its partner was on Nil, so it gave back the cards that looked safest for that Nil.",
)

_SUIT_IT_ASKED_ABOUT = 1.5
"""In ranks. A low card shelters whatever else partner holds in a suit that it passed from."""
_A_SPADE, _SAME_SUIT_AGAIN = 8, 0.5


def pass_card(view: View) -> Move:
    # Of two Nils, the blind one has the most at stake.
    if view.bids[view.seat] == NIL and not (view.received and view.blind[across_from(view.seat)]):
        to_give = view.rules.pass_cards - len(view.passed)
        return DANGERS.given_for(dangers(view.holding, view.rules.pack, to_give)[-1])
    return SAFE_CARDS.given_for(min(view.holding, key=lambda card: _risk_to_partner(view, card)))


def _risk_to_partner(view: View, card: Card) -> float:
    suit = suit_of(card)
    if suit == SPADES:
        return _A_SPADE + view.rules.pack.suits[suit].index(card)
    asked, again = suit in map(suit_of, view.received), suit in map(suit_of, view.passed)
    return view.rules.pack.suits[suit].index(card) - _SUIT_IT_ASKED_ABOUT * asked + _SAME_SUIT_AGAIN * again
