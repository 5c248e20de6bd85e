"""Second to play, able to follow suit, and wanting tricks. The first tactic that applies is played."""

from spades.core.cards import Card, suit_of
from spades.players.playbook.leads import lead
from spades.players.playbook.reasons import Tactic, tactic
from spades.players.playbook.situation import Situation


@tactic(
    "second-win-early",
    "I'll play my winner while it's good.",
    "Second to play, it held the suit's top card, and either meant to lead the suit or was strong in it.",
)
def win_early(situation: Situation) -> Card | None:
    suit, winners = situation.trick.suit, situation.winners
    if not winners or not situation.is_top(winners[-1]):
        return None
    # Two of the three highest cards left.
    strong = situation.above(situation.legal[-2]) <= 1
    if strong or suit_of(lead(situation).choice) == suit:
        return situation.cheapest_equal(winners[-1], winners)
    return None


@tactic(
    "second-hi-low",
    "I'm playing high, then low: I have only two.",
    "It played the higher of its only two cards in the suit, so that the lower one next shows it is out.",
)
def hi_low(situation: Situation) -> Card | None:
    heard = situation.partner is not None
    return (
        situation.legal[-1] if heard and situation.is_doubleton_without_king(situation.trick.suit) else None
    )


@tactic(
    "second-low",
    "I play second hand low.",
    "Second to play, it played its lowest card of the suit, and kept the higher ones.",
)
def low(situation: Situation) -> Card | None:
    return situation.legal[0]


SECOND_HAND: tuple[Tactic[Card | None], ...] = (win_early, hi_low, low)
