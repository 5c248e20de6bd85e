"""Changing a setting."""

from typing import Annotated, TypeVar

from spades.app.model.settings import SETTING_READERS
from spades.app.model.sitting import LadderMatch
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.fields import field, one_of

_T = TypeVar("_T")


@command("set")
def change_setting(
    state: State, *, name: Annotated[str, one_of(SETTING_READERS)], value: object
) -> Outcome[None]:
    profile = state.profile.choosing(name, field({name: value}, name, SETTING_READERS[name]))

    def reseated(sitting: _T) -> _T:
        return sitting.seated_by(profile.settings) if isinstance(sitting, LadderMatch) else sitting

    if name in ("carefulAce", "tactics"):
        profile = profile._replace(sittings=tuple(map(reseated, profile.sittings)))
        state = state._replace(sitting=reseated(state.sitting), paused=reseated(state.paused))
    return Outcome(state.with_profile(profile), None)
