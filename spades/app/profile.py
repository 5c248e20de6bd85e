"""Everything that is kept between visits."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from itertools import product
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from spades.app.game import EXPERT_LEVEL, FIRST_SKILL, SAVED_KINDS, Game, daily_seed
from spades.app.ledger import Ledger, added
from spades.app.old_stats import OldStats, total_of
from spades.app.settings import FreeTable, Settings
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.fields import Json

DAILY_HANDS = 4

Rung: TypeAlias = tuple[str, int]
"""A named game, and a level of its ladder."""


class Ladder(NamedTuple):
    won: frozenset[int]
    stars: frozenset[int]


class Progress(NamedTuple):
    won: frozenset[Rung] = frozenset()
    stars: frozenset[Rung] = frozenset()
    """Won with neither hints nor undo."""
    taught: frozenset[str] = frozenset()
    """The prompts and one-time offers that have been seen, and the lessons done."""
    last_played: str | None = None
    """The kind of match that opening the page returns to."""

    @property
    def highest_open(self) -> int:
        """On every ladder."""
        return min(max((level for _, level in self.won), default=0) + 1, EXPERT_LEVEL)

    def ladder(self, name: str) -> Ladder:
        return Ladder(*(frozenset(level for game, level in it if game == name) for it in self[:2]))

    def after_win(self, name: str, level: int, helped: bool) -> "Progress":
        """A locked level is won only without help."""
        if helped and level > self.highest_open:
            return self
        rung = {(name, level)}
        return self._replace(won=self.won | rung, stars=self.stars if helped else self.stars | rung)

    def seeing(self, name: str) -> "Progress":
        return self._replace(taught=self.taught | {name})


class Day(NamedTuple):
    """The first try at a daily deal, hand by hand."""

    gaps: tuple[int, ...]
    """The player's margin less the Expert's."""
    costs: tuple[int, ...] = ()
    """Of the player's decisions. Empty if they were not priced."""

    def better(self, other: "Day") -> "Day":
        """Of two first tries, which two devices can each make."""
        return max(self, other, key=lambda it: (bool(it.costs), -sum(it.costs), sum(it.gaps), it))


Days: TypeAlias = Mapping[date, Day]


class PastMatch(NamedTuple):
    id: str
    title: str
    day: date
    scores: tuple[int, ...]
    record: Json
    """As stored. Replaying twenty matches would slow the start, so each is read when it is opened."""


class Profile(NamedTuple):
    progress: Progress = Progress()
    settings: Settings = Settings()
    tables: Mapping[str, FreeTable] = MappingProxyType({})
    """Saved for free play, by the player's name for each."""
    ledger: Ledger = Ledger()
    old_stats: tuple[OldStats, ...] = ()
    days: Days = MappingProxyType({})
    matches: tuple[Game, ...] = ()
    """Those under way and those whose result has not been dismissed, the last played first."""
    past: tuple[PastMatch, ...] = ()
    """The latest first."""
    today: date = date.min
    """On the player's device. It is not stored: the session sets it before each command."""

    @property
    def resumed(self) -> Game | None:
        """What opening the page returns to."""
        return next((game for game in self.matches if game.kind == self.progress.last_played), None)

    @property
    def result(self) -> Game | None:
        """A match that is over, but has not been dismissed."""
        return next((game for game in self.matches if game.over), None)

    @property
    def under_way(self) -> list[Game]:
        return [game for game in self.matches if not game.over]

    @property
    def total(self) -> Counter[str]:
        """Every count in the statistics."""
        entries = self.ledger.entries.values()
        endings = (
            {f"played:{it.table}": 1, f"won:{it.table}": it.result == "won"} for it in entries if it.result
        )
        return added([total_of(self.old_stats), *endings, *(tally for it in entries for tally in it.tallies)])

    @property
    def skill(self) -> float:
        """The player's care, as the coach put it after their latest hand."""
        estimates = (tally["skill"] for tally in reversed(self.ledger.recent) if "skill" in tally)
        return min(max(next(estimates, FIRST_SKILL * 100) / 100, 0), 1)

    @property
    def showings(self) -> list[tuple[int, int]]:
        """The latest hands that the coach judged, as its rating reads them."""
        return [
            (it.get("card_cost", 0), it["stakes"]) for it in self.ledger.recent if it.get("stakes", 0) > 0
        ]

    def match_of(self, kind: str | None, ladder: str | None = None, level: int | None = None) -> Game | None:
        """The match of this kind under way. Should an import have brought a second, the last played."""
        games = (game for game in self.under_way if game.kind == kind)
        return next((it for it in games if ladder in (None, it.ladder) and level in (None, it.level)), None)

    def in_place_of(self, game: Game) -> Game | None:
        """The match under way whose place `game` would take."""
        return next((other for other in self.under_way if other.place == game.place), None)

    def counts(self, game: Game) -> bool:
        """Whether `game` goes on the record. Practice never does, nor a second try at a daily deal."""
        return game.kind in SAVED_KINDS and game.counted

    def may_help(self, game: Game) -> bool:
        return game.kind != "daily" or not self.counts(game)

    def gives_away(self, hand: Hand) -> date | None:
        """The day, if these are the cards of a daily deal whose counted try is still to come or to end."""
        # A friend further east is already in tomorrow.
        days = {self.today, self.today + timedelta(1)} - self.days.keys()
        days |= {game.day for game in self.under_way if game.day and game.counted}
        for day, number in product(days, range(1, DAILY_HANDS + 1)):
            if hand.deal[0] in deal_from(daily_seed(day), number):
                return day
        return None

    def with_day(self, day: date, result: Day) -> "Profile":
        return self._replace(days={**self.days, day: result.better(self.days.get(day, result))})

    def keeping(self, game: Game) -> "Profile":
        """With `game` saved as the match last played. That dismisses any other result of its kind."""
        if game.kind not in SAVED_KINDS:
            return self
        others = (it for it in self.matches if it.id != game.id and not (it.kind == game.kind and it.over))
        return self._replace(progress=self.progress._replace(last_played=game.kind), matches=(game, *others))

    def without(self, game: Game) -> "Profile":
        resumed = self.resumed
        profile = self.at_home() if resumed and resumed.id == game.id else self
        return profile._replace(matches=tuple(other for other in self.matches if other.id != game.id))

    def at_home(self) -> "Profile":
        """So that the page opens at home."""
        return self._replace(progress=self.progress._replace(last_played=None))

    def on(self, today: date) -> "Profile":
        """With any daily deal that is too old to count turned into practice, and no longer reopened."""
        aged = self._replace(today=today, matches=tuple(game.on(today) for game in self.matches))
        return aged if aged.resumed == self.resumed else aged.at_home()
