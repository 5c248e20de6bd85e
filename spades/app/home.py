"""Home: the ladder, the next thing to play, and all that the page needs before Python is up."""

from datetime import date
from typing import Literal, TypeAlias, TypedDict, cast

from spades.app.daily import streak
from spades.app.game import EXPERT_LEVEL, FIRST_LADDER, RUNGS, level_name, score_line
from spades.app.profile import Profile
from spades.app.saves.records import FreeTableView, write_free_table
from spades.app.settings import SETTING_READERS, Preferences
from spades.app.sheets import RulesView, rules_view
from spades.app.state import Commands, Outcome, State
from spades.core.rules import STANDARD
from spades.fields import Json, field, one_of
from spades.players.ladder import care_at

_TIERS = ("Easy-going", "Steady", "Sharp", "Ruthless")

_LEVELS_A_TIER = 4


LevelState: TypeAlias = Literal["locked", "open", "won", "star"]


class Level(TypedDict):
    level: int
    name: str
    expert: bool
    state: LevelState


class Tier(TypedDict):
    name: str
    levels: list[Level]


class NextMatch(TypedDict):
    level: int
    title: str
    note: str
    command: Json
    """What the button sends. The page deals this match ahead."""


class DailyTile(TypedDict):
    done: bool
    streak: int


class HomeView(TypedDict):
    tiers: list[Tier]
    next: NextMatch
    aceIsCareless: bool
    resumes: bool
    daily: DailyTile
    freeMatch: str | None
    freeTable: FreeTableView
    settings: Preferences
    rules: RulesView


def home_view(profile: Profile, today: date | None) -> HomeView:
    progress, settings, under_way = profile.progress, profile.settings, profile.match_of("ladder")
    resumable = under_way if under_way and under_way.begun else None
    level = (resumable and resumable.level) or progress.highest_open
    place = "the Expert" if level == EXPERT_LEVEL else level_name(level).lower()
    return {
        "tiers": [
            {"name": name, "levels": [_level(profile, n) for n in RUNGS if _tier(n) == name]}
            for name in _TIERS
        ],
        "next": {
            "level": level,
            "command": {"do": "start", "level": level},
            "title": f"{'Continue' if resumable else 'Play'} {place}",
            "note": score_line(resumable) if resumable else _sharpness(level),
        },
        "aceIsCareless": level != EXPERT_LEVEL and care_at(level) < 1,
        "resumes": profile.resumed is not None,
        "daily": {"done": today in profile.days, "streak": streak(profile.days, today) if today else 0},
        "freeMatch": score_line(free) if (free := profile.match_of("free")) and free.begun else None,
        "freeTable": write_free_table(settings.free_table),
        "settings": cast(Preferences, settings.chosen),
        "rules": rules_view(STANDARD, settings.chosen["tactics"], settings.chosen["tactics"]),
    }


def _tier(level: int) -> str:
    return _TIERS[(level - 1) // _LEVELS_A_TIER]


def _sharpness(level: int) -> str:
    if level == EXPERT_LEVEL:
        return "Three Experts, playing to win"
    care = care_at(level)
    return f"{_tier(level)}: " + ("careful every time" if care >= 1 else f"careful {care:.0%} of the time")


def _level(profile: Profile, level: int) -> Level:
    progress = profile.progress
    if (FIRST_LADDER, level) in progress.won:
        state: LevelState = "star" if (FIRST_LADDER, level) in progress.stars else "won"
    else:
        state = "open" if level <= progress.highest_open else "locked"
    return {"level": level, "name": level_name(level), "expert": level == EXPERT_LEVEL, "state": state}


def set_(state: State, request: Json) -> Outcome:
    name = field(request, "name", one_of(SETTING_READERS))
    settings = state.profile.settings.choosing(name, field(request, "value", SETTING_READERS[name]))
    return Outcome(state._replace(profile=state.profile._replace(settings=settings)))


COMMANDS: Commands = {"set": set_}
