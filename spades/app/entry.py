"""The one door between the page and Python. A command comes in as JSON text, and a reply goes back."""

import json
from datetime import date

from spades.app import daily, home, matches, play, review, sheets, stats, transfer
from spades.app.game import Game
from spades.app.home import home_view
from spades.app.lessons import lesson_for
from spades.app.play import allowed_actions, phase_of
from spades.app.profile import Profile
from spades.app.saves.storage import changes, load_profile
from spades.app.sheets import rules_view
from spades.app.state import Commands, State
from spades.app.summary import ending_view, summary_view
from spades.app.table import table_view, turn_view
from spades.core.errors import SpadesError
from spades.fields import Json, compact_json, day, field, keyed, one_of, optional, text

_FEATURES = (daily, home, matches, play, review, sheets, stats, transfer)
_COMMANDS: Commands = {name: run for feature in _FEATURES for name, run in feature.COMMANDS.items()}


class Session:
    def __init__(self) -> None:
        self.state = State()
        self._today: date | None = None

    def answer(self, request: Json) -> Json:
        try:
            self._today = field(request, "today", optional(day))
            name = field(request, "do", one_of(("open", *_COMMANDS)))
            return self._open(request) if name == "open" else self._run(name, request)
        except SpadesError as error:
            return self._reply(error=str(error))

    def _open(self, request: Json) -> Json:
        profile, writes, notices = load_profile(field(request, "stored", keyed(text)))
        self.state = State(profile, profile.match_of(profile.progress.last_played))
        return self._reply(store=writes, notices=notices)

    def _run(self, name: str, request: Json) -> Json:
        before = self.state.profile
        self.state, steps, answer = _COMMANDS[name](self.state, request)
        return self._reply(store=changes(before, self.state.profile), steps=steps, answer=answer)

    def _reply(self, **news: object) -> Json:
        profile, game = self.state.profile, self.state.game
        return {
            "home": home_view(profile, self._today),
            "game": game and game_view(game, profile),
            "store": {},
            "steps": (),
            "notices": (),
            **news,
        }


def game_view(game: Game, profile: Profile) -> Json:
    """The table at rest: waiting for the player's move, or showing a result."""
    hand, lesson = game.hand, lesson_for(game, profile.progress)
    return {
        "phase": phase_of(game),
        "table": table_view(game, profile),
        "turn": None if hand.over else turn_view(game.view),
        "lesson": lesson and lesson.line,
        "summary": summary_view(hand) | ending_view(game, profile) if hand.over else None,
        "may": allowed_actions(game, profile),
        "rules": rules_view(hand.rules, *game.styles),
    }


_session = Session()


def handle(request: str) -> str:
    return compact_json(_session.answer(json.loads(request)))


def first_home() -> Json:
    """What a first visit paints while Python loads. The build writes it into the page."""
    return home_view(Profile(), today=None)
