"""What a partner expects of any decent player. The net may depart from it only for a clear gain.

These are suspicions, and so wider than `players.lapses`, which must never accuse a sound move.
"""

from spades.core.cards import Card, beats, suit_of
from spades.players.deduction import Knowledge


def rescuing_a_nil(known: Knowledge, cards: list[Card]) -> list[Card]:
    """The cards that save partner's Nil when nobody else can, unless they would break the seat's own."""
    in_danger = known.last and known.partner_winning and known.covering
    return _winners(known, cards) if in_danger and not known.on_nil else []


def wasting_a_winner(known: Knowledge, cards: list[Card]) -> list[Card]:
    """The cards that spend a winner for nothing while the side is short of tricks."""
    any_nil = known.on_nil or known.covering or known.rival_nils
    if not known.short or known.need == 1 or known.leading or any_nil:
        return []
    winners, best = _winners(known, cards), known.trick.best
    safe = known.last or suit_of(best) != known.trick.suit or known.is_top(best)
    if known.partner_winning and safe and len(winners) < len(cards):
        return winners
    return winners[1:] if known.last else []


def giving_up_a_needed_trick(known: Knowledge, cards: list[Card]) -> list[Card]:
    """The cards that pass up a trick when the side needs every one that is left."""
    if not known.needs_every_trick or known.on_nil or known.partner_winning:
        return []
    winners = [*filter(known.is_sure, cards)] if known.leading else _winners(known, cards)
    return [card for card in cards if card not in winners] if winners else []


def puzzling_a_partner(known: Knowledge, cards: list[Card]) -> list[Card]:
    """While the side is short: ducking a trick that the seat could keep, or taking one from its partner."""
    if not known.short or known.leading or known.on_nil or known.covering or known.nil_winning:
        return []
    winners = _winners(known, cards)
    if known.partner_winning:
        return winners if known.should_hold(known.trick.best) and len(winners) < len(cards) else []
    return [card for card in cards if card not in winners] if any(map(known.should_hold, winners)) else []


def _winners(known: Knowledge, cards: list[Card]) -> list[Card]:
    return sorted(card for card in cards if beats(card, known.trick.best))
