"""The statistics sheet. `play/results.py` makes its counts, and `text/statistics.py` names its rates."""

from collections import Counter
from math import ceil, floor
from typing import TypedDict

from spades.app.model.ledger import HANDS_A_BLOCK, RECENT_HANDS, added
from spades.app.model.profile import Profile
from spades.app.model.totals import AllTotals
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.text import statistics as words
from spades.app.text.names import category_names
from spades.app.views.common_hands import CommonHandsQuestion, common_hands_questions

_HANDS_A_RATING = 5
_PACK, _ACES, _TWO_SIDED_95 = 52, 4, 1.96


class RateView(TypedDict):
    label: str
    figure: str
    note: str
    trend: list[float]
    trendLabels: list[str]
    """Each point of the trend, written as the figure is."""


class PastMatchView(TypedDict):
    id: str
    title: str
    note: str


class Habit(TypedDict):
    kind: str
    label: str
    times: int
    cost: int


class DealtCards(TypedDict):
    label: str
    ours: int
    theirs: int
    even: str
    """What chance gives each on average."""
    usual: str
    """The range that holds 19 counts in 20."""


class Deals(TypedDict):
    rows: list[DealtCards]
    note: str


class StatsView(TypedDict):
    rating: RateView | None
    habit: str | None
    past: list[PastMatchView]
    hands: int
    block: int
    rates: list[RateView]
    matches: list[tuple[str, int, int]]
    mistakes: list[Habit]
    """The costliest first."""
    deals: Deals | None
    questions: list[CommonHandsQuestion]


@command("stats")
def statistics(state: State, *, shared: dict[str, int] | None = None) -> Outcome[StatsView]:
    """`shared` answers the sheet's questions."""
    profile = state.profile
    if shared:
        profile = profile._replace(totals=profile.totals.joined(AllTotals(shared=shared)))
    return Outcome(state.with_profile(profile), stats_view(profile))


def stats_view(profile: Profile) -> StatsView:
    from spades.coach.kinds import LABELS

    total, blocks, entries = profile.total, _blocks(profile), profile.ledger.entries
    # A day counts once, though two devices may each have made a first try.
    total["played:daily"], total["won:daily"] = (
        len(profile.days),
        sum(it.gap >= 0 for it in profile.days.values()),
    )
    matches = [(name, total[f"played:{it}"], total[f"won:{it}"]) for it, name in category_names().items()]
    habits: list[Habit] = [
        {"kind": kind, "label": label, "times": total[f"times:{kind}"], "cost": total[f"cost:{kind}"]}
        for kind, label in LABELS.items()
    ]
    mistakes = sorted((it for it in habits if it["times"]), key=lambda it: -it["cost"])
    return {
        "rating": _rating(profile),
        "habit": words.habit(mistakes[0]["label"], mistakes[0]["times"], mistakes[0]["cost"])
        if mistakes
        else None,
        "past": [
            {"id": it.id, "title": it.title, "note": words.past_note(it, entries.get(it.id))}
            for it in profile.past
        ],
        "hands": total["hands"],
        "block": HANDS_A_BLOCK,
        "rates": [_rate(rate, total, blocks) for rate in words.RATES],
        "matches": [row for row in matches if row[1]],
        "mistakes": mistakes,
        "deals": _deals(total) if total["deals"] > 0 else None,
        "questions": common_hands_questions(profile.totals),
    }


def _rating(profile: Profile) -> RateView | None:
    from spades.coach.skill import HANDS_WEIGHED, hands_to_settle, rating

    if not (losses := profile.card_losses):
        return None
    if more := hands_to_settle(losses):
        return {
            "label": words.RATING_TO_COME,
            "figure": words.not_rated_for(more),
            "note": words.WHAT_A_RATING_IS,
            "trend": [],
            "trendLabels": [],
        }
    ends = [end for end in range(len(losses), 0, -_HANDS_A_RATING) if not hands_to_settle(losses[:end])]
    trend = [rating(losses[:end]) for end in reversed(ends)]
    return {
        "label": words.RATING,
        "figure": words.rated_level(round(rating(losses))),
        "note": words.rated_from(min(len(losses), HANDS_WEIGHED)),
        "trend": [round(it, 1) for it in trend],
        "trendLabels": [words.rated_level(round(it)) for it in trend],
    }


def _deals(total: Counter[str]) -> Deals:
    """Of South and North against West and East, who each get half the pack."""
    deals, rows, usual = total["deals"], [], True
    for label, ours, theirs in (
        (words.SPADES, total["spades"], total["their_spades"]),
        (words.ACES, total["aces"], _ACES * deals - total["aces"]),
    ):
        low, high = usual_range(ours + theirs, deals)
        usual &= low <= ours <= high
        even, span = f"{(ours + theirs) / 2:.1f}".removesuffix(".0"), words.span(low, high)
        rows.append(DealtCards(label=label, ours=ours, theirs=theirs, even=even, usual=span))
    return {"rows": rows, "note": words.deals_note(deals, usual)}


def usual_range(cards: int, deals: int) -> tuple[int, int]:
    """How many of these cards one half of the table gets 19 times in 20, from a fair shuffle."""
    each = cards / deals
    variance = deals * each * max(_PACK - each, 0) / (4 * (_PACK - 1))
    # Whole counts: each stands for the half on either side of it.
    reach = _TWO_SIDED_95 * variance**0.5 - 0.5
    return max(floor(cards / 2 - reach), 0), min(ceil(cards / 2 + reach), cards)


def _blocks(profile: Profile) -> list[Counter[str]]:
    """The latest hands in tens, oldest first. They are counted back from the last, so each is whole."""
    recent = profile.ledger.recent
    starts = range(len(recent) % HANDS_A_BLOCK, len(recent), HANDS_A_BLOCK)
    blocks = [Counter(block) for _, totals in profile.totals.largest_first[:1] for block in totals.blocks]
    blocks += [added(recent[start : start + HANDS_A_BLOCK]) for start in starts]
    return [block for block in blocks if block["hands"] == HANDS_A_BLOCK][-RECENT_HANDS // HANDS_A_BLOCK :]


def _rate(rate: words.Rate, total: Counter[str], blocks: list[Counter[str]]) -> RateView:
    top, bottom = total[rate.part], total[rate.whole]
    trend = [block[rate.part] / block[rate.whole] for block in blocks if block[rate.whole]]
    return {
        "label": rate.label,
        "figure": rate.written(top / bottom) if bottom else words.NO_FIGURE,
        "note": rate.note(top, bottom) if bottom else words.NONE_YET,
        "trend": [round(it, 2) for it in trend],
        "trendLabels": [*map(rate.written, trend)],
    }
