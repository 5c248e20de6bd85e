"""Everything that is kept between visits. Each part is stored under a key of its own."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from spades.app.game import SAVED_KINDS, Game
from spades.app.progress import Progress
from spades.app.settings import Settings
from spades.app.stats import Stats

Days: TypeAlias = Mapping[date, tuple[int, ...]]
"""For each daily deal finished, the first try's gap to par, hand by hand."""


class Profile(NamedTuple):
    progress: Progress = Progress()
    settings: Settings = Settings()
    stats: Stats = Stats()
    days: Days = MappingProxyType({})
    # The matches under way:
    ladder: Game | None = None
    free: Game | None = None
    daily: Game | None = None

    def match_of(self, kind: str | None) -> Game | None:
        return getattr(self, kind) if kind in SAVED_KINDS else None

    def counts(self, game: Game) -> bool:
        """Whether `game` goes on the record. Practice never does, nor a second try at a daily deal."""
        return game.kind != "practice" and game.day not in self.days

    def may_help(self, game: Game) -> bool:
        return game.kind != "daily" or not self.counts(game)

    def with_part(self, name: str, value: object) -> "Profile":
        part: dict[str, Any] = {name: value}
        return self._replace(**part)

    def keeping(self, game: Game) -> "Profile":
        """With `game` saved as the match last played, unless it is practice or over."""
        if game.kind not in SAVED_KINDS:
            return self
        progress = self.progress._replace(last_played=game.kind)
        return self._replace(progress=progress).with_part(game.kind, None if game.over else game)
