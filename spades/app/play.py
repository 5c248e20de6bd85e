"""What the player does during a hand: bids, cards, hints, undo and Finish."""

from typing import Literal, TypeAlias, TypedDict

from spades.app.flow import moved, plays_itself, settled
from spades.app.game import Game
from spades.app.lessons import after_prompt
from spades.app.profile import Profile
from spades.app.settings import Settings
from spades.app.state import Commands, Outcome, State, game_of
from spades.coach.finish import can_finish, finishing
from spades.coach.hint import hint
from spades.core.cards import SUIT_LETTERS, card_name, parse_card
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.moves import Move, parse_bid
from spades.core.player import Player
from spades.core.seats import SOUTH
from spades.core.turns import play_on
from spades.core.view import View
from spades.fields import Json
from spades.players.expert.net import shipped_net


def bid(state: State, request: Json) -> Outcome:
    tricks = parse_bid(request.get("bid"))
    if not game_of(state).hand.bidding:
        raise IllegalMoveError("the bids are in")
    return moved(after_prompt(state), Move(tricks))


def play(state: State, request: Json) -> Outcome:
    card = parse_card(request.get("card"))
    if game_of(state).hand.bidding:
        raise IllegalMoveError("bid before you play")
    return moved(after_prompt(state), Move(card))


def prepare(state: State, _: Json) -> Outcome:
    """Loads the Expert while the player thinks, so that the first hint is as quick as the rest."""
    shipped_net()
    return Outcome(state)


def ask_hint(state: State, _: Json) -> Outcome:
    game = _helped(state)
    return Outcome(state.playing(game), answer=hint_view(game.view))


def undo(state: State, _: Json) -> Outcome:
    game = _helped(state)
    if not (earlier := previous_decision(game.hand, state.profile.settings)):
        raise IllegalMoveError("there is no card to take back")
    return Outcome(state.playing(game.with_hand(earlier)))


def finish(state: State, _: Json) -> Outcome:
    game = game_of(state)
    if game.hand.over or not can_finish(game.view):
        raise IllegalMoveError("the rest of this hand is not settled yet")
    players = (Player("you", finishing), *game.players[1:])
    return Outcome(settled(state, game.with_hand(play_on(game.hand, players, game.match.seed))))


def _helped(state: State) -> Game:
    game = game_of(state)
    if game.hand.over:
        raise IllegalMoveError("the hand is over")
    if not state.profile.may_help(game):
        raise IllegalMoveError("the first try at a daily deal is played without hints or undo")
    return game._replace(helped=True)


def previous_decision(hand: Hand, settings: Settings) -> Hand | None:
    """Within a hand under way. A bid stands once the others are shown."""
    if hand.over:
        return None
    turns = (each for each in reversed(hand.positions()) if each.turn == SOUTH and not each.bidding)
    return next((turn for turn in turns if not plays_itself(turn, settings)), None)


class Hint(TypedDict):
    choice: int | str
    reason: str
    suits: dict[str, float] | None
    nilChance: float | None


def hint_view(view: View) -> Hint:
    choice, reason, suits, nil_chance = hint(view)
    return {
        "choice": choice if view.bidding else card_name(choice),
        "reason": reason,
        "suits": dict(zip(SUIT_LETTERS, suits, strict=True)) if suits else None,
        "nilChance": nil_chance,
    }


class AllowedActions(TypedDict):
    undo: bool
    finish: bool
    review: bool
    resign: bool
    leave: bool


def allowed_actions(game: Game, profile: Profile) -> AllowedActions:
    return {
        "undo": profile.may_help(game) and previous_decision(game.hand, profile.settings) is not None,
        # With one card left, playing it is one tap too.
        "finish": len(game.view.holding) > 1 and can_finish(game.view),
        "review": game.hands_over > 0,
        "resign": game.may_resign,
        "leave": game.kind == "practice",
    }


Phase: TypeAlias = Literal["your-bid", "your-play", "hand-over", "match-over"]


def phase_of(game: Game) -> Phase:
    if not game.hand.over:
        return "your-bid" if game.hand.bidding else "your-play"
    return "match-over" if game.over and game.kind != "practice" else "hand-over"


COMMANDS: Commands = {
    "bid": bid,
    "play": play,
    "prepare": prepare,
    "hint": ask_hint,
    "undo": undo,
    "finish": finish,
}
