"""Letting computer players take their turns. Each is handed its own view and nothing more."""

from collections.abc import Iterator, Sequence

from spades.core.hand import Hand
from spades.core.player import Player


def care_of(players: Sequence[Player | None]) -> tuple[float, ...]:
    """By seat. A person, who is None here, is taken to be careful."""
    return tuple(player.care if player else 1.0 for player in players)


def computer_turns(hand: Hand, players: Sequence[Player | None], seed: str) -> Iterator[Hand]:
    """The hand after each move, until it is over or it is a person's turn."""
    care = care_of(players)
    while not hand.over and (player := players[seat := hand.turn]):
        hand = hand.after(player.move(hand.view(seat, care), seed))
        yield hand


def play_on(hand: Hand, players: Sequence[Player | None], seed: str) -> Hand:
    """The hand once it is over or it is a person's turn."""
    return [hand, *computer_turns(hand, players, seed)][-1]
