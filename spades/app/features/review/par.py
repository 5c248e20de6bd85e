"""Working out par. Each command makes one replay, so that a tap never waits long behind it."""

from typing import TypedDict

from spades.app.features.review.subject import hand_named, sitting_named
from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest, Par, Sitting, WatchedHand
from spades.app.play.commands import Outcome, command
from spades.app.play.results import with_par
from spades.app.play.state import State
from spades.app.saves.past import sound_match
from spades.app.views.par import ParView, par_view


class ParBacklog(TypedDict):
    hands: int
    """Those that count in the statistics, and still have no par."""


@command("par")
def par(
    state: State, *, hand: int | None = None, match: str | None = None, shared: bool = False
) -> Outcome[ParView]:
    """The hand named goes before the others of its match."""
    sitting = sitting_named(state, match, shared)
    number = hand_named(sitting, hand)
    if pending := [it for it in (number, *range(sitting.hands_over)) if it not in sitting.pars]:
        state, sitting = _replay_once(state, sitting, pending[0])
    return Outcome(state, par_view(sitting, number))


@command("par-backlog")
def par_backlog(state: State) -> Outcome[ParBacklog]:
    """For the hands whose summary the player left before their par was ready. The oldest match goes first."""
    damaged = set()
    for name in _without_par(state.profile):
        if match := sound_match(state.profile, name):
            state, _ = _replay_once(state, match, min({*range(match.hands_over)} - match.pars.keys()))
            break
        damaged.add(name)
    left = (hands for name, hands in _without_par(state.profile).items() if name not in damaged)
    return Outcome(state, {"hands": sum(left)})


def _without_par(profile: Profile) -> dict[str, int]:
    """How many such hands each match has, by its id."""
    counts = {it.id: it.hands_without_par for it in reversed(profile.past)}
    counts |= {it.id: it.hands_over - len(it.pars) for it in profile.under_way(Contest) if it.on_record}
    return {name: hands for name, hands in counts.items() if hands > 0}


def _is_same(one: Sitting, other: Sitting) -> bool:
    return one.id == other.id if isinstance(one, Contest) and isinstance(other, Contest) else one is other


def _replay_once(state: State, sitting: Sitting, number: int) -> tuple[State, Sitting]:
    from spades.coach.par import par_of, replay, replays_needed

    hand = sitting.match.hands[number]
    margins = state.replays[1] if state.replays and state.replays[0] == hand else ()
    margins = (*margins, replay(hand, sitting.players, len(margins)))
    if len(margins) < replays_needed(sitting.players):
        return state._replace(replays=(hand, margins)), sitting
    par = Par(*par_of(margins))
    known = sitting.with_par(number, par)
    on_table, paused = (
        it.with_par(number, par) if it and _is_same(it, sitting) else it
        for it in (state.sitting, state.paused)
    )
    profile = with_par(state.profile, known, number) if isinstance(known, Contest) else state.profile
    watched = known if isinstance(known, WatchedHand) else state.watched
    return state._replace(
        profile=profile, replays=None, sitting=on_table, paused=paused, watched=watched
    ), known
