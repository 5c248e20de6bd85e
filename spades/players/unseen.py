"""Where each unseen card could be, from all that a seat's view proves."""

from collections import Counter
from typing import NamedTuple

from spades.core.cards import CLUBS, HAND_SIZE, SPADES, Card, in_suit, suit_of
from spades.core.seats import Seat, in_turn_from
from spades.core.view import View


class Pocket(NamedTuple):
    """Another seat's hand. Where its number of spades is known, they and the rest are a pocket each."""

    seat: Seat
    size: int
    cards: frozenset[Card]
    """Those that might be in it."""


def unseen_cards(view: View) -> list[Card]:
    return [card for card in view.table.unplayed if card not in view.holding]


def pockets_of(view: View) -> list[Pocket]:
    """The seat must have seen its cards. Any that it is in the midst of passing count as its partner's."""
    unseen, pockets = unseen_cards(view), []
    for seat in in_turn_from(view.seat)[1:]:
        played, cards = view.table.played_by(seat), _could_hold(view, seat, unseen)
        size = HAND_SIZE - len(played) + (len(view.passed) - len(view.received)) * (seat == view.partner)
        if _bid_its_spades(view, seat):
            spades = frozenset(card for card in cards if suit_of(card) == SPADES)
            left = (view.bids[seat] or 0) - len(in_suit(tuple(sorted(played)), SPADES))
            pockets += [Pocket(seat, left, spades), Pocket(seat, size - left, cards - spades)]
        else:
            pockets.append(Pocket(seat, size, cards))
    return pockets


def places_of(cards: list[Card], pockets: list[Pocket]) -> list[tuple[int, ...]] | None:
    """For each card, the pockets that it is in under some whole layout. None if no layout fits.

    When the cards that can go nowhere else fill some pockets, no other card can be in them (Hall's theorem).
    """
    masks = [sum(1 << at for at, pocket in enumerate(pockets) if card in pocket.cards) for card in cards]
    counts = Counter(masks)
    narrowed = {mask: mask for mask in counts}
    for group in range(1 << len(pockets)):
        room = sum(pocket.size for at, pocket in enumerate(pockets) if group >> at & 1)
        confined = sum(count for mask, count in counts.items() if not mask & ~group)
        if confined > room:
            return None
        for mask in counts if confined == room else ():
            if mask & ~group:
                narrowed[mask] &= ~group
    return [tuple(at for at in range(len(pockets)) if narrowed[mask] >> at & 1) for mask in masks]


def _could_hold(view: View, seat: Seat, unseen: list[Card]) -> frozenset[Card]:
    voids, given = view.table.voids[seat], () if seat == view.partner else view.passed
    lowest = _lowest_possible(view, seat)
    return frozenset(
        card for card in unseen if suit_of(card) not in voids and card not in given and card >= lowest
    )


def _lowest_possible(view: View, seat: Seat) -> Card:
    """Cards sort with clubs first and spades last, so both of these rule out everything under one card."""
    table, lowest = view.table, 0
    broken = view.rules.lead_spades_any_time
    for number, trick in enumerate((*table.finished, table.trick)):
        card = trick.card_of(seat)
        if card is not None and view.rules.low_club_first and not number and suit_of(card) == CLUBS:
            lowest = card
        if card is not None and trick.leader == seat and suit_of(card) == SPADES and not broken:
            return view.rules.pack.suits[SPADES][0]
        broken = broken or SPADES in map(suit_of, trick.cards)
    return lowest


def _bid_its_spades(view: View, seat: Seat) -> bool:
    bid, kind = view.bids[seat], view.rules.bids
    told = bid is not None and (kind == "mirror" or (kind == "whiz" and bid > 0))
    return told and view.rules.passing == "off"
