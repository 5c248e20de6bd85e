"""The engine's loop: a reply for every line that isn't blank, whatever its bytes."""

import json
from collections.abc import Callable, Iterator
from typing import BinaryIO

from spades.core.errors import SpadesError
from spades.core.moves import PASS, Move
from spades.core.player import Player
from spades.core.view import View
from spades.fields import Json, field, flag, optional
from spades.tools.engine.explanation import explanation
from spades.tools.engine.protocol import LONGEST_LINE, object_from, reply_for
from spades.tools.engine.request import view_from
from spades.tools.engine.spelling import known_fields


def replies(player: Player, seed: str, source: BinaryIO, ignore: Callable[[str], None]) -> Iterator[str]:
    """`ignore` is told the name of each field that the protocol doesn't have."""
    for line in _lines(source):
        try:
            if (request := object_from(line)) is not None:
                yield json.dumps(_reply(player, seed, known_fields(request, ignore)))
        except SpadesError as error:
            yield json.dumps({"error": str(error)})


def _reply(player: Player, seed: str, request: Json) -> Json:
    explain = field(request, "explain", optional(flag))
    if explain and player.name != "expert":
        raise SpadesError(f"only expert can explain its moves, and this engine is {player.name}")
    view = view_from(request, player.care)
    moves = list(_moves(player, seed, view))
    return reply_for(view, *moves) | (explanation(view, moves[0].choice) if explain else {})


def _moves(player: Player, seed: str, view: View) -> Iterator[Move]:
    yield (move := player.move(view, seed))
    for _ in range(1, view.rules.pass_cards) if view.phase == PASS else ():
        view = view.after_passing(move.choice)
        yield (move := player.move(view, seed))


def _lines(source: BinaryIO) -> Iterator[bytes]:
    """An endless line is cut short, so that it is refused at once and never fills the memory."""
    while line := source.readline(LONGEST_LINE + len(b"\r\n")):
        yield line
        while line and not line.endswith(b"\n"):
            line = source.readline(LONGEST_LINE)
