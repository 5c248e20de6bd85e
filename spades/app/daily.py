"""The daily deal: four hands, the same for everyone, scored against the Expert's own try."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from spades.app.flow import start_over
from spades.app.game import Game, computers_at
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
    today, profile, under_way = field(request, "today", day), state.profile, state.profile.daily
    age = (today - under_way.day).days if under_way and under_way.day else None
    if under_way and age == 1 and under_way.begun and profile.counts(under_way):
        return Outcome(state.playing(under_way))
    if today in profile.days and not field(request, "again", optional(flag)):
        return Outcome(state, answer={"daily": daily_result(profile, today)})
    if under_way and age == 0:
        return Outcome(state.playing(under_way))
    return start_over(state, daily_game(today), request)


def daily_game(day: date) -> Game:
    # The seed's spelling fixes the deals in every release.
    match = Match.start(f"daily:{day.isoformat()}", rules_from({"play-to": "four-hands"}))
    return Game("daily", match, computers_at(LEVELS[-1], LEVELS[-1], "bold"), day=day)


def streak(days: Days, today: date) -> int:
    """Days in a row up to today, or to yesterday while today's deal is still to play."""
    ordinals = {played.toordinal() for played in days}
    last = today.toordinal() - (today not in days)
    return next(length for length in range(len(days) + 1) if last - length not in ordinals)


def daily_ending(game: Game, day: date, profile: Profile) -> Ending:
    result, total = daily_result(profile, day), sum(game.gaps)
    counted = game.gaps == profile.days[day]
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
    gaps = profile.days[day]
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
