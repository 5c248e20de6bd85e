"""Pairs by name: one player twice, or two joined by a plus."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from spades.core.errors import SpadesError
from spades.players.roster import player_named
from spades.tools.arena.duel import Pair
from spades.tools.arena.outside import PREFIX, outside_player


def names_in(pair: str) -> tuple[str, str]:
    """Refuses an unknown player. A plus inside a command is the command's own unless a player follows it."""
    if not pair.startswith(PREFIX):
        first, plus, second = pair.partition("+")
        names = (first, second if plus else first)
    else:
        splits = ((pair[: plus.start()], pair[plus.end() :]) for plus in re.finditer(r"\+", pair))
        names = next((split for split in splits if _is_a_player(split[1])), (pair, pair))
    for name in names:
        if not name.startswith(PREFIX):
            player_named(name)
    return names


@contextmanager
def seated(pair: str) -> Iterator[Pair]:
    """The pair, with any outside program running. One program serves both seats, as it keeps no state."""
    first, second = names_in(pair)
    with ExitStack() as stack:
        players = {
            name: stack.enter_context(outside_player(name)) if name.startswith(PREFIX) else player_named(name)
            for name in dict.fromkeys((first, second))
        }
        yield players[first], players[second]


def _is_a_player(name: str) -> bool:
    try:
        return name.startswith(PREFIX) or bool(player_named(name))
    except SpadesError:
        return False
