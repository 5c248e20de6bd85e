"""The table at rest: waiting for the player's move, or showing a result."""

from typing import Literal, TypeAlias, TypedDict

from spades.app.friend import FriendPlay, friend_play
from spades.app.game import Game
from spades.app.guide import UNGUIDED, Closing, Guide
from spades.app.play import AllowedActions, allowed_actions
from spades.app.profile import Profile
from spades.app.sheets import RulesView, rules_view
from spades.app.summary import Summary, result_view
from spades.app.table import TableView, table_view
from spades.app.table.prompts import prompt_for
from spades.app.table.turn import Key, Turn, closing_turn, key_for, turn_view
from spades.core.cards import card_name
from spades.core.moves import BID, BLIND, PASS, PLAY, Phase

PagePhase: TypeAlias = Literal["your-blind", "your-bid", "your-pass", "your-play", "hand-over", "match-over"]
_TURNS: dict[Phase, PagePhase] = {BLIND: "your-blind", BID: "your-bid", PASS: "your-pass", PLAY: "your-play"}


class Ribbon(TypedDict):
    """Marks a game that is not a match, and leads out of it."""

    label: str
    leave: Key


class GameView(TypedDict):
    phase: PagePhase
    table: TableView
    turn: Turn | None
    line: str | None
    marked: list[str]
    ribbon: Ribbon | None
    scored: bool
    summary: Summary | None
    may: AllowedActions
    rules: RulesView
    friendPlay: FriendPlay | None


def game_view(game: Game, profile: Profile, guide: Guide = UNGUIDED) -> GameView:
    hand, closing = game.hand, guide.closing(game.hand)
    turn, line = _turn_and_line(game, profile, guide, closing)
    practice = game.kind == "practice"
    return {
        "phase": "hand-over" if closing else _phase_of(game),
        "table": table_view(game, profile) | ({"turn": None} if closing else {}),
        "turn": turn,
        "line": line,
        "marked": [card_name(card) for card in guide.marked(hand)],
        "ribbon": {"label": guide.label, "leave": key_for(*guide.leave)} if practice else None,
        "scored": guide.scored,
        "summary": None if turn else result_view(game, profile),
        "may": allowed_actions(game, profile, guide),
        "rules": rules_view(hand.rules, *game.styles),
        "friendPlay": friend_play(game),
    }


def _turn_and_line(
    game: Game, profile: Profile, guide: Guide, closing: Closing | None
) -> tuple[Turn | None, str | None]:
    if closing:
        # A panel would hide the cards that the closing speaks of.
        in_panel = not game.hand.table.trick.cards and not game.view.holding
        return closing_turn(closing, in_panel), None if in_panel else closing.text
    if game.hand.over:
        return None, None
    prompt = prompt_for(game, profile)
    return turn_view(game.view), prompt[1] if prompt else guide.line(game.hand)


def _phase_of(game: Game) -> PagePhase:
    if not game.hand.over:
        return _TURNS[game.hand.phase]
    return "match-over" if game.over and game.kind != "practice" else "hand-over"
