"""A sitting is a match together with who plays it and what it is played for. Each kind has its own type."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from spades.app.model.guide import UNGUIDED, Guide
from spades.app.model.levels import Lineup, lineup_at, style_of
from spades.app.model.settings import Settings
from spades.app.model.setup import Retracing
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.player import Player
from spades.core.seats import SOUTH, US, with_seat
from spades.core.turns import care_of
from spades.core.view import View
from spades.players.ladder import LEVELS, care_at
from spades.players.roster import player_named

FIRST_SKILL = care_at(LEVELS[0])
DAILY_SEEDS = "daily:"


class Par(NamedTuple):
    """The Expert's margin over the rivals with the player's cards, and how much luck moves it."""

    margin: int
    spread: int


@dataclass(frozen=True)
class Sitting:
    match: Match
    lineup: Lineup
    pars: Mapping[int, Par] = field(default_factory=dict, kw_only=True)
    """By hand, counted from 0, as far as they have been worked out."""
    skills: tuple[float, ...] = field(default=(), kw_only=True)
    """By hand, the player's care as the coach put it at the deal, so that a review agrees with the hints."""

    @property
    def hand(self) -> Hand:
        return self.match.hand

    @property
    def guide(self) -> Guide:
        return UNGUIDED

    @property
    def for_match(self) -> bool:
        """False for a hand that is played alone, in which only its own points matter."""
        return True

    @property
    def deal_is_real(self) -> bool:
        """False where the other seats' cards were made up to fit what the player entered."""
        return True

    @property
    def players(self) -> tuple[Player | None, ...]:
        return (None, *map(player_named, self.lineup))

    @property
    def view(self) -> View:
        """What the person knows."""
        return self.hand.view(SOUTH, care_of(self.players))

    @property
    def coached(self) -> View:
        """The same, with the person's own skill, for the coach."""
        return self.hand.view(SOUTH, self.care_in(len(self.match.hands) - 1))

    def care_in(self, number: int) -> tuple[float, ...]:
        """By seat, as the coach takes it in the hand of this index."""
        return with_seat(care_of(self.players), SOUTH, (FIRST_SKILL, *self.skills[: number + 1])[-1])

    @property
    def over(self) -> bool:
        return self.hand.over

    @property
    def hands_over(self) -> int:
        return len(self.match.hands) - (not self.hand.over)

    @property
    def finished_hands(self) -> tuple[Hand, ...]:
        return self.match.hands[: self.hands_over]

    @property
    def begun(self) -> bool:
        """Whether the person has made a move, and so has something to lose."""
        hand = self.hand
        if len(self.match.hands) > 1 or hand.bids[SOUTH] is not None:
            return True
        # A hand that bids itself begins with a card.
        return len(hand.holdings[SOUTH]) < len(hand.deal[SOUTH])

    def with_hand(self, hand: Hand) -> Self:
        return replace(self, match=self.match.with_hand(hand))

    def with_par(self, number: int, par: Par) -> Self:
        return replace(self, pars={**self.pars, number: par})


@dataclass(frozen=True)
class Saved(Sitting):
    """A sitting that is kept between visits."""

    id: str = field(default="", kw_only=True)
    """The same on every device that it travels to."""

    @property
    def place(self) -> tuple[object, ...]:
        """A new sitting ends the one under way in the same place."""
        return (self.id,)

    @property
    def worth_keeping(self) -> bool:
        """Whether the player would miss it, as they would not a deal that they only looked at."""
        return self.begun

    def hand_name(self, number: int) -> str:
        """Names the hand of this index among all of the player's."""
        return f"{self.id}:{number}"


@dataclass(frozen=True)
class Contest(Saved):
    """A whole match, which has a winner and a row in the statistics."""

    @property
    def category(self) -> str:
        """Its row in the statistics, as stored."""
        raise NotImplementedError

    @property
    def on_record(self) -> bool:
        """Whether it goes into the statistics."""
        return True

    @property
    def over(self) -> bool:
        return self.match.winner is not None

    @property
    def won(self) -> bool:
        return self.match.winner == US


@dataclass(frozen=True)
class LadderMatch(Contest):
    game: str
    """The named game whose ladder it is on."""
    level: int
    helped: bool = False

    @property
    def place(self) -> tuple[object, ...]:
        return "ladder", self.game

    @property
    def category(self) -> str:
        return ladder_category(self.game, self.level)

    def seated_by(self, settings: Settings) -> Self:
        """With the Ace that the settings ask for. Once begun, a match keeps its tactics."""
        if self.over:
            return self
        tactics = style_of(self.lineup[0]) if self.begun else settings.chosen["tactics"]
        careful = settings.chosen["carefulAce"] and not self.match.rules.solo
        ace = max(self.level, LEVELS[-1]) if careful else self.level
        return replace(self, lineup=lineup_at(self.level, ace, tactics))


@dataclass(frozen=True)
class FreeMatch(Contest):
    @property
    def place(self) -> tuple[object, ...]:
        return ("free",)

    @property
    def category(self) -> str:
        return "free"


@dataclass(frozen=True)
class DailyDeal(Contest):
    day: date
    first_try: bool = True
    """False for a second try, and for a deal that is not played on its own day."""

    @property
    def place(self) -> tuple[object, ...]:
        return "daily", self.first_try

    @property
    def category(self) -> str:
        return "daily"

    @property
    def on_record(self) -> bool:
        return self.first_try

    @property
    def gaps(self) -> tuple[int, ...]:
        """The player's margin less the Expert's, for each finished hand."""
        hands = self.match.hands
        return tuple(hands[number].margin() - par.margin for number, par in sorted(self.pars.items()))

    @property
    def won(self) -> bool:
        """It is played against the Expert's result, and not against Duke and Vex."""
        return self.over and sum(self.gaps) >= 0

    def care_in(self, number: int) -> tuple[float, ...]:
        """It is priced alike for everyone."""
        return care_of(self.players)

    def on(self, today: date) -> Self:
        """It counts until the next day ends. A traveller's date may also go back a day."""
        stale = self.first_try and not self.over and abs(today - self.day).days > 1
        return replace(self, first_try=False) if stale else self


@dataclass(frozen=True)
class FriendsDeal(Saved):
    """The player's own try at the cards from a friend's link."""

    original: Hand
    """As the friend played it."""

    @property
    def worth_keeping(self) -> bool:
        return True

    @property
    def for_match(self) -> bool:
        return False


@dataclass(frozen=True)
class SetUpHand(Saved):
    """A position that the player entered, with the cards that they had not seen dealt to fit it."""

    entered: Hand
    """As far as its moves were entered."""

    @property
    def place(self) -> tuple[object, ...]:
        return ("setup",)

    @property
    def guide(self) -> Retracing:
        return Retracing(self.entered)

    @property
    def deal_is_real(self) -> bool:
        return self.entered.over

    @property
    def begun(self) -> bool:
        """Nothing is lost with it, since the set-up is kept by itself."""
        return False


@dataclass(frozen=True)
class WatchedHand(Sitting):
    """A friend's finished hand, which is reviewed and never played."""

    @property
    def for_match(self) -> bool:
        return False


@dataclass(frozen=True)
class Practice(Sitting):
    """One hand that counts for nothing, and is not saved. A lesson or a puzzle brings its own guide."""

    guided_by: Guide = field(default=UNGUIDED, kw_only=True)

    @property
    def guide(self) -> Guide:
        return self.guided_by


@dataclass(frozen=True)
class Retry(Practice):
    """A finished hand, played again. It is judged as it was the first time."""

    original: Hand
    in_match: bool
    of_real_deal: bool = True

    @property
    def deal_is_real(self) -> bool:
        return self.of_real_deal

    @property
    def for_match(self) -> bool:
        return self.in_match


def ladder_category(game: str, level: int) -> str:
    return f"{game}-{level}"


def daily_seed(day: date) -> str:
    """Its spelling fixes the deals in every release."""
    return f"{DAILY_SEEDS}{day.isoformat()}"
