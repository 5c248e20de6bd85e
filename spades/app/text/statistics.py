"""The labels and notes of the statistics."""

from collections.abc import Callable
from typing import NamedTuple

from spades.app.model.ledger import Entry
from spades.app.model.levels import EXPERT_LEVEL
from spades.app.model.past import PastMatch
from spades.app.model.totals import Doubt
from spades.app.text.english import against_the_expert, count, mid_sentence
from spades.app.text.names import level_name, scores_in_words

RATING, RATING_TO_COME = "You play like", "Your rating"
WHAT_A_RATING_IS = "Then the coach can tell, from the cards you choose, which level you play like."
SPADES, ACES = "Spades", "Aces"
NO_FIGURE, NONE_YET = "–", "none yet"


class Rate(NamedTuple):
    """One count divided by another."""

    label: str
    part: str
    whole: str
    figure: str
    note: Callable[[int, int], str]

    def written(self, value: float) -> str:
        return self.figure.format(value).replace("-", "−")


def _beside_the_expert(points: int, hands: int) -> str:
    gap = round(points / hands)
    did = (
        f"{'worse' if gap > 0 else 'better'} by {count(abs(gap), 'point')} a hand" if gap else "just as well"
    )
    return f"With your cards it did {did}, over {count(hands, 'hand')}"


RATES = (
    Rate("Bids made", "bids_made", "bids", "{:.0%}", "{} of {}".format),
    Rate("Bags a hand", "bags", "hands", "{:.1f}", lambda _, n: f"over {count(n, 'hand')}"),
    Rate("Nils made", "nils_made", "nils", "{:.0%}", "{} of {} tried".format),
    Rate("Against the Expert", "over_par", "par_hands", "{:+z.0f}", _beside_the_expert),
)


def rated_level(level: int) -> str:
    return "The Expert" if level == EXPERT_LEVEL else level_name(level)


def rated_from(hands: int) -> str:
    return f"From the cards you chose in {count(hands, 'hand')}"


def not_rated_for(hands: int) -> str:
    return f"{count(hands, 'hand')} to go"


def habit(label: str, times: int, cost: int) -> str:
    return f"Your costliest habit is {mid_sentence(label)}: {cost} points, from {count(times, 'move')}."


def span(low: int, high: int) -> str:
    return f"{low} to {high}"


def deals_note(deals: int, usual: bool) -> str:
    verdict = "Yours are within it." if usual else "One count in twenty falls outside it, as yours has."
    return f"From {count(deals, 'deal')}. A fair shuffle stays in the normal range 19 times in 20. {verdict}"


def past_note(past: PastMatch, entry: Entry | None) -> str:
    result: str | None = entry.result if entry else None
    if entry and entry.category == "daily" and result != "resigned":
        result = against_the_expert(entry.total.get("over_par", 0))
    return " · ".join(filter(None, (f"{past.day.day} {past.day:%b}", result, scores_in_words(past.scores))))


def common_hands_question(doubt: Doubt) -> str:
    larger, smaller = (count(it, "hand") for it in doubt.hands)
    return (
        f"Two early records, of {larger} and of {smaller}, hold only totals. "
        "If one began as a copy of the other, how many hands had you played when you copied it?"
    )


def common_hands_answer(doubt: Doubt, shared: int) -> str:
    return f"{shared or 'Not a copy'}: {count(sum(doubt.hands) - shared, 'hand')} in all"
