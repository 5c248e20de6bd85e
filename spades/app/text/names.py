"""What levels, sittings, sides and cards are called."""

from collections.abc import Sequence

from spades.app.model.levels import ALL_LEVELS, EXPERT_LEVEL
from spades.app.model.sitting import (
    Contest,
    DailyDeal,
    FreeMatch,
    LadderMatch,
    SetUpHand,
    Sitting,
    ladder_category,
)
from spades.app.text.english import figure
from spades.core.cards import ACE, Card, card_words, printed_suit, rank_of
from spades.core.games import GAMES
from spades.core.moves import GO_BLIND, Bids
from spades.core.rules import BLIND_SIX, Rules
from spades.core.seats import SEAT_NAMES, Seat

FRIEND = "Your friend"


def in_words(number: int) -> str:
    """For the size of a pass."""
    return ("one", "two", "three", "four")[number - 1]


def times(number: int) -> str:
    return {1: "once", 2: "twice", 3: "three times"}.get(number, f"{number} times")


def level_name(level: int) -> str:
    return "Expert" if level == EXPERT_LEVEL else f"Level {level}"


def rung_name(game: str, level: int) -> str:
    return f"{GAMES[game].title}, {level_name(level).lower()}"


def category_names() -> dict[str, str]:
    """The rows of the statistics, in order."""
    ladders = {ladder_category(game, level): rung_name(game, level) for game in GAMES for level in ALL_LEVELS}
    return ladders | {"free": "Free play", "daily": "Daily deal"}


def title(sitting: Sitting) -> str:
    match sitting:
        case LadderMatch():
            return level_name(sitting.level)
        case DailyDeal():
            return f"{'Daily' if sitting.first_try else 'Practice'}, {sitting.day.day} {sitting.day:%b}"
        case FreeMatch():
            return "Free play"
        case SetUpHand():
            return sitting.guide.label
    return "Practice"


def full_title(sitting: Sitting) -> str:
    """For a list that may hold several games."""
    if isinstance(sitting, LadderMatch):
        return rung_name(sitting.game, sitting.level)
    return title(sitting) if isinstance(sitting, Contest | SetUpHand) else f"{FRIEND}’s hand"


def caption(sitting: Sitting) -> str:
    limit, number = sitting.match.rules.hand_limit, len(sitting.match.hands)
    if not isinstance(sitting, Contest) or limit == number == 1:
        return title(sitting)
    return f"{title(sitting)} · Hand {number}" + (f" of {limit}" if limit and number <= limit else "")


def score_line(sitting: Sitting) -> str:
    return f"Hand {len(sitting.match.hands)}: {scores_in_words(sitting.hand.standing.scores)}"


def scores_in_words(scores: tuple[int, ...]) -> str:
    names = ("you", *SEAT_NAMES[1:]) if len(scores) == len(SEAT_NAMES) else ("us", "them")
    return ", ".join(f"{name} {figure(score)}" for name, score in zip(names, scores, strict=False))


def side_names(rules: Rules) -> tuple[str, ...]:
    return SEAT_NAMES if rules.solo else ("Us", "Them")


def blind_name(rules: Rules, choice: int) -> str:
    """`choice` is the move that goes blind, or the target that it set."""
    return f"Blind {BLIND_SIX if choice == GO_BLIND else choice}" if rules.blind_target else "Blind Nil"


def call_of(rules: Rules, bids: Bids, blind: Sequence[bool], seat: Seat) -> str | None:
    """What a seat has called, where that is no bid of its own: a count, or a bid for its whole team."""
    if blind[seat] and rules.blind_target:
        return blind_name(rules, rules.target(bids, rules.sides.of(seat)))
    if rules.team_bidding and bids[seat] is not None:
        return f"{'said' if rules.gives_count(seat) else 'bid'} {bids[seat]}"
    return None


def spoken_card(card: Card) -> str:
    promoted = rank_of(card) > ACE and printed_suit(card) is not None
    return card_words(card) + (", a high spade" if promoted else "")
