"""The named games. Each is a set of house rules, and a rule that it leaves out has its default."""

from typing import NamedTuple


class NamedGame(NamedTuple):
    title: str
    about: str
    """The line by which a player knows it for the Spades that they play."""
    choices: dict[str, str]


_JOKERS = {
    "bidding": "open",
    "pack": "joker-deuce-deuce",
    "board": "4",
    "nil": "off",
    "blind": "six",
    "first-hand": "bids-itself",
    "ten-for-200": "on",
    "boston": "wins",
    "play-to": "350",
}

GAMES = {
    "secret": NamedGame("Secret bids", "Everyone bids at once, to 500", {}),
    "traditional": NamedGame(
        "Traditional",
        "Bids in turn, Nil and Blind Nil",
        {"bidding": "open", "blind": "nil", "pass": "blind", "failed-nil": "bags", "lose-at": "-200"},
    ),
    "jokers": NamedGame("Joker, Joker, Deuce, Deuce", "16 spades, board is 4, no Nil", _JOKERS),
    "cookout": NamedGame(
        "Cookout",
        "Jokers, and you bid as a team",
        _JOKERS | {"bidding": "team", "blind": "six-up", "tie": "play-on"},
    ),
    "tournament": NamedGame(
        "Tournament",
        "Jokers, and two sets lose",
        {
            "bidding": "open",
            "pack": "joker-deuce",
            "board": "4",
            "nil": "off",
            "bags": "off",
            "bag-points": "0",
            "lose-on-sets": "two",
            "ten-for-200": "on",
            "lead-spades": "any-time",
            "play-to": "350",
        },
    ),
    "solo": NamedGame(
        "Solo", "Cutthroat: no partners, to 300", {"bidding": "open", "teams": "solo", "play-to": "300"}
    ),
    "whiz": NamedGame(
        "Whiz", "Bid your spades, or Nil", {"bidding": "open", "bids": "whiz", "lose-at": "-200"}
    ),
    "mirror": NamedGame(
        "Mirror", "You must bid your spades", {"bidding": "open", "bids": "mirror", "lose-at": "-200"}
    ),
    "suicide": NamedGame(
        "Suicide", "One partner must go Nil", {"bidding": "open", "bids": "suicide", "lose-at": "-200"}
    ),
    "quick": NamedGame(
        "Quick", "A short game, to 200", {"bidding": "open", "play-to": "200", "bags": "5", "nil": "50"}
    ),
}
