"""The statistics sheet."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, TypedDict

from spades.app.game import EXPERT_LEVEL, FIRST_LADDER, RUNGS, level_name, rung_name, scores_in_words
from spades.app.ledger import RECENT_HANDS, added
from spades.app.old_stats import HANDS_A_BLOCK
from spades.app.profile import PastMatch, Profile
from spades.app.state import Commands, Outcome, State
from spades.app.words import against_the_expert, count
from spades.core.house import GAMES
from spades.fields import Json

_HANDS_A_RATING = 5
_TABLES = {
    rung_name(name, level): level_name(level)
    if name == FIRST_LADDER
    else f"{game.title}, {level_name(level).lower()}"
    for name, game in GAMES.items()
    for level in RUNGS
} | {"free": "Free play"}


class _Rate(NamedTuple):
    label: str
    part: str
    whole: str
    figure: str
    note: Callable[[int, int], str]


_RATES = (
    _Rate("Bids made", "bids_made", "bids", "{:.0%}", "{} of {}".format),
    _Rate("Bags a hand", "bags", "hands", "{:.1f}", lambda _, n: f"over {count(n, 'hand')}"),
    _Rate("Nils made", "nils_made", "nils", "{:.0%}", "{} of {} tried".format),
    _Rate("Against the Expert", "over_par", "par_hands", "{:+.0f}", lambda _, n: f"a hand, over {n}"),
)


class RateView(TypedDict):
    label: str
    figure: str
    note: str
    trend: list[float]


class PastMatchView(TypedDict):
    id: str
    title: str
    note: str


class StatsView(TypedDict):
    rating: RateView | None
    habit: str | None
    past: list[PastMatchView]
    hands: int
    block: int
    rates: list[RateView]
    matches: list[tuple[str, int, int]]
    mistakes: list[tuple[str, int, int]]


def stats_view(profile: Profile) -> StatsView:
    from spades.coach.kinds import LABELS

    total, blocks = profile.total, _blocks(profile)
    matches = [(label, total[f"played:{table}"], total[f"won:{table}"]) for table, label in _TABLES.items()]
    days = ("Daily deal", len(profile.days), sum(sum(day.gaps) >= 0 for day in profile.days.values()))
    mistakes = [(label, total[f"times:{kind}"], total[f"cost:{kind}"]) for kind, label in LABELS.items()]
    mistakes = sorted((row for row in mistakes if row[1]), key=lambda row: -row[2])
    return {
        "rating": _rating(profile),
        "habit": _habit(*mistakes[0]) if mistakes else None,
        "past": [_past(profile, each) for each in profile.past],
        "hands": total["hands"],
        "block": HANDS_A_BLOCK,
        "rates": [_rate(rate, total, blocks) for rate in _RATES],
        "matches": [row for row in (*matches, days) if row[1]],
        "mistakes": mistakes,
    }


def _rating(profile: Profile) -> RateView | None:
    from spades.coach.skill import HANDS_WEIGHED, rating

    if not (showings := profile.showings):
        return None
    trend = [round(rating(showings[:end]), 1) for end in range(len(showings), 0, -_HANDS_A_RATING)][::-1]
    level, hands = round(trend[-1]), min(len(showings), HANDS_WEIGHED)
    return {
        "label": "You play like",
        "figure": "The Expert" if level == EXPERT_LEVEL else level_name(level),
        "note": f"From the cards you chose in {count(hands, 'hand')}"
        + (", so far" * (hands < HANDS_WEIGHED)),
        "trend": trend,
    }


def _habit(label: str, times: int, cost: int) -> str:
    return (
        f"Your costliest habit is {label[0].lower()}{label[1:]}: {cost} points, from {count(times, 'move')}."
    )


def _past(profile: Profile, past: PastMatch) -> PastMatchView:
    entry = profile.ledger.entries.get(past.id)
    result: str | None = entry.result if entry else None
    if entry and entry.table == "daily" and result != "resigned":
        result = against_the_expert(added(entry.tallies)["over_par"])
    facts = (f"{past.day.day} {past.day:%b}", result, scores_in_words(past.scores))
    return {"id": past.id, "title": past.title, "note": " · ".join(filter(None, facts))}


def _blocks(profile: Profile) -> list[Counter[str]]:
    """The latest hands in tens, oldest first. They are counted back from the last, so each is whole."""
    recent = profile.ledger.recent
    starts = range(len(recent) % HANDS_A_BLOCK, len(recent), HANDS_A_BLOCK)
    blocks = [Counter(block) for copy in profile.old_stats[:1] for block in copy.blocks]
    blocks += [added(recent[start : start + HANDS_A_BLOCK]) for start in starts]
    return [block for block in blocks if block["hands"] == HANDS_A_BLOCK][-RECENT_HANDS // HANDS_A_BLOCK :]


def _rate(rate: _Rate, total: Counter[str], blocks: list[Counter[str]]) -> RateView:
    top, bottom = total[rate.part], total[rate.whole]
    return {
        "label": rate.label,
        "figure": rate.figure.format(top / bottom).replace("-", "−") if bottom else "–",
        "note": rate.note(top, bottom) if bottom else "none yet",
        "trend": [round(block[rate.part] / block[rate.whole], 2) for block in blocks if block[rate.whole]],
    }


def stats(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=stats_view(state.profile))


COMMANDS: Commands = {"stats": stats}
