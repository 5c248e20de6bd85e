"""The table at rest: waiting for the player's move, or showing a result."""

from spades.app.fields import Json
from spades.app.game import Game
from spades.app.profile import Profile
from spades.app.undo import previous_decision
from spades.app.views.ending import ending_view
from spades.app.views.lessons import lesson_for
from spades.app.views.rules import rules_view
from spades.app.views.summary import summary_view
from spades.app.views.table import table_view, turn_view
from spades.coach.finish import can_finish


def game_view(game: Game, profile: Profile) -> Json:
    hand, lesson, helps = game.hand, lesson_for(game, profile.progress), profile.may_help(game)
    return {
        "phase": _phase(game),
        "table": table_view(game, profile),
        "turn": None if hand.over else turn_view(game.view),
        "lesson": lesson and lesson.line,
        "summary": summary_view(hand) | ending_view(game, profile) if hand.over else None,
        "may": {
            "undo": helps and previous_decision(hand, profile.settings) is not None,
            # With one card left, playing it is one tap too.
            "finish": len(game.view.holding) > 1 and can_finish(game.view),
            "review": game.hands_over > 0,
            "resign": game.may_resign,
            "leave": game.kind == "practice",
        },
        "rules": rules_view(hand.rules, *game.styles),
    }


def _phase(game: Game) -> str:
    if not game.hand.over:
        return "your-bid" if game.hand.bidding else "your-play"
    return "match-over" if game.over and game.kind != "practice" else "hand-over"
