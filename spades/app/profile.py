"""Everything that is kept between visits. Each part is stored under a key of its own."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from spades.app.game import EXPERT_LEVEL, SAVED_KINDS, Game
from spades.app.settings import Settings
from spades.core.hand import Hand
from spades.core.moves import NIL
from spades.core.seats import SOUTH, US

HANDS_A_BLOCK = 10

BLOCKS_KEPT = 30


class Progress(NamedTuple):
    won: frozenset[int] = frozenset()
    stars: frozenset[int] = frozenset()
    """Levels won with neither hints nor undo."""
    taught: frozenset[str] = frozenset()
    """The first match's prompts that have been seen."""
    last_played: str | None = None
    """The kind of match that opening the page returns to."""

    @property
    def highest_open(self) -> int:
        return min(max(self.won, default=0) + 1, EXPERT_LEVEL)

    def after_win(self, level: int, helped: bool) -> "Progress":
        return self._replace(won=self.won | {level}, stars=self.stars if helped else self.stars | {level})


class Tally(NamedTuple):
    hands: int = 0
    bids: int = 0
    """Hands in which the team had a target."""
    bids_made: int = 0
    bags: int = 0
    nils: int = 0
    nils_made: int = 0
    par_hands: int = 0
    over_par: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(sum, zip(self, other, strict=True)))


Pairs = Mapping[str, tuple[int, ...]]


class Stats(NamedTuple):
    total: Tally = Tally()
    trend: tuple[Tally, ...] = ()
    """The latest hands in blocks, oldest first."""
    matches: Pairs = MappingProxyType({})
    """Played and won, by level or kind of match."""
    mistakes: Pairs = MappingProxyType({})
    """How many and their cost, by kind."""

    def after_hand(self, hand: Hand) -> "Stats":
        score, nil = hand.scores()[US], hand.bids[SOUTH] == NIL
        tally = Tally(
            hands=1,
            bids=int(score.target > 0),
            bids_made=int(score.target > 0 and score.made),
            bags=score.new_bags,
            nils=int(nil),
            nils_made=int(nil and not hand.table.won[SOUTH]),
        )
        return self._adding(tally)

    def after_par(self, gap: int) -> "Stats":
        return self._adding(Tally(par_hands=1, over_par=gap))

    def after_match(self, table: str, won: bool) -> "Stats":
        return self._replace(matches=_counted(self.matches, table, won))

    def after_mistake(self, kind: str, cost: int) -> "Stats":
        return self._replace(mistakes=_counted(self.mistakes, kind, cost))

    def _adding(self, tally: Tally) -> "Stats":
        trend = self.trend
        if not trend or trend[-1].hands + tally.hands > HANDS_A_BLOCK:
            trend = (*trend[1 - BLOCKS_KEPT :], Tally())
        return self._replace(total=self.total.plus(tally), trend=(*trend[:-1], trend[-1].plus(tally)))


def _counted(pairs: Pairs, name: str, amount: int) -> Pairs:
    count, total = pairs.get(name, (0, 0))
    return {**pairs, name: (count + 1, total + amount)}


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
