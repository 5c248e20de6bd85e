"""Starting, leaving and moving between matches."""

from spades.app.flow import dealt, start_over
from spades.app.game import EXPERT_LEVEL, FIRST_LADDER, RUNGS, Game, computers_at, level_name
from spades.app.results import abandon
from spades.app.saves.records import read_free_table
from spades.app.state import Commands, Outcome, State, game_of
from spades.core.errors import IllegalMoveError
from spades.core.match import Match
from spades.core.seats import US
from spades.fields import Json, field, one_of, optional, text
from spades.players.ladder import LEVELS


def start(state: State, request: Json) -> Outcome:
    """Starts a level of the ladder, or returns to the match under way on it."""
    level, under_way = field(request, "level", one_of(RUNGS)), state.profile.match_of("ladder", FIRST_LADDER)
    game = _ladder_game(state, level, request)
    # A deal that was only looked at stays too, unless a seed or the settings ask for another table.
    if under_way and under_way.level == level:
        same_table = under_way.computers == game.computers and not request.get("seed")
        if under_way.begun or same_table:
            return Outcome(state.playing(under_way))
    if level > state.profile.progress.highest_open:
        raise IllegalMoveError(f"win {level_name(level - 1).lower()} first")
    return start_over(state, game, request)


def free(state: State, request: Json) -> Outcome:
    """Starts free play at the table given; without one, returns to the free match under way."""
    profile = state.profile
    if (under_way := profile.match_of("free")) and "table" not in request:
        return Outcome(state.playing(under_way))
    table = field(request, "table", read_free_table)
    chosen = profile._replace(settings=profile.settings._replace(free_table=table))
    computers = computers_at(table.rivals, table.ace, profile.settings.chosen["tactics"])
    game = Game("free", Match.start(_seed(request), table.rules), computers)
    return start_over(state._replace(profile=chosen), game, request)


def next_(state: State, request: Json) -> Outcome:
    """Leaves a summary: for the next hand, the next level, or another try."""
    game = game_of(state)
    if game.kind == "practice":
        return Outcome(State(state.profile, state.paused))
    if not game.over:
        return dealt(state, game._replace(match=game.match.next_hand()))
    state = state._replace(profile=state.profile.without(game))
    if game.level is not None:
        level = min(game.level + (game.match.winner == US), EXPERT_LEVEL)
        return start_over(state, _ladder_game(state, level, request), request)
    if game.kind == "free":
        return start_over(
            state, Game("free", Match.start(_seed(request), game.match.rules), game.computers), request
        )
    return home(state, request)


def home(state: State, _: Json) -> Outcome:
    return Outcome(State(state.profile))


def resign(state: State, _: Json) -> Outcome:
    game = game_of(state)
    if not game.may_resign:
        raise IllegalMoveError("this match can't be resigned")
    return Outcome(State(abandon(state.profile, game)))


def _seed(request: Json) -> str:
    return field(request, "seed", optional(text)) or field(request, "entropy", text)


def _ladder_game(state: State, level: int, request: Json) -> Game:
    settings = state.profile.settings.chosen
    ace = max(level, LEVELS[-1]) if settings["carefulAce"] else level
    return Game("ladder", Match.start(_seed(request)), computers_at(level, ace, settings["tactics"]), level)


COMMANDS: Commands = {"start": start, "free": free, "next": next_, "home": home, "resign": resign}
