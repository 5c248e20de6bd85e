"""What the other seats' cards have said."""

from spades.core.cards import SPADES, Card, Suit, suit_of
from spades.core.moves import NIL
from spades.core.seats import team_of
from spades.players.playbook.position import Position


def partner_first_led(position: Position) -> Suit | None:
    tricks = position.view.table.finished
    return next((trick.suit for trick in tricks if trick.leader == position.partner), None)


def partner_has_ruffed(position: Position) -> bool:
    return any(
        trick.suit != SPADES and suit_of(trick.card_of(position.partner) or 0) == SPADES
        for trick in position.view.table.finished
    )


def partner_played_hi_low(position: Position, suit: Suit) -> bool:
    """Two falling, losing cards and no third, played while the team still needed tricks."""
    view, partner = position.view, position.partner
    if view.bids[partner] == NIL:
        return False
    need = view.target(team_of(partner))
    cards: list[Card] = []
    for trick in view.table.finished:
        card = trick.card_of(partner)
        if card is not None and suit_of(card) == suit:
            # With the bid made, a high card was only being shed.
            if trick.winner == partner or trick.suit != suit or (need <= 0 and not _set_was_on(position)):
                return False
            cards.append(card)
        need -= team_of(trick.winner) == team_of(partner)
    return len(cards) == 2 and cards[0] > cards[1]


def _set_was_on(position: Position) -> bool:
    return position.bold and table_is_tight(position)


def table_is_tight(position: Position) -> bool:
    """Whether the four bids leave so few spare tricks that a set is worth some bags."""
    view = position.view
    theirs = view.target(team_of(position.left))
    total = view.target(team_of(view.seat)) + theirs
    return total >= 12 or (total == 11 and theirs >= 7)
