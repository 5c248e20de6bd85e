"""Everything that is kept between visits."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from spades.app.model.days import Day, Days
from spades.app.model.ledger import Ledger, added
from spades.app.model.past import PastMatch
from spades.app.model.preset import Draft, Preset
from spades.app.model.progress import Progress
from spades.app.model.settings import Settings
from spades.app.model.setup import Setup
from spades.app.model.sitting import FIRST_SKILL, Contest, DailyDeal, Saved
from spades.app.model.totals import AllTotals

_Kind = TypeVar("_Kind", bound=Saved)


class Profile(NamedTuple):
    progress: Progress = Progress()
    settings: Settings = Settings()
    presets: Mapping[str, Preset] = MappingProxyType({})
    """Saved for free play, by the player's name for each."""
    draft: Draft = Draft()
    setup: Setup = Setup()
    ledger: Ledger = Ledger()
    totals: AllTotals = AllTotals()
    days: Days = MappingProxyType({})
    sittings: tuple[Saved, ...] = ()
    """Those under way and those whose result has not been dismissed, the last played first."""
    reopens: str | None = None
    """The id of the sitting that opening the page returns to."""
    past: tuple[PastMatch, ...] = ()
    """The latest first."""
    unopened: Mapping[str, str] = MappingProxyType({})
    """Saves that this release can't read, exactly as they were found, by the key that each lies under."""
    today: date = date.min
    """On the player's device. It is not stored: the session sets it before each command."""

    @property
    def resumed(self) -> Saved | None:
        return next((it for it in self.sittings if it.id == self.reopens), None)

    @property
    def result(self) -> Contest | None:
        """A match that is over, but has not been dismissed."""
        return next((it for it in self.sittings if isinstance(it, Contest) and it.over), None)

    def under_way(self, kind: type[_Kind]) -> list[_Kind]:
        """The last played first. An import can bring a second to the same place, which then waits."""
        return [it for it in self.sittings if isinstance(it, kind) and not it.over]

    def in_place_of(self, sitting: Saved) -> Saved | None:
        """The sitting under way whose place a new one would take."""
        return next((other for other in self.under_way(Saved) if other.place == sitting.place), None)

    @property
    def total(self) -> Counter[str]:
        """Every count in the statistics."""
        entries = self.ledger.entries.values()
        endings = (
            {f"played:{it.category}": 1, f"won:{it.category}": int(it.result == "won")}
            for it in entries
            if it.ended
        )
        return added([self.totals.counts, *endings, *(it.total for it in entries)])

    @property
    def skill(self) -> float:
        """The player's care, as the coach put it after their latest hand."""
        estimates = (counts["skill"] for counts in reversed(self.ledger.recent) if "skill" in counts)
        return min(max(next(estimates, FIRST_SKILL * 100) / 100, 0), 1)

    @property
    def rating(self) -> int | None:
        """The level that the player's latest hands put them at, once that is settled."""
        return next(
            (counts.get("rating") for counts in reversed(self.ledger.recent) if "skill" in counts), None
        )

    @property
    def card_losses(self) -> list[tuple[int, int]]:
        """The latest hands that the coach judged: what the cards chosen cost, and what random ones would."""
        return [
            (it.get("card_cost", 0), it["stakes"]) for it in self.ledger.recent if it.get("stakes", 0) > 0
        ]

    def choosing(self, setting: str, value: object) -> "Profile":
        return self._replace(settings=self.settings.choosing(setting, value))

    def with_tip_seen(self, tip: str) -> "Profile":
        return self._replace(progress=self.progress._replace(tips=self.progress.tips | {tip}))

    def with_day(self, day: date, result: Day) -> "Profile":
        return self._replace(days={**self.days, day: result.better(self.days.get(day, result))})

    def keeping(self, sitting: Saved) -> "Profile":
        """With `sitting` saved as the last played. That dismisses any other result of its kind."""
        others = (
            it for it in self.sittings if it.id != sitting.id and not (it.over and type(it) is type(sitting))
        )
        return self._replace(sittings=(sitting, *others), reopens=sitting.id)

    def without(self, sitting: Saved) -> "Profile":
        others = tuple(it for it in self.sittings if it.id != sitting.id)
        return self._replace(sittings=others, reopens=None if self.reopens == sitting.id else self.reopens)

    def on(self, today: date) -> "Profile":
        """With any daily deal that is too old to count turned into practice, and no longer reopened."""
        sittings = tuple(it.on(today) if isinstance(it, DailyDeal) else it for it in self.sittings)
        aged = self._replace(today=today, sittings=sittings)
        return aged if aged.resumed is self.resumed else aged._replace(reopens=None)
