"""The lines of the home screen, and the question before a match is replaced."""

from spades.app.model.levels import EXPERT_LEVEL
from spades.app.model.sitting import Sitting
from spades.app.text.names import full_title, level_name, score_line
from spades.players.ladder import care_at

TIERS = ("Easy-going", "Steady", "Sharp", "Ruthless")
_LEVELS_A_TIER = 4
START_LESSONS, MORE_LESSONS = "New to Spades? Start here", "Go on with the lessons"
FIRST_GAME = "Ready? Play a Quick game"


def tier(level: int) -> str:
    return TIERS[(level - 1) // _LEVELS_A_TIER]


def play_button(level: int, resuming: bool) -> str:
    place = "the Expert" if level == EXPERT_LEVEL else level_name(level).lower()
    return f"{'Continue' if resuming else 'Play'} {place}"


def sharpness(level: int) -> str:
    if level == EXPERT_LEVEL:
        return "Three Experts, playing to win"
    care = care_at(level)
    return f"{tier(level)}: " + ("careful every time" if care >= 1 else f"careful {care:.0%} of the time")


def result_waiting(sitting: Sitting) -> str:
    return f"{full_title(sitting)} is over: see the result"


def skip_offer(level: int) -> str:
    return f"You play above this level: skip to level {level}"


def locked(level: int) -> str:
    return f"win {level_name(level - 1).lower()} first"


def replaces(sitting: Sitting) -> str:
    return f"{full_title(sitting)}. {score_line(sitting)}. It counts as a loss."
