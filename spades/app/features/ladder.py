"""The ladders: starting a level, going on to the next, and how each ladder stands."""

from typing import Annotated, Literal, TypeAlias, TypedDict

from spades.app.model.guide import Command
from spades.app.model.levels import ALL_LEVELS, EXPERT_LEVEL
from spades.app.model.profile import Profile
from spades.app.model.progress import Progress
from spades.app.model.sitting import LadderMatch
from spades.app.play.commands import Outcome, command
from spades.app.play.starting import Dealing, new_match, start_match
from spades.app.play.state import State
from spades.app.text import home as words
from spades.app.text.names import level_name, score_line
from spades.app.views.rules import RulesView, rules_view
from spades.app.views.turn import Key, key_for
from spades.core.errors import IllegalMoveError
from spades.core.games import GAMES
from spades.core.house import GAME_RULES
from spades.fields import one_of
from spades.players.ladder import LEVELS, care_at

_WELL_ABOVE = 3
"""In levels. The rating is good to about two."""

LevelState: TypeAlias = Literal["locked", "open", "won", "star"]


class Level(TypedDict):
    level: int
    name: str
    expert: bool


class Tier(TypedDict):
    name: str
    levels: list[Level]


class NextMatch(TypedDict):
    level: int
    title: str
    note: str
    command: Command
    """What the button sends. The page deals this match ahead."""


class LadderView(TypedDict):
    game: str
    title: str
    about: str
    states: list[LevelState]
    """From level 1 up."""
    next: NextMatch
    underWay: bool
    solo: bool
    aceIsCareless: bool
    rules: RulesView


@command("start")
def start(
    state: State,
    *,
    level: Annotated[int, one_of(ALL_LEVELS)],
    game: Annotated[str, one_of(GAMES)] = "secret",
    challenge: bool = False,
    replace: bool = False,
) -> Outcome[Dealing]:
    """Starts a level of a ladder, or returns to the match under way on it."""
    state = state.with_profile(state.profile.choosing("game", game))
    under_way = next((it for it in _under_way(state.profile, game) if it.level == level), None)
    # A challenge that has had help can open nothing, so asking for it again is asking for a new one.
    spoilt = challenge and under_way and under_way.helped
    # A deal that was only looked at stays too, unless a seed asks for another.
    if under_way and not spoilt and (under_way.begun or not state.seed):
        return Outcome(state.playing(under_way), {})
    if level > state.profile.progress.highest_open and not challenge:
        raise IllegalMoveError(words.locked(level))
    return start_match(state, _new(state, game, level), replace)


def following(state: State, match: LadderMatch) -> LadderMatch:
    """After a match that is over: the next level, or another try."""
    climbs = match.won and match.level < state.profile.progress.highest_open
    return _new(state, match.game, match.level + climbs)


def _new(state: State, game: str, level: int) -> LadderMatch:
    return LadderMatch(new_match(state, GAME_RULES[game]), (), game, level).seated_by(state.profile.settings)


def _under_way(profile: Profile, game: str) -> list[LadderMatch]:
    return [it for it in profile.under_way(LadderMatch) if it.game == game]


def skip_offer(profile: Profile) -> Key | None:
    """A challenge at the player's own level, once they are clearly above those that are open."""
    level, game = min(profile.rating or 0, LEVELS[-1]), profile.settings.chosen["game"]
    challenging = any(it.level > profile.progress.highest_open for it in profile.under_way(LadderMatch))
    if level < profile.progress.highest_open + _WELL_ABOVE or challenging:
        return None
    return key_for(words.skip_offer(level), {"do": "start", "game": game, "level": level, "challenge": True})


def tiers() -> list[Tier]:
    levels: list[Level] = [
        {"level": n, "name": level_name(n), "expert": n == EXPERT_LEVEL} for n in ALL_LEVELS
    ]
    return [{"name": it, "levels": [n for n in levels if words.tier(n["level"]) == it]} for it in words.TIERS]


def ladder_view(profile: Profile, game: str) -> LadderView:
    rules, tactics = GAME_RULES[game], profile.settings.chosen["tactics"]
    resumable = next((it for it in _under_way(profile, game) if it.begun), None)
    level = resumable.level if resumable else profile.progress.highest_open
    return {
        "game": game,
        "title": GAMES[game].title,
        "about": GAMES[game].about,
        "states": _level_states(profile.progress, game),
        "next": {
            "level": level,
            "command": {"do": "start", "game": game, "level": level},
            "title": words.play_button(level, resuming=bool(resumable)),
            "note": score_line(resumable) if resumable else words.rivals(level),
        },
        "underWay": bool(resumable),
        "solo": rules.solo,
        "aceIsCareless": level != EXPERT_LEVEL and care_at(level) < 1 and not rules.solo,
        "rules": rules_view(rules, tactics, tactics),
    }


def _level_states(progress: Progress, game: str) -> list[LevelState]:
    def state(level: int) -> LevelState:
        if (game, level) in progress.won:
            return "star" if (game, level) in progress.stars else "won"
        return "open" if level <= highest else "locked"

    highest = progress.highest_open
    return [*map(state, ALL_LEVELS)]
