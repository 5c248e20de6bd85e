"""A match together with who plays it and what it is played for."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.player import Player
from spades.core.seats import SOUTH, THEM, US
from spades.core.turns import care_of
from spades.core.view import View
from spades.players.ladder import LEVELS
from spades.players.roster import player_named

EXPERT_LEVEL = LEVELS[-1] + 1

RUNGS = (*LEVELS, EXPERT_LEVEL)

Kind: TypeAlias = Literal["ladder", "free", "daily", "practice"]

SAVED_KINDS: tuple[Kind, ...] = ("ladder", "free", "daily")


class Par(NamedTuple):
    """The Expert's lead over the rivals with the player's cards, and how much luck moves it."""

    lead: int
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
    def over(self) -> bool:
        return self.hand.over if self.kind == "practice" else self.match.winner is not None

    @property
    def hands_over(self) -> int:
        return len(self.match.hands) - (not self.hand.over)

    @property
    def gaps(self) -> tuple[int, ...]:
        """The player's lead less par, for each hand that has one."""
        return tuple(
            lead_in(self.match.hands[number]) - par.lead for number, par in sorted(self.pars.items())
        )

    @property
    def begun(self) -> bool:
        """Whether the person has made a move, and so has something to lose."""
        return len(self.match.hands) > 1 or self.hand.bids[SOUTH] is not None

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
        return {"free": "Free play", "daily": "Daily deal", "practice": "Practice"}[self.kind]

    @property
    def caption(self) -> str:
        limit = self.match.rules.hand_limit
        if self.kind == "practice" or limit == 1:
            return self.title
        return f"{self.title} · Hand {len(self.match.hands)}" + (f" of {limit}" if limit else "")

    def with_hand(self, hand: Hand) -> "Game":
        return self._replace(match=self.match.with_hand(hand))


def computers_at(rivals: int, ace: int, tactics: str) -> tuple[str, ...]:
    """Names West, North and East for a table at these levels."""
    style = ":classic" if tactics == "classic" else ""
    return tuple(
        "expert" if level == EXPERT_LEVEL else f"level:{level}{style}" for level in (rivals, ace, rivals)
    )


def lead_in(hand: Hand) -> int:
    """Our points less theirs, in a hand that is over."""
    scores = hand.scores()
    return scores[US].points - scores[THEM].points


def level_name(level: int) -> str:
    return "Expert" if level == EXPERT_LEVEL else f"Level {level}"


def score_line(game: Game) -> str:
    us, them = game.hand.standing.scores
    return f"Hand {len(game.match.hands)}: us {us}, them {them}".replace("-", "−")
