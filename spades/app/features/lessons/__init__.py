"""The lessons. Their cards and lines are imported on demand, so that the first bid never waits on them."""

from typing import Annotated

from spades.app.features.lessons.names import LESSON_TITLES, QUICK_GAME, lesson_button
from spades.app.model.guide import Button
from spades.app.model.profile import Profile
from spades.app.play.commands import Outcome, command
from spades.app.play.starting import start_guided
from spades.app.play.state import State
from spades.app.text import home as words
from spades.app.views.topic import Topic
from spades.fields import one_of

_LESSONS_BEFORE_A_GAME = 3


@command("lesson")
def lesson(state: State, *, name: Annotated[str, one_of(LESSON_TITLES)]) -> Outcome[None]:
    from spades.app.features.lessons.course import LESSONS
    from spades.app.features.lessons.teacher import Teacher

    teacher = Teacher(name, LESSONS[name])
    return start_guided(state, teacher.start, teacher)


def lesson_topics(profile: Profile) -> list[Topic]:
    done = profile.progress.lessons
    return [
        {"title": title, "note": "", "done": name in done, "command": {"do": "lesson", "name": name}}
        for name, title in LESSON_TITLES.items()
    ]


def first_steps(profile: Profile) -> Button | None:
    """What home offers until a hand has been played."""
    if profile.ledger.entries or profile.totals.sets or profile.progress.won:
        return None
    names = [*LESSON_TITLES]
    done = max((n for n, it in enumerate(names, 1) if it in profile.progress.lessons), default=0)
    if done >= _LESSONS_BEFORE_A_GAME:
        return QUICK_GAME._replace(label=words.FIRST_GAME)
    return lesson_button(words.MORE_LESSONS if done else words.START_LESSONS, names[done])
