"""The one door between the page and Python. A command comes in as JSON text, and a reply goes back."""

import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, NotRequired, TypedDict

from spades.app import (
    daily,
    free_play,
    friend,
    home,
    learn,
    matches,
    play,
    recap,
    review,
    sheets,
    stats,
    transfer,
)
from spades.app.game_view import GameView, game_view
from spades.app.home import HomeView, home_view
from spades.app.profile import Profile
from spades.app.saves.storage import changes, load_profile
from spades.app.state import Commands, State
from spades.app.table import Step
from spades.core.errors import SpadesError
from spades.fields import Json, compact_json, day, field, keyed, one_of, optional, text

_FEATURES = (daily, free_play, friend, home, learn, matches, play, recap, review, sheets, stats, transfer)
_COMMANDS: Commands = {name: run for feature in _FEATURES for name, run in feature.COMMANDS.items()}


class Reply(TypedDict):
    home: HomeView
    game: GameView | None
    resumed: GameView | None
    """What the next visit will open on, if that is a table and not `game`."""
    steps: Sequence[Step]
    store: Mapping[str, str | None]
    notices: Sequence[str]
    answer: NotRequired[Any]
    """Each question has a shape of its own, named where it is asked."""
    error: NotRequired[str]


class Session:
    """One visit. Its state moves on only once a reply is whole, so a failed command can be sent again."""

    def __init__(self) -> None:
        self.state = State()
        self._today: date | None = None

    def answer(self, request: Json) -> Reply:
        try:
            self._today = field(request, "today", optional(day))
            name = field(request, "do", one_of(("open", *_COMMANDS)))
            state, reply = self._open(request) if name == "open" else self._run(name, request)
        except SpadesError as error:
            return {**self._showing(self.state), "error": str(error)}
        # A trial shows what a command would bring, and changes nothing.
        self.state = self.state if request.get("trial") else state
        return reply

    def _open(self, request: Json) -> tuple[State, Reply]:
        profile, writes, notices = load_profile(field(request, "stored", keyed(text)))
        dated = State(profile).on(self._today).profile
        state, writes = State(dated, dated.resumed), writes | changes(profile, dated)
        return state, {**self._showing(state), "store": writes, "notices": notices}

    def _run(self, name: str, request: Json) -> tuple[State, Reply]:
        state, steps, answer = _COMMANDS[name](self.state.on(self._today), request)
        writes = changes(self.state.profile, state.profile)
        return state, {**self._showing(state), "store": writes, "steps": steps, "answer": answer}

    def _showing(self, state: State) -> Reply:
        resumed = state.profile.resumed
        return {
            "home": home_view(state.profile, self._today),
            "game": game_view(state.game, state.profile, state.guide) if state.game else None,
            "resumed": game_view(resumed, state.profile) if resumed and resumed != state.game else None,
            "store": {},
            "steps": (),
            "notices": (),
        }


_session = Session()


def handle(request: str) -> str:
    return compact_json(_session.answer(json.loads(request)))


def first_home() -> HomeView:
    """What a first visit paints while Python loads. The build writes it into the page."""
    return home_view(Profile(), today=None)
