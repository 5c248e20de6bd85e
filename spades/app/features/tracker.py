"""The card tracker: which cards are gone, and who is out of a suit."""

from typing import Literal, TypeAlias, TypedDict

from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.text.tracker import out_of
from spades.app.views.cards import Face, face
from spades.app.views.table import Moment
from spades.core.cards import SUIT_LETTERS, SUITS, Card
from spades.core.seats import SEATS, SOUTH
from spades.core.view import View

Place: TypeAlias = Literal["out", "yours", "passed", "gone"]


class TrackedCard(TypedDict):
    face: Face
    place: Place


class TrackedSuit(TypedDict):
    suit: str
    cards: list[TrackedCard]


class Tracker(TypedDict):
    suits: list[TrackedSuit]
    places: list[Place]
    """Those that its key explains."""
    voids: list[str]


@command("tracker")
def tracker(state: State, *, moment: Moment | None = None) -> Outcome[Tracker]:
    """While the page animates, the hand is some moves ahead of the `moment` that it shows."""
    hand = state.on_table.hand
    shown = hand.replayed(hand.moves[: moment["moves"]]) if moment else hand
    return Outcome(state, tracker_view(shown.view(SOUTH)))


def tracker_view(view: View) -> Tracker:
    def place(card: Card) -> Place:
        if card in view.holding:
            return "yours"
        return "gone" if card not in view.table.unplayed else "passed" if card in view.passed else "out"

    voids = {seat: sorted(view.table.voids[seat], reverse=True) for seat in SEATS if seat != view.seat}
    return {
        "suits": [
            {
                "suit": SUIT_LETTERS[suit],
                "cards": [
                    {"face": face(it), "place": place(it)} for it in reversed(view.rules.pack.suits[suit])
                ],
            }
            for suit in reversed(SUITS)
        ],
        "places": ["out", "yours", "passed", "gone"] if view.passed else ["out", "yours", "gone"],
        "voids": [out_of(seat, suits) for seat, suits in voids.items() if suits],
    }
