"""The coach during a hand."""

from spades.app.fields import Json
from spades.app.flow import game_of, settled
from spades.app.game import Game
from spades.app.state import Outcome, State
from spades.app.undo import previous_decision
from spades.app.views.coach import hint_view, tracker_view
from spades.coach.finish import can_finish, finishing
from spades.core.errors import IllegalMoveError
from spades.core.player import Player
from spades.core.turns import play_on
from spades.players.expert.net import shipped_net


def prepare(state: State, _: Json) -> Outcome:
    """Loads the Expert while the player thinks, so that the first hint is as quick as the rest."""
    shipped_net()
    return Outcome(state)


def hint(state: State, _: Json) -> Outcome:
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


def tracker(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=tracker_view(game_of(state).view))


def _helped(state: State) -> Game:
    game = game_of(state)
    if game.hand.over:
        raise IllegalMoveError("the hand is over")
    if not state.profile.may_help(game):
        raise IllegalMoveError("the first try at a daily deal is played without hints or undo")
    return game._replace(helped=True)
