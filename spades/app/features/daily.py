"""The daily deal: four hands, the same for everyone, scored by what the player's decisions cost."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import TypedDict, cast

from spades.app.model.levels import ALL_CAREFUL_LINEUP
from spades.app.model.profile import Profile
from spades.app.model.sitting import DailyDeal, daily_seed
from spades.app.play.commands import Outcome, command
from spades.app.play.results import day_of
from spades.app.play.starting import Dealing, start_match
from spades.app.play.state import State
from spades.app.text import daily as words
from spades.app.text.summary import DONE
from spades.app.views.ending import EndingView
from spades.core.errors import SpadesError
from spades.core.house import rules_from
from spades.core.match import Match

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


class DailyAnswer(Dealing, total=False):
    daily: DailySheet
    """In place of a deal."""


class DailyTile(TypedDict):
    done: bool
    begun: bool
    """Whether a first try is under way, which may be yesterday's."""
    streak: int


@command("daily")
def daily(
    state: State, *, day: date | None = None, again: bool = False, replace: bool = False
) -> Outcome[DailyAnswer]:
    """A first try that was begun yesterday is finished before today's. An earlier day is only practice."""
    profile = state.profile
    today, tries = profile.today, profile.under_way(DailyDeal)
    if day and day > today:
        raise SpadesError(words.STILL_TO_COME)
    first = next((it for it in tries if it.first_try and it.begun), None)
    if first and day in (None, first.day):
        return Outcome(state.playing(first), {})
    unexplained = not profile.days and not tries
    if (today in profile.days or unexplained) and not (day or again):
        return Outcome(state, {"daily": _sheet(profile)})
    day, first_try = day or today, day in (None, today) and today not in profile.days
    if same := next((it for it in tries if (it.day, it.first_try) == (day, first_try)), None):
        return Outcome(state.playing(same), {})
    match = Match.start(daily_seed(day), rules_from({"play-to": "four-hands"}))
    state, answer, steps = start_match(state, DailyDeal(match, ALL_CAREFUL_LINEUP, day, first_try), replace)
    return Outcome(state, cast(DailyAnswer, answer), steps)


def _sheet(profile: Profile) -> DailySheet:
    days = (profile.today - timedelta(back) for back in range(1, _PAST_DAYS + 1))
    return {
        "result": _result(profile, profile.today) if profile.today in profile.days else None,
        "past": [(it.isoformat(), words.day_name(it)) for it in days],
    }


def daily_tile(profile: Profile) -> DailyTile:
    begun = [it.day for it in profile.under_way(DailyDeal) if it.first_try and it.begun]
    run = streak(profile.days, profile.today, begun)
    return {"done": profile.today in profile.days, "begun": bool(begun), "streak": run}


def streak(days: Collection[date], today: date, begun: Collection[date] = ()) -> int:
    """The days finished in a row. Today's deal doesn't break the run, nor does one that is `begun`."""
    finished, still_open = ({it.toordinal() for it in each} for each in (days, (today, *begun)))
    run, day = 0, today.toordinal()
    while day in finished or day in still_open:
        run, day = run + (day in finished), day - 1
    return run


def daily_ending(deal: DailyDeal, profile: Profile) -> EndingView:
    own = day_of(deal)
    ending: EndingView = {"headline": words.headline(own), "next": DONE}
    if deal.day not in profile.days:
        return {**ending, "note": words.closing_note(own, words.WAS_PRACTICE)}
    result = _result(profile, deal.day)
    note = words.closing_note(own, result["streak"] if deal.first_try else words.FIRST_TRY_STANDS)
    return {**ending, "note": note, "cheer": "win" if deal.won else None, "share": result["share"]}


def _result(profile: Profile, day: date) -> DailyResult:
    first, run = profile.days[day], streak(profile.days, day)
    return {
        "headline": words.headline(first),
        "margin": words.margin(first),
        "hands": [(words.hand_cost(it), words.hand_gap(it)) for it in first.hands],
        "streak": words.streak(run),
        "share": words.to_share(day, first, run),
    }
