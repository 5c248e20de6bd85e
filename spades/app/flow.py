"""Moving a game on to the player's next decision, and counting what ends on the way."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from spades.app.game import Game, score_line
from spades.app.guide import UNGUIDED, Guide
from spades.app.results import after_hand, begin
from spades.app.settings import Settings
from spades.app.state import Outcome, State, game_on_table
from spades.app.table.steps import Step, deal_step, move_steps, objection_steps
from spades.app.table.view import SCRIPTED
from spades.core.hand import Hand
from spades.core.moves import BLIND, LOOK, PLAY, UNCHOSEN, Move
from spades.core.seats import SOUTH
from spades.core.turns import care_of
from spades.fields import Json, field, flag, optional, text


def start_over(state: State, game: Game, request: Json) -> Outcome:
    """Deals `game`, but asks first if that would end the match in its place."""
    under_way = state.profile.in_place_of(game)
    agreed = field(request, "replace", optional(flag))
    if under_way and under_way.begun and state.profile.counts(under_way) and not agreed:
        return Outcome(state, answer={"replaces": f"{under_way.title}. {score_line(under_way)}."})
    profile, game = begin(state.profile, game, field(request, "entropy", text))
    return dealt(State(profile), game)._replace(answer={"seeded": game.match.seed == request.get("seed")})


def seed_of(request: Json) -> str:
    return field(request, "seed", optional(text)) or field(request, "entropy", text)


def dealt(state: State, game: Game, guide: Guide = UNGUIDED) -> Outcome:
    """Puts a fresh hand on the table."""
    state, steps = state._replace(game=game, practice_guide=guide), [deal_step(game, state.profile)]
    return _through(state, game, _replies(state, game, game.hand), steps)


def moved(state: State, *moves: Move) -> Outcome:
    """Makes the player's move. A pass is two."""
    game, guide = game_on_table(state), state.guide
    hands = [*accumulate(moves, Hand.after, initial=game.hand)][1:]
    if objection := guide.objection(game.hand, moves[0].choice):
        steps = objection_steps(game, state.profile, moves[0].choice, objection)
        return Outcome(state._replace(profile=guide.after_objection(state.profile)), steps)
    return _through(state, game, [*hands, *_replies(state, game, hands[-1])], [])


def settled(state: State, game: Game) -> State:
    """The state with `game` on the table, counting its hand if that has just ended."""
    profile, game = after_hand(state.profile, game) if game.hand.over else (state.profile, game)
    return state._replace(profile=profile).playing(game)


def _replies(state: State, game: Game, hand: Hand) -> Iterator[Hand]:
    players, care, guide = game.players, care_of(game.players), state.guide
    while not hand.over and not guide.closing(hand):
        if hand.turn != SOUTH and (scripted := guide.reply(hand)):
            move = scripted._replace(why=scripted.why or SCRIPTED)
        elif hand.phase == BLIND and hand.turn == hand.rules.sides.partner(SOUTH):
            # Ace leaves that choice to the player.
            move = Move(LOOK)
        elif player := players[hand.turn]:
            move = player.move(hand.view(hand.turn, care), game.match.seed)
        elif guide.helps and plays_itself(hand, state.profile.settings):
            move = Move(hand.view(SOUTH).choices[0], UNCHOSEN)
        else:
            return
        hand = hand.after(move)
        yield hand


def _through(state: State, game: Game, hands: Iterable[Hand], steps: list[Step]) -> Outcome:
    for hand in hands:
        before, game = game, game.with_hand(hand)
        steps += move_steps(before, game, state.profile, state.guide.remark(hand))
    if state.guide.closing(game.hand):
        profile = state.guide.after_closing(state.profile, game.hand)
        return Outcome(state._replace(profile=profile, game=game), tuple(steps))
    return Outcome(settled(state, game), tuple(steps))


def plays_itself(hand: Hand, settings: Settings) -> bool:
    """Whether the player's turn is no decision, and they have asked for such cards to be played."""
    return settings.chosen["autoPlay"] and hand.phase == PLAY and len(hand.view(SOUTH).choices) == 1
