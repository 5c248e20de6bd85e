"""A hand from a friend's link. It is saved when it is opened, and waits until it is played or forgotten."""

from typing import Literal, TypedDict

from spades.app.model.profile import Profile
from spades.app.model.sitting import FriendsDeal
from spades.app.play.commands import Outcome, command
from spades.app.play.friend import day_given_away, open_deal, waiting_deal
from spades.app.play.starting import start_aside
from spades.app.play.state import State
from spades.app.saves.links import read_hand_link
from spades.app.saves.records import short_id, write_lone_hand
from spades.app.text import sharing as words
from spades.core.errors import IllegalMoveError
from spades.core.match import Match
from spades.core.seats import SOUTH
from spades.fields import compact_json


class Invitation(TypedDict):
    text: str
    heldFor: Literal["today", "later"] | None
    """The daily deal that it would spoil."""
    begun: bool


@command("friend")
def invitation(state: State, *, fragment: str | None = None) -> Outcome[Invitation]:
    """For the link's `fragment`, or else for the hand that is waiting."""
    profile = state.profile
    if fragment is not None:
        profile = _with_link(profile, fragment)
    if not (deal := waiting_deal(profile)):
        raise IllegalMoveError(words.NO_HAND)
    answer: Invitation = {
        "text": words.invitation(deal),
        "heldFor": None,
        "begun": deal.begun and not deal.over,
    }
    if day := day_given_away(profile, deal.original.deal[SOUTH]):
        later = day > profile.today
        answer["text"] = words.HELD_FOR_TOMORROW if later else words.HELD_FOR_TODAY
        answer["heldFor"] = "later" if later else "today"
    return Outcome(state.with_profile(profile), answer)


def _with_link(profile: Profile, fragment: str) -> Profile:
    """Opening a link again keeps the moves made. The page still reopens where it would have."""
    hand, lineup = read_hand_link(fragment)
    name = short_id(compact_json([write_lone_hand(hand), lineup]))
    new = FriendsDeal(Match(name, (hand.replayed(()),)), lineup, hand, id=name, skills=(profile.skill,))
    known = (it for it in profile.under_way(FriendsDeal) if it.id == name)
    kept = profile.keeping(next(known, new))
    return kept._replace(reopens=None if profile.reopens == name else profile.reopens)


@command("play-friend")
def play_friends_hand(state: State) -> Outcome[None]:
    """Goes on from where the player left it. Once it is over, it starts again."""
    deal = open_deal(state.profile)
    return start_aside(state, deal.with_hand(deal.hand.replayed(())) if deal.over else deal)


@command("forget-friend")
def forget_friends_hand(state: State) -> Outcome[None]:
    deal = waiting_deal(state.profile)
    return Outcome(state.with_profile(state.profile.without(deal)) if deal else state, None)
