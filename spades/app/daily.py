"""The daily deal: four hands, the same for everyone, scored by what the player's decisions cost."""

from datetime import date, timedelta
from itertools import zip_longest
from typing import TypedDict

from spades.app.flow import start_over
from spades.app.game import Game, computers_at, daily_seed
from spades.app.profile import Day, Days, Profile
from spades.app.results import EndingView, costs_in
from spades.app.state import Commands, Outcome, State
from spades.app.words import against_the_expert, count
from spades.core.errors import SpadesError
from spades.core.house import rules_from
from spades.core.match import Match
from spades.fields import Json, day, field, flag, optional
from spades.players.ladder import LEVELS

_PAST_DAYS = 30


class DailyResult(TypedDict):
    headline: str
    margin: str
    hands: list[tuple[str, str]]
    """What each hand's decisions cost, and its margin."""
    streak: str
    share: str


class DailySheet(TypedDict):
    result: DailyResult | None
    """None before the player's first daily deal, which the sheet then explains."""
    past: list[tuple[str, str]]
    """Days to practise, each with its name."""


def daily(state: State, request: Json) -> Outcome:
    """A first try that was begun yesterday is finished before today's. An earlier day is only practice."""
    today, profile = field(request, "today", day), state.profile
    chosen, tries = field(request, "day", optional(day)), [game for game in profile.under_way if game.day]
    if chosen and chosen > today:
        raise SpadesError("that day’s deal is still to come")
    first = next((it for it in tries if it.counted and it.begun), None)
    if first and chosen in (None, first.day):
        return Outcome(state.playing(first))
    unexplained = not profile.days and not tries
    if (today in profile.days or unexplained) and not (chosen or field(request, "again", optional(flag))):
        return Outcome(state, answer={"daily": _sheet(profile, today)})
    game = daily_game(chosen or today)._replace(counted=chosen in (None, today) and today not in profile.days)
    if same := next((it for it in tries if (it.day, it.counted) == (game.day, game.counted)), None):
        return Outcome(state.playing(same))
    return start_over(state, game, request)


def _sheet(profile: Profile, today: date) -> DailySheet:
    days = (today - timedelta(back) for back in range(1, _PAST_DAYS + 1))
    return {
        "result": daily_result(profile, today) if today in profile.days else None,
        "past": [(it.isoformat(), f"{it:%a} {it.day} {it:%b}") for it in days],
    }


def daily_game(day: date) -> Game:
    match = Match.start(daily_seed(day), rules_from({"play-to": "four-hands"}))
    return Game("daily", match, computers_at(LEVELS[-1], LEVELS[-1], "bold"), day=day)


def streak(days: Days, today: date) -> int:
    """Days in a row up to today, or to yesterday while today's deal is still to play."""
    ordinals = {played.toordinal() for played in days}
    last = today.toordinal() - (today not in days)
    return next(length for length in range(len(days) + 1) if last - length not in ordinals)


def daily_ending(game: Game, day: date, profile: Profile) -> EndingView:
    own = Day(game.gaps, costs_in(game))
    headline, margin = _headline(own), f"You finished {against_the_expert(sum(own.gaps))}."
    if day not in profile.days:
        return {"headline": headline, "note": f"{margin} This was practice.", "next": "Done"}
    result = daily_result(profile, day)
    return {
        "headline": headline,
        "note": f"{margin} {result['streak'] if game.counted else 'Your first try stands'}.",
        "next": "Done",
        "cheer": "win" if sum(own.gaps) >= 0 else None,
        "share": result["share"],
    }


def daily_result(profile: Profile, day: date) -> DailyResult:
    """The day's first try. The text to share names no card and no bid."""
    first, run = profile.days[day], f"{count(streak(profile.days, day), 'day')} in a row"
    costs = [f"Cost {cost}" if cost else "Clean" for cost in first.costs]
    margin = f"Finished {against_the_expert(sum(first.gaps))}"
    lines = [f"Spades daily deal, {day.isoformat()}", _headline(first), " · ".join(costs), margin, run]
    return {
        "headline": _headline(first),
        "margin": margin,
        "hands": [
            (cost, f"{gap:+}".replace("-", "−") if gap else "even")
            for gap, cost in zip_longest(first.gaps, costs, fillvalue="")
        ],
        "streak": run,
        "share": "\n".join(filter(None, lines)),
    }


def _headline(result: Day) -> str:
    if not result.costs:
        return "Four hands played"
    return (
        f"Mistakes cost {count(sum(result.costs), 'point')}" if any(result.costs) else "No points given away"
    )


COMMANDS: Commands = {"daily": daily}
