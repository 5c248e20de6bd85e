"""What the app holds between two commands. It is immutable, so a refused command changes nothing."""

from typing import NamedTuple

from spades.app.fields import Json
from spades.app.game import Game
from spades.app.profile import Profile
from spades.core.hand import Hand


class State(NamedTuple):
    profile: Profile = Profile()
    game: Game | None = None
    """The game on the table; None at home."""
    paused: Game | None = None
    """The game that a practice returns to."""
    shared: Game | None = None
    """The hand from a friend's link."""
    replays: tuple[Hand, tuple[int, ...]] | None = None
    """A par being worked out: its hand, and the leads so far."""

    def playing(self, game: Game) -> "State":
        return self._replace(profile=self.profile.keeping(game), game=game)


class Outcome(NamedTuple):
    state: State
    steps: tuple[Json, ...] = ()
    """The events to animate on the way to the new state."""
    answer: Json | None = None
    """What a question asked for."""
