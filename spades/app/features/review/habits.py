"""A habit is a kind of mistake. This finds the player's own examples of one, and a way to practise it."""

from collections.abc import Iterator
from itertools import islice
from typing import TypedDict

from spades.app.features.review.decisions import ReviewedMove, fault_view
from spades.app.model.profile import Profile
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.saves.past import sound_match
from spades.app.text import habits as words
from spades.app.text.names import full_title
from spades.app.views.turn import Key, key_for
from spades.fields import one_of

_MOST_EXAMPLES = 5


class HabitExample(TypedDict):
    match: str
    move: ReviewedMove


class HabitSheet(TypedDict):
    title: str
    examples: list[HabitExample]
    """From the matches that are kept, the latest first."""
    practice: Key


@command("habit")
def habit(state: State, *, kind: str) -> Outcome[HabitSheet]:
    from spades.coach.kinds import LABELS

    title, examples = LABELS[one_of(LABELS)(kind)], [*islice(_examples(state.profile, kind), _MOST_EXAMPLES)]
    return Outcome(
        state, {"title": title, "examples": examples, "practice": key_for(*words.practice_for(kind))}
    )


def _examples(profile: Profile, kind: str) -> Iterator[HabitExample]:
    """The statistics say which hands hold such a mistake, so only those are reviewed."""
    from spades.coach.review import review

    for name, entry in reversed([*profile.ledger.entries.items()]):
        numbers = {it.number for it in entry.hands if f"times:{kind}" in it.counts}
        if not numbers or not (match := sound_match(profile, name)):
            continue
        for number in sorted(numbers & {*range(match.hands_over)}, reverse=True):
            for fault in review(match.match.hands[number], match.care_in(number)):
                if fault.kind == kind and fault.cost:
                    move = fault_view(match, number, fault)
                    yield {"match": name, "move": {**move, "effect": words.where(full_title(match), number)}}
