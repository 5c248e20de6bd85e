"""The replies that a first visit shows while Python downloads. web/platform/ahead.js reads them."""

from spades.app.entry import first_home
from spades.fields import Json


def first_scenes() -> list[Json]:
    return [{"reply": {"home": first_home(), "game": None}, "next": {}}]
