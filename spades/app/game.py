"""A match together with who plays it and what it is played for."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from spades.core.hand import Hand
from spades.core.house import game_of
from spades.core.match import Match
from spades.core.player import Player
from spades.core.seats import SEAT_NAMES, SOUTH, US, with_seat
from spades.core.turns import care_of
from spades.core.view import View
from spades.players.ladder import LEVELS, care_at
from spades.players.roster import player_named

EXPERT_LEVEL = LEVELS[-1] + 1

RUNGS = (*LEVELS, EXPERT_LEVEL)
FIRST_LADDER = "secret"
FIRST_SKILL = care_at(LEVELS[0])

Kind: TypeAlias = Literal["ladder", "free", "daily", "practice"]

SAVED_KINDS: tuple[Kind, ...] = ("ladder", "free", "daily")


class Par(NamedTuple):
    """The Expert's margin over the rivals with the player's cards, and how much luck moves it."""

    margin: int
    spread: int


class Game(NamedTuple):
    kind: Kind
    match: Match
    computers: tuple[str, ...]
    """The players' names for West, North and East."""
    level: int | None = None
    """On the ladder."""
    day: date | None = None
    """Of a daily deal."""
    helped: bool = False
    pars: Mapping[int, Par] = MappingProxyType({})
    """By hand, counted from 0, as far as they have been worked out."""
    original: Hand | None = None
    """The hand that a practice plays again."""
    from_friend: bool = False
    id: str = ""
    """Of a saved match: the same on every device that it travels to."""
    counted: bool = True
    """False for a daily deal that is no first try on its own day."""
    skills: tuple[float, ...] = ()
    """By hand, the player's care as the coach put it at the deal, so that a review agrees with the hints."""

    @property
    def ladder(self) -> str | None:
        """The named game whose ladder this match is on."""
        return game_of(self.match.rules) if self.kind == "ladder" else None

    @property
    def place(self) -> tuple[object, ...]:
        """A new match ends the one under way in the same place."""
        return self.kind, self.ladder, self.counted

    @property
    def table(self) -> str:
        """Its row in the statistics."""
        return rung_name(self.ladder, self.level) if self.ladder and self.level else self.kind

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def players(self) -> tuple[Player | None, ...]:
        return (None, *map(player_named, self.computers))

    @property
    def view(self) -> View:
        """What the person knows."""
        return self.hand.view(SOUTH, care_of(self.players))

    @property
    def coached(self) -> View:
        """The same, with the person's own skill, for the coach."""
        return self.hand.view(SOUTH, self.care_in(len(self.match.hands) - 1))

    def care_in(self, number: int) -> tuple[float, ...]:
        """By seat, as the coach takes it in the hand of this index. A daily deal is priced alike for all."""
        care = care_of(self.players)
        return care if self.day else with_seat(care, SOUTH, (FIRST_SKILL, *self.skills[: number + 1])[-1])

    @property
    def over(self) -> bool:
        return self.hand.over if self.kind == "practice" else self.match.winner is not None

    @property
    def hands_over(self) -> int:
        return len(self.match.hands) - (not self.hand.over)

    @property
    def gaps(self) -> tuple[int, ...]:
        """The player's margin less par, for each hand that has one."""
        return tuple(
            self.match.hands[number].margin() - par.margin for number, par in sorted(self.pars.items())
        )

    @property
    def won(self) -> bool:
        """A daily deal is played against the Expert's result, and not against Duke and Vex."""
        return self.over and (sum(self.gaps) >= 0 if self.day else self.match.winner == US)

    @property
    def begun(self) -> bool:
        """Whether the person has made a move, and so has something to lose."""
        hand = self.hand
        if len(self.match.hands) > 1 or hand.bids[SOUTH] is not None:
            return True
        # A hand that bids itself begins with a card.
        return len(hand.holdings[SOUTH]) < len(hand.deal[SOUTH])

    @property
    def may_resign(self) -> bool:
        return self.kind in ("ladder", "free") and not self.over

    @property
    def styles(self) -> tuple[str, ...]:
        """How the rivals play, and how Ace does, as help describes them."""
        return tuple(
            "expert" if name == "expert" else "classic" if name.endswith(":classic") else "bold"
            for name in self.computers[:2]
        )

    @property
    def title(self) -> str:
        if self.level is not None:
            return level_name(self.level)
        if self.day:
            return f"{'Daily' if self.counted else 'Practice'}, {self.day.day} {self.day:%b}"
        return "Free play" if self.kind == "free" else "Practice"

    @property
    def caption(self) -> str:
        limit = self.match.rules.hand_limit
        if self.kind == "practice" or limit == 1:
            return self.title
        return f"{self.title} · Hand {len(self.match.hands)}" + (f" of {limit}" if limit else "")

    def on(self, today: date) -> "Game":
        """A daily deal counts until the next day ends. A traveller's date may also go back a day."""
        stale = self.day and self.counted and not self.over and abs(today - self.day).days > 1
        return self._replace(counted=False) if stale else self

    def with_hand(self, hand: Hand) -> "Game":
        return self._replace(match=self.match.with_hand(hand))


def computers_at(rivals: int, ace: int, tactics: str) -> tuple[str, ...]:
    """Names West, North and East for a table at these levels."""
    style = ":classic" if tactics == "classic" else ""
    return tuple(
        "expert" if level == EXPERT_LEVEL else f"level:{level}{style}" for level in (rivals, ace, rivals)
    )


def daily_seed(day: date) -> str:
    """Its spelling fixes the deals in every release."""
    return f"daily:{day.isoformat()}"


def level_name(level: int) -> str:
    return "Expert" if level == EXPERT_LEVEL else f"Level {level}"


def rung_name(ladder: str, level: int) -> str:
    """As stored in the statistics."""
    return str(level) if ladder == FIRST_LADDER else f"{ladder}-{level}"


def score_line(game: Game) -> str:
    return f"Hand {len(game.match.hands)}: {scores_in_words(game.hand.standing.scores)}"


def scores_in_words(scores: tuple[int, ...]) -> str:
    names = ("you", *SEAT_NAMES[1:]) if len(scores) == len(SEAT_NAMES) else ("us", "them")
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=False)).replace("-", "−")
