"""What the sheets show, and the settings that they change."""

from spades.app.fields import Json, field, one_of
from spades.app.flow import game_of
from spades.app.settings import CHOICES
from spades.app.state import Outcome, State
from spades.app.views.stats import stats_view
from spades.app.views.summary import score_sheet


def scores(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=score_sheet(game_of(state)))


def stats(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=stats_view(state.profile.stats))


def set_(state: State, request: Json) -> Outcome:
    name = field(request, "name", one_of(CHOICES))
    settings = state.profile.settings.choosing(name, field(request, "value", one_of(CHOICES[name])))
    return Outcome(state._replace(profile=state.profile._replace(settings=settings)))
