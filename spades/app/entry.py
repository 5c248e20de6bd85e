"""The one door between the page and Python. Only JSON text goes through it."""

import json

from spades.app.fields import Json, compact_json
from spades.app.profile import Profile
from spades.app.session import Session
from spades.app.views.home import home_view

_session = Session()


def handle(request: str) -> str:
    return compact_json(_session.answer(json.loads(request)))


def first_home() -> Json:
    """What a first visit paints while Python loads. The build writes it into the page."""
    return home_view(Profile(), today=None)
