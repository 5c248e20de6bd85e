"""What the sheets show, and the settings that they change."""

from spades.app.fields import Json, field, one_of
from spades.app.flow import game_of
from spades.app.settings import CHOICES
from spades.app.state import Outcome, State
from spades.app.views.summary import score_sheet


def scores(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=score_sheet(game_of(state)))


def set_(state: State, request: Json) -> Outcome:
    name = field(request, "name", one_of(CHOICES))
    settings = state.profile.settings.choosing(name, field(request, "value", one_of(CHOICES[name])))
    profile = state.profile._replace(settings=settings)
    if name in ("tactics", "carefulAce") and profile.ladder and not profile.ladder.begun and not state.game:
        # A deal that was only looked at would otherwise come back with the old table.
        profile = profile._replace(ladder=None)
    return Outcome(state._replace(profile=profile))
