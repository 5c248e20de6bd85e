"""The ways from one screen to the next."""

from dataclasses import replace

from spades.app.features.free_play import rematch
from spades.app.features.ladder import following
from spades.app.model.sitting import Contest, FreeMatch, FriendsDeal, LadderMatch, SetUpHand, Sitting
from spades.app.play.commands import Outcome, command
from spades.app.play.flow import dealt
from spades.app.play.results import abandon
from spades.app.play.starting import Dealing, start_match
from spades.app.play.state import State
from spades.core.errors import IllegalMoveError
from spades.core.seats import SOUTH


@command("next")
def leave_summary(state: State) -> Outcome[Dealing]:
    """For the next hand, the next level or another try. From a single hand, back to where the player was."""
    sitting = state.on_table
    if isinstance(sitting, SetUpHand):
        state = state.with_profile(state.profile.without(sitting))
        return Outcome(_after_single_hand(state, sitting), {"editing": True})
    if not isinstance(sitting, Contest):
        return Outcome(_after_single_hand(state, sitting), {})
    if not sitting.over:
        state, _, steps = dealt(state, _with_next_hand(sitting, state.profile.skill))
        return Outcome(state, {}, steps)
    dismissed = state.with_profile(state.profile.without(sitting)).at_home()
    if isinstance(sitting, LadderMatch):
        again: Contest = following(state, sitting)
    elif isinstance(sitting, FreeMatch):
        again = rematch(state, sitting)
    else:
        return Outcome(dismissed, {})
    # A match that an import brought has waited for this one to end.
    waiting = dismissed.profile.in_place_of(again)
    return Outcome(dismissed.playing(waiting), {}) if waiting else start_match(dismissed, again)


def _after_single_hand(state: State, sitting: Sitting) -> State:
    if isinstance(sitting, FriendsDeal):
        profile = state.profile.without(sitting) if sitting.over else state.profile._replace(reopens=None)
        state = state.with_profile(profile)
    return state.at_home().playing(state.paused) if state.paused else state.at_home()


def _with_next_hand(match: Contest, skill: float) -> Contest:
    skills = (*(match.care_in(number)[SOUTH] for number in range(match.hands_over)), skill)
    return replace(match, match=match.match.next_hand(), skills=skills)


@command("home")
def go_home(state: State) -> Outcome[None]:
    return Outcome(state.at_home(), None)


@command("result")
def see_result(state: State) -> Outcome[None]:
    """Returns to the end of a match that was left without a look at it."""
    if not (match := state.profile.result):
        raise IllegalMoveError("no result is waiting")
    return Outcome(state.playing(match), None)


@command("resign")
def resign(state: State) -> Outcome[None]:
    match = state.on_table
    if not isinstance(match, Contest) or not may_resign(match):
        raise IllegalMoveError("this match can't be resigned")
    return Outcome(state.with_profile(abandon(state.profile, match)).at_home(), None)


def may_resign(sitting: Sitting) -> bool:
    return isinstance(sitting, LadderMatch | FreeMatch) and not sitting.over
