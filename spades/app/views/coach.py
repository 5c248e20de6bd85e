"""A hint and the card tracker. Both come from the player's own view."""

from spades.app.fields import Json
from spades.coach.hint import hint
from spades.core.cards import DECK, SUIT_LETTERS, SUITS, card_name, in_suit
from spades.core.seats import SEATS
from spades.core.view import View


def hint_view(view: View) -> Json:
    choice, reason, suits, nil_chance = hint(view)
    return {
        "choice": choice if view.bidding else card_name(choice),
        "reason": reason,
        "suits": suits and dict(zip(SUIT_LETTERS, suits, strict=True)),
        "nilChance": nil_chance,
    }


def tracker_view(view: View) -> Json:
    def place(card: int) -> str:
        return "yours" if card in view.holding else "out" if card in view.table.unplayed else "gone"

    return {
        SUIT_LETTERS[suit]: {
            "cards": [
                {"card": card_name(card), "place": place(card)} for card in reversed(in_suit(DECK, suit))
            ],
            "void": [seat for seat in SEATS if seat != view.seat and suit in view.table.voids[seat]],
        }
        for suit in SUITS
    }
