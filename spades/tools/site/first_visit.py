"""The replies that a first visit shows while Python downloads. web/platform/script.js reads them."""

import json
from copy import copy
from typing import Any, TypedDict

from spades.app.entry import Reply, Session
from spades.app.features.lessons.names import LESSON_TITLES
from spades.fields import Json

LESSONS_AHEAD = [*LESSON_TITLES][:3]
_HOME: Json = {"do": "home"}


class FirstVisit(TypedDict):
    """A scene names its home and its table by number, and the scene that answers each of its commands."""

    homes: list[Any]
    tables: list[Any]
    scenes: list[dict[str, Any]]


def first_visit() -> FirstVisit:
    """Home, and every way through the first lessons and back."""
    homes: dict[str, int] = {}
    tables: dict[str, int] = {}
    numbers: dict[tuple[int, int], int] = {}
    scenes: list[dict[str, Any]] = []

    def scene_after(before: Session, command: Json) -> int:
        session = copy(before)
        reply = session.answer(command)
        home = homes.setdefault(json.dumps(reply["home"]), len(homes))
        table = tables.setdefault(
            json.dumps({"sitting": reply["sitting"], "steps": reply["steps"]}), len(tables)
        )
        if (home, table) not in numbers:
            numbers[home, table] = len(scenes)
            onward: dict[str, int] = {}
            scenes.append({"home": home, "table": table, "next": onward})
            for each in _commands(reply):
                onward[json.dumps(each, sort_keys=True, separators=(",", ":"))] = scene_after(session, each)
        return numbers[home, table]

    scene_after(Session(), _HOME)
    return {"homes": [*map(json.loads, homes)], "tables": [*map(json.loads, tables)], "scenes": scenes}


def _commands(reply: Reply) -> list[Json]:
    """The taps on this screen that stay within the first lessons."""
    sitting, offer = reply["sitting"], reply["home"]["offer"]
    keys, cards = [offer] if offer else [], []
    if sitting:
        turn, ribbon = sitting["turn"], sitting["ribbon"]
        assert turn
        assert ribbon
        keys = [ribbon["leave"], *(turn["question"]["keys"] if turn["question"] else turn["keys"])]
        cards = [*turn["cards"]]
    lessons: list[Json] = [{**key["command"]} for key in keys if key["command"].get("name") in LESSONS_AHEAD]
    return [*({"do": "play", "card": card} for card in cards), *lessons, _HOME]
