"""A hand from a friend's link: the invitation, and playing it on after a reload."""

from datetime import date
from typing import Literal, TypedDict

from spades.app.flow import dealt
from spades.app.game import Game
from spades.app.review import practice_of
from spades.app.saves.links import read_link
from spades.app.state import Commands, Outcome, State
from spades.core.house import GAMES, game_of
from spades.core.moves import Move
from spades.fields import Json, field, listed, optional, text, whole


class Invitation(TypedDict):
    """What a link says before it is played. It gives away neither cards nor result."""

    text: str
    heldFor: Literal["today", "later"] | None
    """The daily deal that it would spoil."""


class FriendPlay(TypedDict):
    """How far the friend's hand has been played. The page keeps it with the link, and sends it back."""

    choices: list[int]
    reasons: list[str | None]


def link(state: State, request: Json) -> Outcome:
    shared = read_link(field(request, "fragment", text))
    if day := state.profile.gives_away(shared.hand):
        return Outcome(state._replace(shared=None), answer=_held_back(day, state.profile.today))
    state = state._replace(shared=shared)
    if "choices" not in request:
        return Outcome(state, answer=_invitation(shared))
    choices = field(request, "choices", listed(whole()))
    moves = map(Move, choices, field(request, "reasons", listed(optional(text), len(choices))))
    return dealt(*practice_of(state, shared, shared.hand.replayed(moves), shared.hand))._replace(steps=())


def friend_play(game: Game) -> FriendPlay | None:
    if not (game.from_friend and game.original and game.original.deal == game.hand.deal):
        return None
    moves = game.hand.moves
    return {"choices": [move.choice for move in moves], "reasons": [move.why for move in moves]}


def _held_back(day: date, today: date) -> Invitation:
    if day > today:
        text = "This hand is from tomorrow’s daily deal. Open the link again once you’ve played that."
        return {"text": text, "heldFor": "later"}
    text = "This hand is from the daily deal, so play that first. Your friend’s hand will wait."
    return {"text": text, "heldFor": "today"}


def _invitation(shared: Game) -> Invitation:
    name = game_of(shared.match.rules)
    duke, ace, _ = (
        "as the Expert" if it == "expert" else f"at {' '.join(it.split(':')[:2])}" for it in shared.computers
    )
    table = f"The other three play {duke}." if duke == ace else f"Duke and Vex play {duke}, and Ace {ace}."
    game = f"The game is {GAMES[name].title}." if name else "It has house rules, which Help explains."
    return {"text": f"Play the same cards, and see who does better. {game} {table}", "heldFor": None}


COMMANDS: Commands = {"link": link}
