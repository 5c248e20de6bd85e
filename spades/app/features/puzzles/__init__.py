"""Puzzles: one card to find. The stock and the coach are imported on demand, after the first bid."""

from dataclasses import replace
from typing import Annotated

from spades.app.model.profile import Profile
from spades.app.model.sitting import Practice
from spades.app.play.commands import Outcome, command
from spades.app.play.starting import start_guided
from spades.app.play.state import State
from spades.app.text import puzzles as words
from spades.app.views.topic import Topic
from spades.core.errors import IllegalMoveError
from spades.fields import one_of

Theme = Annotated[str, one_of((words.OWN, *words.THEMES))]


@command("puzzle")
def puzzle(state: State, *, theme: Theme, after: str | None = None) -> Outcome[None]:
    """The next of a theme that is not solved, easiest first. `after` skips past one."""
    from spades.app.features.puzzles.own import next_own_puzzle
    from spades.app.features.puzzles.setter import Setter
    from spades.app.features.puzzles.stock import next_in_stock

    if theme == words.OWN:
        profile, chosen = next_own_puzzle(state.profile, after)
        state = state.with_profile(profile)
    else:
        chosen = next_in_stock(state.profile.progress, theme, after)
    if not chosen:
        return Outcome(state.at_home(), None)
    setter = Setter(chosen)
    return start_guided(state, setter.start, setter)


@command("show-answer")
def show_answer(state: State) -> Outcome[None]:
    """The puzzle is then no longer one that the player can solve this time round."""
    from spades.app.features.puzzles.setter import Setter

    sitting = state.on_table
    if not isinstance(sitting, Practice) or not isinstance(sitting.guide, Setter):
        raise IllegalMoveError("no puzzle is on the table")
    return Outcome(state.playing(replace(sitting, guided_by=sitting.guide.showing_the_answer())), None)


def puzzle_topics(profile: Profile) -> list[Topic]:
    from spades.app.features.puzzles.own import blunders_due
    from spades.app.features.puzzles.stock import stock

    def topic(theme: str, title: str, note: str, done: bool) -> Topic:
        return {"title": title, "note": note, "done": done, "command": {"do": "puzzle", "theme": theme}}

    due = len(blunders_due(profile))
    topics = [topic(words.OWN, words.OWN_TITLE, words.due(due), False)] if due else []
    for theme, title in words.THEMES.items():
        marks = [it.id in profile.progress.puzzles for it in stock() if it.theme == theme]
        topics.append(topic(theme, title, words.solved(sum(marks), len(marks)), all(marks)))
    return topics
