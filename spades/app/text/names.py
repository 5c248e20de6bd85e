"""What levels, sittings, sides and cards are called."""

from spades.app.model.levels import ALL_LEVELS, EXPERT_LEVEL
from spades.app.model.sitting import (
    Contest,
    DailyDeal,
    FreeMatch,
    LadderMatch,
    Sitting,
    ladder_category,
)
from spades.app.text.english import figure
from spades.core.cards import ACE, Card, card_words, printed_suit, rank_of
from spades.core.games import GAMES
from spades.core.rules import Rules
from spades.core.seats import SEAT_NAMES

FRIEND = "Your friend"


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
    return "Practice"


def full_title(sitting: Sitting) -> str:
    """For a list that may hold several games."""
    if isinstance(sitting, LadderMatch):
        return rung_name(sitting.game, sitting.level)
    return title(sitting) if isinstance(sitting, Contest) else f"{FRIEND}’s hand"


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


def blind_name(rules: Rules) -> str:
    return "Blind six" if rules.blind == "six" else "Blind Nil"


def spoken_card(card: Card) -> str:
    promoted = rank_of(card) > ACE and printed_suit(card) is not None
    return card_words(card) + (", a high spade" if promoted else "")
