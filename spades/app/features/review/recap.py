"""The recap of a match: the chance of winning, what moved it most, and where the margin came from."""

from typing import TYPE_CHECKING, TypedDict

from spades.app.features.review.decisions import ReviewedMove, fault_view
from spades.app.features.review.subject import sitting_named
from spades.app.model.sitting import DailyDeal, Sitting
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.text import margin as margin_words
from spades.app.text import review as words
from spades.app.text.headlines import hand_headline, match_headline, why_it_ended
from spades.app.text.names import title
from spades.core.hand import Hand

if TYPE_CHECKING:
    from spades.coach.recap import Split


class RecapHand(TypedDict):
    headline: str
    score: str


class MarginTerm(TypedDict):
    label: str
    note: str
    points: int


class Judged(TypedDict):
    turns: list[ReviewedMove]
    margin: list[MarginTerm]
    """The last is the sum of the others. Empty under rules for which the coach quotes no cost."""


class Recap(TypedDict):
    title: str
    outcome: str
    cause: str
    chances: list[int]
    """In percent: before the first hand, and after each."""
    hands: list[RecapHand]
    judged: Judged | None


@command("recap")
def recap(state: State, *, match: str | None = None, judged: int = 0) -> Outcome[Recap]:
    """The page asks again for each hand to be `judged`, so that a tap never waits behind a whole match."""
    from spades.coach.recap import chances, split_margin

    sitting = sitting_named(state, match)
    hands = sitting.finished_hands
    splits = [split_margin(hand, sitting.care_in(number)) for number, hand in enumerate(hands[:judged])]
    last, ending = hands[-1], hands[-1].ending
    cause = why_it_ended(last, ending) if ending else ""
    if ending and isinstance(sitting, DailyDeal):
        cause += f" {words.daily_gap(sum(sitting.gaps))}"
    view: Recap = {
        "title": title(sitting),
        "outcome": match_headline(last.rules, ending.winner)
        if ending
        else words.RESIGNED
        if match
        else words.SO_FAR,
        "cause": cause,
        "chances": [_percent(chance) for chance in chances(hands)],
        "hands": [{"headline": hand_headline(hand), "score": words.scores_after(hand)} for hand in hands],
        "judged": {"turns": _turns(sitting), "margin": _margin(hands, splits)}
        if len(splits) == len(hands)
        else None,
    }
    return Outcome(state, view)


def _turns(sitting: Sitting) -> list[ReviewedMove]:
    from spades.coach.recap import turning_points

    turns: list[ReviewedMove] = []
    cares = [sitting.care_in(number) for number in range(sitting.hands_over)]
    for number, fault, swing in turning_points(sitting.finished_hands, cares):
        move = fault_view(sitting, number, fault)
        turns.append(
            {**move, "when": words.moment_in_match(number, move["when"]), "effect": words.swing(swing)}
        )
    return turns


def _margin(hands: tuple[Hand, ...], splits: list["Split | None"]) -> list[MarginTerm]:
    known = [it for it in splits if it]
    if len(known) < len(splits):
        return []
    yours, partners, rivals = (round(sum(each)) for each in zip(*known, strict=True))
    margin, rules = sum(map(Hand.margin, hands)), hands[0].rules
    terms = [
        (margin_words.CARDS, margin - yours - partners - rivals),
        (margin_words.YOURS, yours),
        *([] if rules.solo else [(margin_words.ACES, partners)]),
        (margin_words.rivals(rules), rivals),
        (margin_words.in_all(rules), margin),
    ]
    return [{"label": label, "note": note, "points": points} for (label, note), points in terms]


def _percent(chance: float) -> int:
    """Only a match that is over is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
