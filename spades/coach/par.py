"""Luck or skill: what the Expert makes of the same deal at the same table."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal

from spades.core.hand import Hand
from spades.core.player import Player
from spades.core.seats import SOUTH, with_seat
from spades.core.turns import play_on
from spades.players.roster import player_named

REPLAYS = 32


def replay(hand: Hand, players: Sequence[Player | None], number: int) -> int:
    """Our points less theirs with the Expert in South. Each `number` has its own careless moves."""
    seated = with_seat(tuple(players), SOUTH, player_named("expert"))
    return play_on(hand.replayed(()), seated, f"par {number}").margin()


def replays_needed(players: Sequence[Player | None]) -> int:
    """Only a careless move is left to chance, so without one every replay is the same."""
    return REPLAYS if any(player and player.care < 1 for player in players) else 1


def par_of(margins: Sequence[int]) -> tuple[int, int]:
    """The replays' mean and standard deviation, in whole points."""
    # By hand, because `statistics` would bring `decimal` and `fractions` into the download.
    mean = sum(margins) / len(margins)
    return round(mean), round(sqrt(sum((margin - mean) ** 2 for margin in margins) / len(margins)))


def verdict(result: int, margin: int, spread: int) -> Literal["above", "level", "below"]:
    """A gap that the table's careless moves could explain is no gap."""
    if abs(result - margin) <= spread:
        return "level"
    return "above" if result > margin else "below"
