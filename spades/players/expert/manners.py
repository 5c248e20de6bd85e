"""What a partner expects of any decent player. The net may depart from it only for a clear gain."""

from spades.core.cards import Card, beats, in_suit
from spades.core.seats import SEATS, partner_of, team_of
from spades.core.view import View


def rescues(view: View, cards: list[Card]) -> list[Card]:
    """The cards that save partner's Nil when nobody else can, unless they would break the seat's own."""
    trick, partner = view.table.trick, partner_of(view.seat)
    in_danger = len(trick.cards) == 3 and trick.winner == partner and view.nil_alive(partner)
    if not in_danger or view.nil_alive(view.seat):
        return []
    return [card for card in cards if beats(card, trick.best)]


def wasteful(view: View, cards: list[Card]) -> list[Card]:
    """The cards that spend a winner for nothing while the team is short of tricks."""
    trick = view.table.trick
    short = 1 < view.need(team_of(view.seat)) <= view.table.tricks_left
    if not (short and trick.cards) or any(map(view.nil_alive, SEATS)):
        return []
    winners = sorted(card for card in cards if beats(card, trick.best))
    last = len(trick.cards) == 3
    threats = [card for card in in_suit(view.table.unplayed, trick.suit) if card not in view.holding]
    partner_holds = trick.winner == partner_of(view.seat) and (
        last or not any(beats(card, trick.best) for card in threats)
    )
    if partner_holds and len(winners) < len(cards):
        return winners
    return winners[1:] if last else []


def defeatist(view: View, cards: list[Card]) -> list[Card]:
    """The cards that pass up a trick when the team needs every one that is left."""
    trick = view.table.trick
    needs_all = view.need(team_of(view.seat)) == view.table.tricks_left
    if not needs_all or view.nil_alive(view.seat) or trick.winner == partner_of(view.seat):
        return []
    if trick.cards:
        winners = [card for card in cards if beats(card, trick.best)]
    else:
        unseen = [card for card in view.table.unplayed if card not in view.holding]
        winners = [card for card in cards if not any(beats(other, card) for other in unseen)]
    return [card for card in cards if card not in winners] if winners else []
