"""The computer players by name."""

from spades.core.chance import Chance
from spades.core.errors import SpadesError
from spades.core.moves import Move
from spades.core.player import Player
from spades.core.view import View
from spades.players.ladder import LEVELS, care_at, sometimes
from spades.players.playbook import bold, classic

NAMES = f"random, level:1 to level:{LEVELS[-1]}, playbook, playbook:classic, expert"


def _random(view: View, chance: Chance) -> Move:
    return Move(chance.pick(view.choices))


def _expert(view: View, chance: Chance) -> Move:
    # Imported on first use, so that the ladder starts without it.
    from spades.players.expert.player import expert

    return expert(view, chance)


_PLAYERS = (
    Player("random", _random, care=0),
    Player("playbook", bold),
    Player("playbook:classic", classic),
    Player("expert", _expert),
    *(
        Player(f"level:{level}{suffix}", sometimes(considered, care_at(level)), care_at(level))
        for level in LEVELS
        for suffix, considered in (("", bold), (":classic", classic))
    ),
)
_BY_NAME = {player.name: player for player in _PLAYERS}


def player_named(name: str) -> Player:
    if name not in _BY_NAME:
        raise SpadesError(f"{name!r:.40} is not a player: choose from {NAMES}")
    return _BY_NAME[name]
