"""The table at rest: waiting for the player's move, or showing a result."""

from spades.app.fields import Json
from spades.app.game import Game
from spades.app.profile import Profile
from spades.app.progress import EXPERT_LEVEL, level_name
from spades.app.views.lessons import lesson_for
from spades.app.views.rules import rules_view
from spades.app.views.summary import summary_view
from spades.app.views.table import table_view, turn_view
from spades.core.seats import US
from spades.players.ladder import LEVELS


def game_view(game: Game, profile: Profile) -> Json:
    hand, lesson = game.hand, lesson_for(game, profile.progress)
    return {
        "phase": _phase(game),
        "table": table_view(game, profile),
        "turn": None if hand.over else turn_view(game.view),
        "lesson": lesson and lesson.line,
        "summary": summary_view(hand) | _ending(game) if hand.over else None,
        "may": {"resign": game.may_resign},
        "rules": rules_view(hand.rules, game.tactics),
    }


def _phase(game: Game) -> str:
    if not game.hand.over:
        return "your-bid" if game.hand.bidding else "your-play"
    return "match-over" if game.over else "hand-over"


def _ending(game: Game) -> Json:
    if not game.over:
        return {"next": "Next hand"}
    if game.match.winner != US:
        return {"headline": "Duke and Vex win", "note": "A loss costs nothing.", "next": "Try again"}
    assert game.level is not None
    if game.level == EXPERT_LEVEL:
        headline, note, following = "You beat the Experts!", "", "Play again"
    elif game.level == LEVELS[-1]:
        headline, note, following = "You topped the ladder!", "The Expert table is open.", "Face the Experts"
    else:
        above = level_name(game.level + 1)
        headline, note, following = "You win!", f"{above} is open.", f"Play {above.lower()}"
    return {
        "headline": headline,
        "note": note if game.helped else f"No hints, no undo: a star. {note}".strip(),
        "next": following,
        "cheer": "grand" if game.level >= LEVELS[-1] else "win",
    }
