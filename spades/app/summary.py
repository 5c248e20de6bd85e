"""What follows a hand: its sum, the match's result if there is one, and the way on."""

from typing import Literal, TypedDict

from spades.app.daily import daily_ending
from spades.app.game import EXPERT_LEVEL, Game, level_name
from spades.app.headlines import match_headline, set_warning, why_it_ended
from spades.app.luck import outcome_of, par_line
from spades.app.profile import Profile
from spades.app.results import EndingView, WayOn, careful_ace_offer
from spades.app.sums import HandSum, hand_sum
from spades.core.hand import Hand
from spades.core.seats import US, WEST
from spades.players.ladder import LEVELS


class Summary(HandSum, WayOn, TypedDict):
    par: str | None
    leadsTo: Literal["recap", "friend"] | None
    offersCarefulAce: bool


def result_view(game: Game, profile: Profile) -> Summary:
    return {
        **hand_sum(game.hand),
        **_ending(game, profile),
        "par": par_line(game, game.hands_over - 1),
        "leadsTo": "friend" if game.from_friend else "recap" if game.over and game.hands_over > 1 else None,
        "offersCarefulAce": careful_ace_offer(game) in profile.progress.taught,
    }


def _ending(game: Game, profile: Profile) -> EndingView:
    hand = game.hand
    if game.original:
        return {"note": _comparison(game, game.original), "next": "Done"}
    if not (ending := hand.ending):
        return {"note": set_warning(hand) or "", "next": "Next hand"}
    if game.day:
        return daily_ending(game, game.day, profile)
    headline, why = match_headline(hand.rules, ending.winner), why_it_ended(hand, ending)
    if ending.winner != US:
        return {"headline": headline, "note": why, "next": "Rematch"}
    if game.level is None:
        return {"headline": headline, "note": why, "next": "Play again", "cheer": "win"}
    if game.level > profile.progress.highest_open:
        return {"headline": headline, "note": f"{why} Win without help to skip ahead.", "next": "Rematch"}
    return _ladder_win(game.level, why if game.helped else f"{why} No help, so you get a star.")


def _comparison(game: Game, original: Hand) -> str:
    if game.hand.deal != original.deal:
        before = f"{'Duke' if original.rules.solo else 'Duke and Vex'} {outcome_of(original, WEST)}"
    elif game.from_friend:
        before = f"Your friend {outcome_of(original)}"
    else:
        before = f"The first time, you {outcome_of(original)}"
    return f"With these cards you {outcome_of(game.hand)}. {before}."


def _ladder_win(level: int, note: str) -> EndingView:
    if level == EXPERT_LEVEL:
        headline, following = "You beat the Experts!", "Play again"
    elif level == LEVELS[-1]:
        headline, following = "You topped the ladder!", "Face the Experts"
    else:
        headline, following = "You win!", f"Play {level_name(level + 1).lower()}"
    cheer: Literal["win", "grand"] = "grand" if level >= LEVELS[-1] else "win"
    return {"headline": headline, "note": note, "next": following, "cheer": cheer}
