"""The lines of the home screen, and the question before a match is replaced."""

from math import inf

from spades.app.model.levels import EXPERT_LEVEL
from spades.app.model.sitting import Sitting
from spades.app.text.names import full_title, level_name, score_line
from spades.players.ladder import care_at

TIERS = ("Easy-going", "Steady", "Sharp", "Ruthless")
_LEVELS_A_TIER = 4
_HOW_OFTEN_CARELESS = ((0.35, "mostly"), (0.6, "often"), (0.85, "sometimes"), (1, "seldom"), (inf, "never"))
"""Each word holds below that share of careful moves."""
START_LESSONS, MORE_LESSONS = "New to Spades? Start here", "Go on with the lessons"
FIRST_GAME = "Ready? Play a Quick game"


def tier(level: int) -> str:
    return TIERS[(level - 1) // _LEVELS_A_TIER]


def play_button(level: int, resuming: bool) -> str:
    place = "the Expert" if level == EXPERT_LEVEL else level_name(level).lower()
    return f"{'Continue' if resuming else 'Play'} {place}"


def rivals(level: int) -> str:
    if level == EXPERT_LEVEL:
        return "Three Experts, playing to win"
    how_often = next(words for most_care, words in _HOW_OFTEN_CARELESS if care_at(level) < most_care)
    return f"{tier(level)} rivals, {how_often} careless"


def result_waiting(sitting: Sitting) -> str:
    return f"{full_title(sitting)} is over: see the result"


def skip_offer(level: int) -> str:
    return f"You play above this level: skip to level {level}"


def locked(level: int) -> str:
    return f"win {level_name(level - 1).lower()} first"


def replaces(sitting: Sitting) -> str:
    return f"{full_title(sitting)}. {score_line(sitting)}. It counts as a loss."
