"""Home: each game's ladder, the next thing to play, and all that the page needs before Python is up."""

from datetime import date
from typing import Literal, TypeAlias, TypedDict, cast

from spades.app.daily import streak
from spades.app.game import EXPERT_LEVEL, RUNGS, level_name, score_line
from spades.app.learn import first_steps
from spades.app.matches import reseated
from spades.app.profile import Profile
from spades.app.rule_words import ABOUT_GAMES
from spades.app.settings import SETTING_READERS, Preferences
from spades.app.sheets import RulesView, rules_view
from spades.app.state import Commands, Outcome, State
from spades.app.table.turn import Key, key_for
from spades.core.house import GAME_RULES, GAMES
from spades.fields import Json, field, one_of
from spades.players.ladder import care_at

_TIERS = ("Easy-going", "Steady", "Sharp", "Ruthless")
_LEVELS_A_TIER = 4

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
    command: Json
    """What the button sends. The page deals this match ahead."""


class LadderView(TypedDict):
    game: str
    title: str
    about: str
    states: list[LevelState]
    """From level 1 up."""
    next: NextMatch
    aceIsCareless: bool
    rules: RulesView


class DailyTile(TypedDict):
    done: bool
    streak: int


class HomeView(TypedDict):
    tiers: list[Tier]
    ladders: list[LadderView]
    """All of them, so that choosing a game never waits for Python."""
    next: NextMatch
    """On the ladder last chosen."""
    offer: Key | None
    resumes: bool
    daily: DailyTile
    settings: Preferences


def home_view(profile: Profile, today: date | None) -> HomeView:
    ladders = {name: _ladder(profile, name) for name in GAMES}
    return {
        "tiers": [
            {"name": name, "levels": [_level(n) for n in RUNGS if _tier(n) == name]} for name in _TIERS
        ],
        "ladders": [*ladders.values()],
        "next": ladders[profile.settings.chosen["game"]]["next"],
        "offer": _offer(profile),
        "resumes": profile.resumed is not None,
        "daily": {"done": today in profile.days, "streak": streak(profile.days, today) if today else 0},
        "settings": cast(Preferences, profile.settings.chosen),
    }


def _ladder(profile: Profile, name: str) -> LadderView:
    rules, tactics = GAME_RULES[name], profile.settings.chosen["tactics"]
    (won, stars), highest = profile.progress.ladder(name), profile.progress.highest_open
    under_way = profile.match_of("ladder", name)
    resumable = under_way if under_way and under_way.begun else None
    level = (resumable and resumable.level) or highest
    place = "the Expert" if level == EXPERT_LEVEL else level_name(level).lower()
    return {
        "game": name,
        "title": GAMES[name].title,
        "about": ABOUT_GAMES[name],
        "states": [
            "star"
            if n in stars
            else "won"
            if n in won
            else "open"
            if n <= highest or n == level
            else "locked"
            for n in RUNGS
        ],
        "next": {
            "level": level,
            "command": {"do": "start", "game": name, "level": level},
            "title": f"{'Continue' if resumable else 'Play'} {place}",
            "note": score_line(resumable) if resumable else _sharpness(level),
        },
        "aceIsCareless": level != EXPERT_LEVEL and care_at(level) < 1 and not rules.solo,
        "rules": rules_view(rules, tactics, tactics),
    }


def _offer(profile: Profile) -> Key | None:
    if game := profile.result:
        return key_for(f"{game.title} is over: see the result", {"do": "result"})
    step = first_steps(profile)
    return step and key_for(*step)


def _level(level: int) -> Level:
    return {"level": level, "name": level_name(level), "expert": level == EXPERT_LEVEL}


def _tier(level: int) -> str:
    return _TIERS[(level - 1) // _LEVELS_A_TIER]


def _sharpness(level: int) -> str:
    if level == EXPERT_LEVEL:
        return "Three Experts, playing to win"
    care = care_at(level)
    return f"{_tier(level)}: " + ("careful every time" if care >= 1 else f"careful {care:.0%} of the time")


def set_(state: State, request: Json) -> Outcome:
    name = field(request, "name", one_of(SETTING_READERS))
    settings = state.profile.settings.choosing(name, field(request, "value", SETTING_READERS[name]))
    profile = state.profile._replace(settings=settings)
    if name in ("carefulAce", "tactics"):
        profile = profile._replace(matches=tuple(reseated(it, settings) for it in profile.matches))
        game, paused = (it and reseated(it, settings) for it in (state.game, state.paused))
        state = state._replace(game=game, paused=paused)
    return Outcome(state._replace(profile=profile))


COMMANDS: Commands = {"set": set_}
