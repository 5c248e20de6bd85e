"""The statistics sheet."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

from spades.app.game import RUNGS, level_name
from spades.app.profile import HANDS_A_BLOCK, Stats, Tally
from spades.app.state import Commands, Outcome, State
from spades.app.words import count
from spades.coach.kinds import LABELS
from spades.fields import Json

_TABLES = {str(level): level_name(level) for level in RUNGS} | {"free": "Free play", "daily": "Daily deal"}


class _Rate(NamedTuple):
    label: str
    parts: Callable[[Tally], tuple[int, int]]
    figure: str
    note: Callable[[int, int], str]


_RATES = (
    _Rate("Bids made", lambda it: (it.bids_made, it.bids), "{:.0%}", "{} of {}".format),
    _Rate("Bags a hand", lambda it: (it.bags, it.hands), "{:.1f}", lambda _, n: f"over {count(n, 'hand')}"),
    _Rate("Nils made", lambda it: (it.nils_made, it.nils), "{:.0%}", "{} of {} tried".format),
    _Rate(
        "To par, a hand",
        lambda it: (it.over_par, it.par_hands),
        "{:+.0f}",
        lambda _, n: f"over {count(n, 'hand')}",
    ),
)


class RateView(TypedDict):
    label: str
    figure: str
    note: str
    trend: list[float]


class StatsView(TypedDict):
    hands: int
    block: int
    rates: list[RateView]
    matches: list[tuple[str, int, int]]
    mistakes: list[tuple[str, int, int]]


def stats_view(stats: Stats) -> StatsView:
    costliest = sorted(stats.mistakes.items(), key=lambda mistake: -mistake[1][1])
    return {
        "hands": stats.total.hands,
        "block": HANDS_A_BLOCK,
        "rates": [_rate(rate, stats) for rate in _RATES],
        "matches": [
            (label, pair[0], pair[1])
            for table, label in _TABLES.items()
            if (pair := stats.matches.get(table))
        ],
        "mistakes": [(LABELS.get(kind, kind), times, cost) for kind, (times, cost) in costliest],
    }


def _rate(rate: _Rate, stats: Stats) -> RateView:
    top, bottom = rate.parts(stats.total)
    return {
        "label": rate.label,
        "figure": rate.figure.format(top / bottom).replace("-", "−") if bottom else "–",
        "note": rate.note(top, bottom) if bottom else "none yet",
        "trend": [round(part / whole, 2) for part, whole in map(rate.parts, stats.trend) if whole],
    }


def stats(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=stats_view(state.profile.stats))


COMMANDS: Commands = {"stats": stats}
