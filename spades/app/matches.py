"""Starting, leaving and moving between matches."""

from spades.app.flow import dealt, seed_of, start_over
from spades.app.game import EXPERT_LEVEL, FIRST_LADDER, RUNGS, Game, computers_at, level_name
from spades.app.results import abandon
from spades.app.settings import Settings
from spades.app.state import Commands, Outcome, State, game_on_table
from spades.core.errors import IllegalMoveError
from spades.core.house import GAME_RULES
from spades.core.match import Match
from spades.core.seats import US
from spades.fields import Json, field, flag, one_of, optional
from spades.players.ladder import LEVELS


def start(state: State, request: Json) -> Outcome:
    """Starts a level of a ladder, or returns to the match under way on it."""
    level = field(request, "level", one_of(RUNGS))
    name = field(request, "game", optional(one_of(GAME_RULES))) or FIRST_LADDER
    profile = state.profile._replace(settings=state.profile.settings.choosing("game", name))
    state, under_way = state._replace(profile=profile), profile.match_of("ladder", name, level)
    challenge = field(request, "challenge", optional(flag))
    # A challenge that has had help can open nothing, so asking for it again is asking for a new one.
    spoilt = challenge and under_way and under_way.helped
    # A deal that was only looked at stays too, unless a seed asks for another.
    if under_way and not spoilt and (under_way.begun or not request.get("seed")):
        return Outcome(state.playing(under_way))
    if level > profile.progress.highest_open and not challenge:
        raise IllegalMoveError(f"win {level_name(level - 1).lower()} first")
    return start_over(state, _ladder_game(profile.settings, name, level, request), request)


def next_(state: State, request: Json) -> Outcome:
    """Leaves a summary: for the next hand, the next level, or another try."""
    game, profile = game_on_table(state), state.profile
    if game.kind == "practice":
        return Outcome(State(profile, state.paused, state.shared))
    if not game.over:
        skills = (*(game.care_in(number)[0] for number in range(game.hands_over)), profile.skill)
        return dealt(state, game._replace(match=game.match.next_hand(), skills=skills))
    state = state._replace(profile=profile.without(game))
    if game.ladder and game.level:
        climbs = game.match.winner == US and game.level < min(profile.progress.highest_open, EXPERT_LEVEL)
        again = _ladder_game(profile.settings, game.ladder, game.level + climbs, request)
    elif game.kind == "free":
        again = Game("free", Match.start(seed_of(request), game.match.rules), game.computers)
    else:
        return home(state, request)
    return start_over(state, again, request)


def home(state: State, _: Json) -> Outcome:
    return Outcome(State(state.profile))


def result(state: State, _: Json) -> Outcome:
    """Returns to the end of a match that was left without a look at it."""
    if not (game := state.profile.result):
        raise IllegalMoveError("no result is waiting")
    return Outcome(state.playing(game))


def resign(state: State, _: Json) -> Outcome:
    game = game_on_table(state)
    if not game.may_resign:
        raise IllegalMoveError("this match can't be resigned")
    return Outcome(State(abandon(state.profile, game)))


def reseated(game: Game, settings: Settings) -> Game:
    """A ladder match with the Ace that the settings ask for. Once begun, it keeps its tactics."""
    if game.level is None or game.over:
        return game
    tactics = game.styles[0] if game.begun else settings.chosen["tactics"]
    careful = settings.chosen["carefulAce"] and not game.match.rules.solo
    ace = max(game.level, LEVELS[-1]) if careful else game.level
    return game._replace(computers=computers_at(game.level, ace, tactics))


def _ladder_game(settings: Settings, name: str, level: int, request: Json) -> Game:
    return reseated(Game("ladder", Match.start(seed_of(request), GAME_RULES[name]), (), level), settings)


COMMANDS: Commands = {"start": start, "next": next_, "home": home, "result": result, "resign": resign}
