"""What follows a hand: its score, the match's result if there is one, and the way on."""

from typing import Literal, TypedDict

from spades.app.features.daily import daily_ending
from spades.app.features.ladder import skip_offer
from spades.app.model.profile import Profile
from spades.app.model.sitting import DailyDeal, FriendsDeal, LadderMatch, Retry, Saved, SetUpHand, Sitting
from spades.app.play.results import unless_the_coach_is_out
from spades.app.text import summary as words
from spades.app.text.headlines import match_headline, outlook, why_it_ended
from spades.app.text.par import par_line
from spades.app.views.ending import EndingView, WayOn
from spades.app.views.hand_score import HandScore, hand_score
from spades.app.views.turn import Key
from spades.core.seats import US
from spades.players.ladder import LEVELS


class Summary(HandScore, WayOn, TypedDict):
    par: str | None
    leadsTo: Literal["recap", "friend"] | None
    offersCarefulAce: bool
    skip: Key | None
    """An offer to skip ahead."""
    toReview: str | None
    """What the review has waiting, such as "1 blunder"."""


def summary_view(sitting: Sitting, profile: Profile) -> Summary:
    last, has_recap = sitting.hands_over - 1, sitting.over and sitting.hands_over > 1
    offered = isinstance(sitting, LadderMatch) and profile.progress.careful_ace_offer == sitting.hand_name(
        last
    )
    return {
        **hand_score(sitting.hand),
        **_ending(sitting, profile),
        "par": par_line(sitting, last),
        "leadsTo": "friend" if isinstance(sitting, FriendsDeal) else "recap" if has_recap else None,
        "offersCarefulAce": offered,
        "skip": skip_offer(profile) if isinstance(sitting, LadderMatch) and sitting.won else None,
        "toReview": _to_review(sitting),
    }


def _to_review(sitting: Sitting) -> str | None:
    from spades.coach.review import review

    with unless_the_coach_is_out():
        faults = review(sitting.hand, sitting.care_in(sitting.hands_over - 1), sitting.for_match)
        return words.to_review([it.grade for it in faults])
    return None


def _ending(sitting: Sitting, profile: Profile) -> EndingView:
    hand = sitting.hand
    if isinstance(sitting, Retry | FriendsDeal):
        return {"note": words.comparison(sitting), "next": words.DONE}
    if isinstance(sitting, SetUpHand):
        return {"note": "" if sitting.entered.over else words.DEALT_TO_FIT, "next": words.DONE}
    if not (ending := hand.ending):
        return {"note": outlook(hand) or "", "next": words.NEXT_HAND}
    if isinstance(sitting, DailyDeal):
        return daily_ending(sitting, profile)
    won = ending.winner == US
    view: EndingView = {
        "headline": match_headline(hand.rules, ending.winner),
        "note": why_it_ended(hand, ending),
        "next": words.PLAY_AGAIN if won else words.REMATCH,
        "cheer": "win" if won else None,
    }
    if won and isinstance(sitting, LadderMatch):
        view = _ladder_win(sitting, profile, view)
    waits = isinstance(sitting, Saved) and profile.in_place_of(sitting)
    return {**view, "next": words.WAITING_MATCH} if waits else view


def _ladder_win(match: LadderMatch, profile: Profile, view: EndingView) -> EndingView:
    if match.level > profile.progress.highest_open:
        return {**view, "note": f"{view['note']} {words.NO_SKIP}", "next": words.REMATCH, "cheer": None}
    headline, following = words.ladder_win(match.level)
    return {
        "headline": headline,
        "note": view["note"] if match.helped else f"{view['note']} {words.STAR}",
        "next": following,
        "cheer": "grand" if match.level >= LEVELS[-1] else "win",
    }
