"""The changes that the form makes. Each returns the new set-up, and most a line that says what it did."""

from collections.abc import Sequence

from spades.app.features.setup.position import (
    after_card,
    cards_in,
    position_of,
    readable,
    rules_of,
    stopping_in,
)
from spades.app.model.setup import Setup
from spades.app.saves.setup import read_entry
from spades.app.text import impossible
from spades.app.text import setup as words
from spades.core.cards import HAND_SIZE, Card, card_name
from spades.core.errors import SpadesError
from spades.core.packs import parse_card
from spades.core.seats import SEATS


def entered(setup: Setup, name: str, value: str) -> Setup:
    return setup.entering(name, read_entry(name, value))


def tapped(setup: Setup, name: str, card_named: str) -> tuple[Setup, str]:
    """Raises `StopError` for a card that can't go there."""
    rules = rules_of(setup)
    with stopping_in(name):
        card, cards = parse_card(card_named, rules.pack), cards_in(setup, name)
        if name == "played":
            return _with_card_played(setup, cards, card)
        most = HAND_SIZE if name == "cards" else rules.pass_cards
        if card not in cards and len(cards) >= most:
            raise SpadesError(impossible.one_too_many(card, most))
    others = [it for it in cards if it != card]
    chosen = sorted(others if card in cards else [*others, card], reverse=True)
    return setup.entering(name, written(name, chosen)), words.picked(card, card in chosen, len(chosen), most)


def _with_card_played(setup: Setup, cards: list[Card], card: Card) -> tuple[Setup, str]:
    """It takes the place of any card entered at this moment, and those that follow are kept."""
    position = position_of(setup)
    if not (before := position.in_play):
        raise SpadesError(position.stop)
    after, place = after_card(before, card), len(before.table.played)
    changed = setup.entering("played", written("played", [*cards[:place], card, *cards[place + 1 :]]))
    at = position.moments.index(before) + 1 if place + 1 < len(cards) else None
    return changed._replace(at=at), words.card_played(after, card)


def shortened(setup: Setup) -> tuple[Setup, str]:
    """Without the cards entered from this moment on, or if there are none, without the last."""
    view, cards = position_of(setup).in_play, readable(setup, "played")
    if not view or not cards:
        return setup, ""
    kept = min(len(view.table.played), len(cards) - 1)
    return setup.entering("played", written("played", cards[:kept])), words.removed(cards[kept:])


def stepped(setup: Setup, by: int) -> tuple[Setup, str]:
    position = position_of(setup)
    if not position.moments:
        return setup, ""
    last = len(position.moments) - 1
    at = min(max(position.at + by, 0), last)
    return setup._replace(at=None if at == last else at), words.arrived_at(position.moments[at])


def written(name: str, cards: Sequence[Card]) -> str:
    """The cards played have a line for each trick."""
    size = len(SEATS) if name == "played" else HAND_SIZE * len(SEATS)
    return "\n".join(" ".join(map(card_name, cards[at : at + size])) for at in range(0, len(cards), size))
