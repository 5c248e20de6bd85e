"""One visit: a command comes in, and back go the events, the view and the keys to store."""

from collections.abc import Callable
from datetime import date

from spades.app.commands import coaching, matches, play, reviews, sheets, transfer
from spades.app.fields import Json, day, field, keyed, one_of, optional, text
from spades.app.saves.storage import changes, load_profile
from spades.app.state import Outcome, State
from spades.app.views.home import home_view
from spades.app.views.screen import game_view
from spades.core.errors import SpadesError

_COMMANDS: dict[str, Callable[[State, Json], Outcome]] = {
    "start": matches.start,
    "free": matches.free,
    "daily": matches.daily,
    "next": matches.next_,
    "home": matches.home,
    "resign": matches.resign,
    "bid": play.bid,
    "play": play.play,
    "prepare": coaching.prepare,
    "hint": coaching.hint,
    "undo": coaching.undo,
    "finish": coaching.finish,
    "tracker": coaching.tracker,
    "review": reviews.review,
    "par": reviews.par,
    "practise": reviews.practise,
    "swap": reviews.swap,
    "link": reviews.link,
    "export": transfer.export,
    "import": transfer.import_,
    "stats": sheets.stats,
    "scores": sheets.scores,
    "set": sheets.set_,
}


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
