"""What a friend's link says before it is played."""

from spades.app.model.sitting import Sitting
from spades.core.games import GAMES
from spades.core.house import game_of

NO_HAND = "no friend’s hand is open"
HELD_FOR_TODAY = "This hand is from the daily deal, so play that first. Your friend’s hand will wait."
HELD_FOR_TOMORROW = "This hand is from tomorrow’s daily deal. It will wait here until you’ve played that."


def invitation(sitting: Sitting) -> str:
    """It gives away neither cards nor result."""
    name = game_of(sitting.match.rules)
    duke, ace, _ = (
        "as the Expert" if it == "expert" else f"at {' '.join(it.split(':')[:2])}" for it in sitting.lineup
    )
    others = f"The other three play {duke}." if duke == ace else f"Duke and Vex play {duke}, and Ace {ace}."
    game = f"The game is {GAMES[name].title}." if name else "It has house rules, which Help explains."
    return f"Play the same cards, and see who does better. {game} {others}"
