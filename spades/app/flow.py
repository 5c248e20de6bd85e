"""Moving a game on to the player's next decision, and counting what ends on the way."""

from collections.abc import Iterable, Iterator

from spades.app.fields import Json
from spades.app.game import Game
from spades.app.results import after_hand
from spades.app.state import Outcome, State
from spades.app.undo import plays_itself
from spades.app.views.steps import deal_step, move_steps
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.moves import Move
from spades.core.seats import SOUTH
from spades.core.turns import computer_turns


def game_of(state: State) -> Game:
    if state.game is None:
        raise IllegalMoveError("no match is on the table")
    return state.game


def dealt(state: State, game: Game) -> Outcome:
    """Puts a fresh hand on the table."""
    return _through(state, game, _replies(state, game, game.hand), [deal_step(game, state.profile)])


def moved(state: State, move: Move) -> Outcome:
    game = game_of(state)
    hand = game.hand.after(move)
    return _through(state, game, [hand, *_replies(state, game, hand)], [])


def settled(state: State, game: Game) -> State:
    """The state with `game` on the table, counting its hand if that has just ended."""
    return after_hand(state, game) if game.hand.over else state.playing(game)


def _replies(state: State, game: Game, hand: Hand) -> Iterator[Hand]:
    while True:
        replies = [*computer_turns(hand, game.players, game.match.seed)]
        yield from replies
        hand = replies[-1] if replies else hand
        if hand.over or not plays_itself(hand, state.profile.settings):
            return
        hand = hand.after(Move(hand.view(SOUTH).choices[0]))
        yield hand


def _through(state: State, game: Game, hands: Iterable[Hand], steps: list[Json]) -> Outcome:
    for hand in hands:
        before, game = game, game.with_hand(hand)
        steps += move_steps(before, game, state.profile)
    return Outcome(settled(state, game), tuple(steps))
