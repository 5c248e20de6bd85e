"""The replies that a first visit shows while Python downloads. web/platform/ahead.js reads them."""

import json
from typing import Any

from spades.app.entry import Session, first_home
from spades.app.game_view import GameView
from spades.app.learn.names import LESSON_TITLES
from spades.app.state import State
from spades.fields import Json

LESSONS_AHEAD = [*LESSON_TITLES][:3]


def first_scenes() -> list[Json]:
    """Home, and every way through the first lessons. Two ways to one reply share its scene."""
    scenes: list[dict[str, Any]] = [{"reply": {"home": first_home(), "game": None}, "next": {}}]
    places: dict[str, int] = {}

    def follow(scene: dict[str, Any], state: State, command: Json) -> None:
        session = Session()
        session.state = state
        reply = session.answer(command)
        shown = {"game": reply["game"], "steps": reply["steps"]}
        is_new = (key := json.dumps(shown)) not in places
        place = places.setdefault(key, len(scenes))
        scene["next"][json.dumps(command, sort_keys=True, separators=(",", ":"))] = place
        if is_new and reply["game"]:
            scenes.append({"reply": shown, "next": {}})
            for onward in _commands(reply["game"]):
                follow(scenes[place], session.state, onward)

    follow(scenes[0], State(), {"do": "lesson", "name": LESSONS_AHEAD[0]})
    return [*scenes]


def _commands(game: GameView) -> list[Json]:
    turn, ribbon = game["turn"], game["ribbon"]
    assert turn
    assert ribbon
    keys = [ribbon["leave"], *(turn["question"]["keys"] if turn["question"] else turn["keys"])]
    lessons: list[Json] = [{**key["command"]} for key in keys if key["command"].get("name") in LESSONS_AHEAD]
    return [*({"do": "play", "card": card} for card in turn["cards"]), *lessons]
