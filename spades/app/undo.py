"""Finding the player's previous decision."""

from spades.app.settings import Settings
from spades.core.hand import Hand
from spades.core.seats import SOUTH


def plays_itself(hand: Hand, settings: Settings) -> bool:
    """Whether the player's turn is no decision, and they have asked for such cards to be played."""
    return settings.chosen["autoPlay"] and len(hand.view(SOUTH).choices) == 1


def previous_decision(hand: Hand, settings: Settings) -> Hand | None:
    """Within a hand under way. A bid stands once the others are shown."""
    if hand.over:
        return None
    turns = (each for each in reversed(hand.positions()) if each.turn == SOUTH and not each.bidding)
    return next((turn for turn in turns if not plays_itself(turn, settings)), None)
