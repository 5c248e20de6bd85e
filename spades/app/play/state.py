"""What the app holds between two commands. It is immutable, so a refused command changes nothing."""

from datetime import date
from typing import NamedTuple

from spades.app.model.profile import Profile
from spades.app.model.sitting import DailyDeal, Saved, Sitting, WatchedHand
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand


class State(NamedTuple):
    profile: Profile = Profile()
    sitting: Sitting | None = None
    """The one on the table; None at home."""
    paused: Sitting | None = None
    """The one that a practice returns to."""
    watched: WatchedHand | None = None
    """A friend's hand, once its par is known."""
    replays: tuple[Hand, tuple[int, ...]] | None = None
    """A par being worked out: its hand, and the margins so far."""
    entropy: str = ""
    """Random text that the page sends with each command."""
    seed: str | None = None
    """From the page's address, for the next new match."""

    @property
    def on_table(self) -> Sitting:
        if self.sitting is None:
            raise IllegalMoveError("no match is on the table")
        return self.sitting

    def on(self, today: date | None) -> "State":
        if today is None or today == self.profile.today:
            return self
        sitting, paused = (
            it.on(today) if isinstance(it, DailyDeal) else it for it in (self.sitting, self.paused)
        )
        return self._replace(profile=self.profile.on(today), sitting=sitting, paused=paused)

    def playing(self, sitting: Sitting) -> "State":
        profile = self.profile.keeping(sitting) if isinstance(sitting, Saved) else self.profile
        return self._replace(profile=profile, sitting=sitting)

    def at_home(self) -> "State":
        return self._replace(sitting=None, paused=None)

    def with_profile(self, profile: Profile) -> "State":
        return self._replace(profile=profile)
