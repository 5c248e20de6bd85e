"""What the other seats' cards have said."""

from spades.core.cards import SPADES, Card, Suit, suit_of
from spades.players.playbook.prices import extra_bags_for_a_set
from spades.players.playbook.situation import Situation


def partner_first_led(situation: Situation) -> Suit | None:
    tricks = situation.view.table.finished
    return next((trick.suit for trick in tricks if trick.leader == situation.partner), None)


def partner_has_cut(situation: Situation) -> bool:
    partner = situation.partner
    return partner is not None and any(
        trick.suit != SPADES and suit_of(trick.card_of(partner) or 0) == SPADES
        for trick in situation.view.table.finished
    )


def partner_played_hi_low(situation: Situation, suit: Suit) -> bool:
    """Two falling, losing cards and no third, played while the team still needed tricks."""
    view, partner = situation.view, situation.partner
    if partner is None or view.is_nil(partner):
        return False
    need = view.target(view.side)
    cards: list[Card] = []
    for trick in view.table.finished:
        card = trick.card_of(partner)
        if card is not None and suit_of(card) == suit:
            # With the bid made, a high card was only being shed.
            if trick.winner == partner or trick.suit != suit or (need <= 0 and not _set_was_on(situation)):
                return False
            cards.append(card)
        need -= trick.winner in (view.seat, partner)
    return len(cards) == 2 and cards[0] > cards[1]


def _set_was_on(situation: Situation) -> bool:
    return situation.bold and table_is_tight(situation)


def table_is_tight(situation: Situation) -> bool:
    """Whether the four bids leave so few spare tricks that a set is worth some bags."""
    view = situation.view
    sides = view.rules.sides
    theirs, total = view.target(sides.of(situation.quarry)), sum(map(view.target, sides.all))
    total += extra_bags_for_a_set(view.rules)
    return total >= 12 or (total == 11 and theirs >= 7)
