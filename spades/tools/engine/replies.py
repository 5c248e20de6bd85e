"""The engine's loop: a reply for every line that isn't blank, whatever its bytes."""

import json
from collections.abc import Iterator
from typing import BinaryIO

from spades.core.errors import SpadesError
from spades.core.moves import PASS
from spades.core.player import Player
from spades.core.view import View
from spades.fields import Json
from spades.tools.engine.protocol import LONGEST_LINE, object_from, reply_for
from spades.tools.engine.request import view_from


def replies(player: Player, seed: str, source: BinaryIO) -> Iterator[str]:
    for line in _lines(source):
        try:
            if (request := object_from(line)) is not None:
                yield json.dumps(_reply(player, seed, view_from(request, player.care)))
        except SpadesError as error:
            yield json.dumps({"error": str(error)})


def _reply(player: Player, seed: str, view: View) -> Json:
    move = player.move(view, seed)
    if view.phase != PASS:
        return reply_for(view, move)
    return reply_for(view, move, player.move(view.after_passing(move.choice), seed))


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """An endless line is cut short, so that it is refused at once and never fills the memory."""
    while line := source.readline(LONGEST_LINE + len(b"\r\n")):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(LONGEST_LINE)
