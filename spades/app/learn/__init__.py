"""Lessons and puzzles. Their data is imported on demand, so that the first bid never waits on it."""

from typing import TypedDict

from spades.app.flow import dealt
from spades.app.game import Game, computers_at
from spades.app.guide import Button, Guide
from spades.app.learn.names import LESSON_TITLES, QUICK_GAME, lesson_button, lesson_mark
from spades.app.profile import Profile
from spades.app.state import Commands, Outcome, State
from spades.core.hand import Hand
from spades.core.match import Match
from spades.fields import Json, field, one_of, optional, text
from spades.players.ladder import LEVELS

_LESSONS_BEFORE_A_GAME = 3


class Topic(TypedDict):
    title: str
    note: str
    done: bool
    command: Json


class LearnSheet(TypedDict):
    lessons: list[Topic]
    puzzles: list[Topic]


def first_steps(profile: Profile) -> Button | None:
    """What home offers until a hand has been played."""
    if profile.ledger.entries or profile.old_stats or profile.progress.won:
        return None
    names = [*LESSON_TITLES]
    done = max((n for n, it in enumerate(names, 1) if lesson_mark(it) in profile.progress.taught), default=0)
    if done >= _LESSONS_BEFORE_A_GAME:
        return QUICK_GAME._replace(label="Ready? Play a Quick game")
    return lesson_button("Go on with the lessons" if done else "New to Spades? Start here", names[done])


def learn(state: State, _: Json) -> Outcome:
    from spades.app.learn.puzzles import THEMES, own_puzzles, solved, stock

    profile, taught = state.profile, state.profile.progress.taught
    puzzles: list[Topic] = []
    if due := len(own_puzzles(profile)):
        own = {"do": "puzzle", "theme": "own"}
        puzzles.append(
            {"title": "Your own blunders", "note": f"{due} to try again", "done": False, "command": own}
        )
    for theme, title in THEMES.items():
        marks = [solved(profile, it.id) for it in stock() if it.theme == theme]
        note, command = f"{sum(marks)} of {len(marks)} solved", {"do": "puzzle", "theme": theme}
        puzzles.append({"title": title, "note": note, "done": all(marks), "command": command})
    lessons: list[Topic] = [
        {
            "title": title,
            "note": "",
            "done": lesson_mark(name) in taught,
            "command": {"do": "lesson", "name": name},
        }
        for name, title in LESSON_TITLES.items()
    ]
    return Outcome(state, answer=LearnSheet(lessons=lessons, puzzles=puzzles))


def lesson(state: State, request: Json) -> Outcome:
    from spades.app.learn.course import LESSONS
    from spades.app.learn.teacher import Teacher

    name = field(request, "name", one_of(LESSON_TITLES))
    teacher = Teacher(name, LESSONS[name])
    return _guided(state, teacher.start, teacher)


def puzzle(state: State, request: Json) -> Outcome:
    """The next of a theme that is not solved, easiest first. `after` skips past one."""
    from spades.app.learn.puzzles import THEMES, Setter, next_puzzle

    theme = field(request, "theme", one_of(("own", *THEMES)))
    chosen = next_puzzle(state.profile, theme, field(request, "after", optional(text)))
    if not chosen:
        return Outcome(State(state.profile))
    setter = Setter(chosen)
    return _guided(state, setter.start, setter)


def _guided(state: State, start: Hand, guide: Guide) -> Outcome:
    game = Game("practice", Match("guided", (start,)), computers_at(LEVELS[-1], LEVELS[-1], "bold"))
    return dealt(State(state.profile), game, guide)


COMMANDS: Commands = {"learn": learn, "lesson": lesson, "puzzle": puzzle}
