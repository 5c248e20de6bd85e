"""Where the page's commands come in, as JSON text, and Python's replies go back."""

import json
from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from spades.app.features import (
    daily,
    free_play,
    hints,
    ladder,
    lessons,
    moves,
    puzzles,
    review,
    score_sheet,
    settings,
    setup,
    sharing,
    statistics,
    tracker,
    transfer,
)
from spades.app.play.commands import COMMANDS, run
from spades.app.play.state import State
from spades.app.saves.storage import changes, open_storage
from spades.app.screens import learn, navigation
from spades.app.screens.home import HomeView, home_view
from spades.app.screens.table import SittingView, sitting_view
from spades.app.views.steps import Step
from spades.core.errors import SpadesError
from spades.fields import Json, compact_json, day, field, keyed, one_of, optional, or_else, text

# Importing a module registers its commands.
MODULES_WITH_COMMANDS = (
    *(daily, free_play, hints, ladder, lessons, moves, puzzles, review, score_sheet, settings, sharing),
    *(setup, statistics, tracker, transfer, learn, navigation),
)


class Reply(TypedDict):
    home: HomeView
    sitting: SittingView | None
    resumed: SittingView | None
    """What the next visit will open on, if that is a table and not `sitting`."""
    steps: Sequence[Step]
    store: Mapping[str, str | None]
    notices: Sequence[str]
    answer: NotRequired[object]
    """Of the type that the command's `Outcome` names."""
    error: NotRequired[str]


class Session:
    """One visit. Its state moves on only once a reply is whole, so a failed command can be sent again."""

    def __init__(self) -> None:
        self.state = State()

    def answer(self, request: Json) -> Reply:
        try:
            name = field(request, "do", one_of(("open", *COMMANDS)))
            state, reply = self._open(request) if name == "open" else self._run(name, request)
        except SpadesError as error:
            return {**_showing(self.state), "error": str(error)}
        # A trial shows what a command would bring, and changes nothing.
        self.state = self.state if request.get("trial") else state
        return reply

    def _open(self, request: Json) -> tuple[State, Reply]:
        profile, writes, notices = open_storage(field(request, "stored", keyed(text)))
        dated = State(profile).on(field(request, "today", optional(day))).profile
        state = State(dated, dated.resumed)
        return state, {**_showing(state), "store": writes | changes(profile, dated), "notices": notices}

    def _run(self, name: str, request: Json) -> tuple[State, Reply]:
        state = self.state.on(field(request, "today", optional(day)))._replace(
            entropy=field(request, "entropy", or_else(text, "")), seed=field(request, "seed", optional(text))
        )
        state, answer, steps = run(name, state, request)
        writes = changes(self.state.profile, state.profile)
        return state, {**_showing(state), "store": writes, "steps": steps, "answer": answer}


def _showing(state: State) -> Reply:
    profile, resumed = state.profile, state.profile.resumed
    return {
        "home": home_view(profile),
        "sitting": sitting_view(state.sitting, profile) if state.sitting else None,
        "resumed": sitting_view(resumed, profile) if resumed and resumed != state.sitting else None,
        "store": {},
        "steps": (),
        "notices": (),
    }


_session = Session()


def handle(request: str) -> str:
    return compact_json(_session.answer(json.loads(request)))
