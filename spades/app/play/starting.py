"""Starting a new match, or a practice."""

from dataclasses import replace
from typing import TypedDict

from spades.app.model.guide import Guide
from spades.app.model.levels import ALL_CAREFUL_LINEUP
from spades.app.model.sitting import DAILY_SEEDS, Contest, Practice, Sitting
from spades.app.play.commands import Outcome
from spades.app.play.flow import dealt
from spades.app.play.results import abandon
from spades.app.play.state import State
from spades.app.saves.records import short_id
from spades.app.text.home import replaces
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.rules import Rules


class Dealing(TypedDict, total=False):
    replaces: str
    """The match that this one would end. Nothing is dealt until the command comes again with `replace`."""
    seeded: bool
    """Whether the seed in the address has now been used."""
    editing: bool
    """Whether the player has left a set-up hand, and so returns to its form."""


def new_match(state: State, rules: Rules) -> Match:
    return Match.start(_address_seed(state) or state.entropy, rules)


def _address_seed(state: State) -> str | None:
    """It can never be a daily deal's, or those cards could be seen before the try that counts."""
    return f"address:{state.seed}" if state.seed and state.seed.startswith(DAILY_SEEDS) else state.seed


def start_match(state: State, match: Contest, agreed: bool = False) -> Outcome[Dealing]:
    """Deals `match`, but asks first if that would end another in its place."""
    profile = state.profile
    if isinstance(displaced := profile.in_place_of(match), Contest):
        if displaced.begun and displaced.on_record and not agreed:
            return Outcome(state, {"replaces": replaces(displaced)})
        profile = abandon(profile, displaced)
    taken, name = {*profile.ledger.entries, *(it.id for it in profile.sittings)}, short_id(state.entropy)
    while name in taken:
        name = short_id(name)
    match = replace(match, id=name, skills=(profile.skill,))
    begun = dealt(state.with_profile(profile).at_home(), match)
    return Outcome(begun.state, {"seeded": match.match.seed == _address_seed(state)}, begun.steps)


def start_guided(state: State, start: Hand, guide: Guide) -> Outcome[None]:
    """A lesson or a puzzle, which leads home."""
    return dealt(state.at_home(), Practice(Match("guided", (start,)), ALL_CAREFUL_LINEUP, guided_by=guide))


def start_aside(state: State, sitting: Sitting) -> Outcome[None]:
    """A single hand, after which the player returns to the match on the table."""
    return dealt(
        state._replace(paused=state.sitting) if isinstance(state.sitting, Contest) else state, sitting
    )
