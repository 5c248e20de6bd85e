"""Second to play, able to follow suit, and wanting tricks. The first tactic that applies is played."""

from spades.core.cards import Card, suit_of
from spades.players.playbook.leads import lead
from spades.players.playbook.position import Position
from spades.players.playbook.reasons import Tactic, tactic


@tactic(
    "second-win-early",
    "I'll play my winner while it's good.",
    "Second to play, it held the suit's top card, and either meant to lead the suit or was strong in it.",
)
def win_early(position: Position) -> Card | None:
    suit, winners = position.trick.suit, position.winners
    if not winners or not position.is_top(winners[-1]):
        return None
    # Two of the three highest cards left.
    strong = position.above(position.legal[-2]) <= 1
    if strong or suit_of(lead(position).choice) == suit:
        return position.cheapest_equal(winners[-1], winners)
    return None


@tactic(
    "second-hi-low",
    "I'm playing high, then low: I have only two.",
    "It played the higher of its only two cards in the suit, so that the lower one next signals a void.",
)
def hi_low(position: Position) -> Card | None:
    return position.legal[-1] if position.is_doubleton_without_king(position.trick.suit) else None


@tactic(
    "second-low",
    "I play second hand low.",
    "Second to play, it played its lowest card of the suit, because its partner plays last.",
)
def low(position: Position) -> Card | None:
    return position.legal[0]


SECOND_HAND: tuple[Tactic[Card | None], ...] = (win_early, hi_low, low)
