"""An earlier position, as the player saw it."""

from typing import TypedDict

from spades.app.model.sitting import Sitting
from spades.app.text.scoring import tally
from spades.app.views.cards import Face, face
from spades.app.views.table import Moment
from spades.core.cards import card_name
from spades.core.hand import Hand
from spades.core.moves import BID, PLAY, bid_word
from spades.core.seats import SEATS, SOUTH, Seat, Side
from spades.core.view import View


class SeatAtMove(TypedDict):
    seat: Seat
    side: Side
    tally: str | None
    """Its tricks over its bid, or before the play its bid, if that was shown."""


class PositionView(TypedDict):
    seats: list[SeatAtMove]
    trick: list[tuple[Seat, Face]]
    holding: list[Face]
    cards: list[str]
    """Those that could be played."""
    bids: list[tuple[int, str]]
    """Those that could be made, with their names."""


def view_at(sitting: Sitting, moment: Moment | None) -> View:
    """While the page animates, the hand is some moves ahead of the `moment` that it shows."""
    hand = sitting.hand
    shown = hand.replayed(hand.moves[: moment["moves"]]) if moment else hand
    return shown.view(SOUTH, sitting.coached.care)


def position_view(position: Hand) -> PositionView:
    """It must be South's turn."""
    view = position.view(SOUTH)

    def tally_of(seat: Seat) -> str | None:
        bid = view.bids[seat]
        return tally(position, seat) if view.phase == PLAY else None if bid is None else bid_word(bid)

    return {
        "seats": [{"seat": it, "side": view.rules.sides.of(it), "tally": tally_of(it)} for it in SEATS],
        "trick": [(seat, face(card)) for seat, card in view.table.trick.plays()],
        "holding": [face(card) for card in view.holding],
        "cards": [card_name(card) for card in view.choices if view.phase == PLAY],
        "bids": [(bid, bid_word(bid)) for bid in view.choices if view.phase == BID],
    }
