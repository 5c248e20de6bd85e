"""Moving a game on to the player's next decision, and counting what ends on the way."""

from collections.abc import Iterable, Iterator

from spades.app.game import Game, score_line
from spades.app.results import after_hand
from spades.app.settings import Settings
from spades.app.state import Outcome, State, game_of
from spades.app.table import Step, deal_step, move_steps
from spades.core.hand import Hand
from spades.core.moves import Move
from spades.core.seats import SOUTH
from spades.core.turns import computer_turns
from spades.fields import Json, field, flag, optional


def start_over(state: State, game: Game, request: Json) -> Outcome:
    """Deals `game`, but asks first if that would end a match of its kind."""
    under_way = state.profile.match_of(game.kind)
    agreed = field(request, "replace", optional(flag))
    if under_way and under_way.begun and state.profile.counts(under_way) and not agreed:
        return Outcome(state, answer={"replaces": f"{under_way.title}. {score_line(under_way)}."})
    return dealt(State(state.profile), game)._replace(
        answer={"seeded": game.match.seed == request.get("seed")}
    )


def dealt(state: State, game: Game) -> Outcome:
    """Puts a fresh hand on the table."""
    return _through(state, game, _replies(state, game, game.hand), [deal_step(game, state.profile)])


def moved(state: State, move: Move) -> Outcome:
    game = game_of(state)
    hand = game.hand.after(move)
    return _through(state, game, [hand, *_replies(state, game, hand)], [])


def settled(state: State, game: Game) -> State:
    """The state with `game` on the table, counting its hand if that has just ended."""
    profile, game = after_hand(state.profile, game) if game.hand.over else (state.profile, game)
    return state._replace(profile=profile).playing(game)


def _replies(state: State, game: Game, hand: Hand) -> Iterator[Hand]:
    while True:
        replies = [*computer_turns(hand, game.players, game.match.seed)]
        yield from replies
        hand = replies[-1] if replies else hand
        if hand.over or not plays_itself(hand, state.profile.settings):
            return
        hand = hand.after(Move(hand.view(SOUTH).choices[0]))
        yield hand


def _through(state: State, game: Game, hands: Iterable[Hand], steps: list[Step]) -> Outcome:
    for hand in hands:
        before, game = game, game.with_hand(hand)
        steps += move_steps(before, game, state.profile)
    return Outcome(settled(state, game), tuple(steps))


def plays_itself(hand: Hand, settings: Settings) -> bool:
    """Whether the player's turn is no decision, and they have asked for such cards to be played."""
    return settings.chosen["autoPlay"] and len(hand.view(SOUTH).choices) == 1
