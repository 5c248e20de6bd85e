"""What the app holds between two commands. It is immutable, so a refused command changes nothing."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple, TypeAlias

from spades.app.game import Game
from spades.app.guide import UNGUIDED, Guide
from spades.app.profile import Profile
from spades.app.table import Step
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.fields import Json


class State(NamedTuple):
    profile: Profile = Profile()
    game: Game | None = None
    """The game on the table; None at home."""
    paused: Game | None = None
    """The game that a practice returns to."""
    shared: Game | None = None
    """The hand from a friend's link."""
    replays: tuple[Hand, tuple[int, ...]] | None = None
    """A par being worked out: its hand, and the margins so far."""
    practice_guide: Guide = UNGUIDED
    """Of the practice last dealt."""

    @property
    def guide(self) -> Guide:
        return self.practice_guide if self.game and self.game.kind == "practice" else UNGUIDED

    def on(self, today: date | None) -> "State":
        if today is None or today == self.profile.today:
            return self
        game, paused = (it and it.on(today) for it in (self.game, self.paused))
        return self._replace(profile=self.profile.on(today), game=game, paused=paused)

    def playing(self, game: Game) -> "State":
        return self._replace(profile=self.profile.keeping(game), game=game)


class Outcome(NamedTuple):
    state: State
    steps: tuple[Step, ...] = ()
    """The events to animate on the way to the new state."""
    answer: Mapping[str, object] | None = None
    """What a question asked for."""


Commands: TypeAlias = dict[str, Callable[[State, Json], Outcome]]
"""A feature's commands, by the name that the page sends."""


def game_on_table(state: State) -> Game:
    if state.game is None:
        raise IllegalMoveError("no match is on the table")
    return state.game
