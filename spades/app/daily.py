"""The daily deal: four hands, the same for everyone, scored against the Expert's own try."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from spades.app.flow import start_over
from spades.app.game import Game, computers_at, daily_seed
from spades.app.profile import Days, Profile
from spades.app.results import Ending
from spades.app.state import Commands, Outcome, State
from spades.app.words import count
from spades.core.house import rules_from
from spades.core.match import Match
from spades.fields import Json, day, field, flag, optional
from spades.players.ladder import LEVELS


def daily(state: State, request: Json) -> Outcome:
    """A first try that was begun yesterday is finished before today's."""
    today, profile = field(request, "today", day), state.profile
    tries = [game for game in profile.under_way if game.day]
    if first := next((it for it in tries if it.counted and it.begun), None):
        return Outcome(state.playing(first))
    if today in profile.days and not field(request, "again", optional(flag)):
        return Outcome(state, answer={"daily": daily_result(profile, today)})
    game = daily_game(today)._replace(counted=today not in profile.days)
    if same := next((it for it in tries if (it.day, it.counted) == (game.day, game.counted)), None):
        return Outcome(state.playing(same))
    return start_over(state, game, request)


def daily_game(day: date) -> Game:
    match = Match.start(daily_seed(day), rules_from({"play-to": "four-hands"}))
    return Game("daily", match, computers_at(LEVELS[-1], LEVELS[-1], "bold"), day=day)


def streak(days: Days, today: date) -> int:
    """Days in a row up to today, or to yesterday while today's deal is still to play."""
    ordinals = {played.toordinal() for played in days}
    last = today.toordinal() - (today not in days)
    return next(length for length in range(len(days) + 1) if last - length not in ordinals)


def daily_ending(game: Game, day: date, profile: Profile) -> Ending:
    total, counted = sum(game.gaps), game.counted
    if day not in profile.days:
        return {"headline": _against_par(total), "note": "This was practice.", "next": "Done"}
    result = daily_result(profile, day)
    return {
        "headline": _against_par(total),
        "note": result["streak"] if counted else f"Your first try stands: {result['headline'].lower()}.",
        "next": "Done",
        "cheer": "win" if total >= 0 else None,
        "share": result["share"],
    }


class DailyResult(TypedDict):
    headline: str
    gaps: Sequence[int]
    streak: str
    share: str


def daily_result(profile: Profile, day: date) -> DailyResult:
    """The day's first try. The text to share names no card and no bid."""
    gaps = profile.days[day].gaps
    headline, run = _against_par(sum(gaps)), f"{count(streak(profile.days, day), 'day')} in a row"
    marks = "".join("▲" if gap > 0 else "▼" if gap < 0 else "●" for gap in gaps)
    return {
        "headline": headline,
        "gaps": gaps,
        "streak": run,
        "share": f"Spades daily deal, {day.isoformat()}\n{marks} {headline}\n{run}",
    }


def _against_par(gap: int) -> str:
    return f"{abs(gap)} {'above' if gap > 0 else 'below'} par" if gap else "Level with par"


COMMANDS: Commands = {"daily": daily}
