"""The Learn sheet."""

from typing import TypedDict

from spades.app.features.lessons import lesson_topics
from spades.app.features.puzzles import puzzle_topics
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.views.topic import Topic


class LearnSheet(TypedDict):
    lessons: list[Topic]
    puzzles: list[Topic]


@command("learn")
def learn(state: State) -> Outcome[LearnSheet]:
    return Outcome(state, {"lessons": lesson_topics(state.profile), "puzzles": puzzle_topics(state.profile)})
