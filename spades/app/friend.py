"""A hand from a friend's link: the invitation, and playing it on after a reload."""

from datetime import timedelta
from typing import Literal, TypedDict

from spades.app.daily import daily_game
from spades.app.flow import dealt
from spades.app.game import Game
from spades.app.profile import Profile
from spades.app.review import practice_of
from spades.app.saves.links import read_link
from spades.app.state import Commands, Outcome, State
from spades.core.deal import deal_from
from spades.core.house import GAMES, game_of
from spades.core.moves import Move
from spades.fields import Json, day, field, listed, optional, text, whole

_DAYS_AHEAD = 2
"""The clocks of two friends can be 26 hours apart."""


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
    if held := _held_back(shared, state.profile, request):
        return Outcome(state._replace(shared=None), answer=held)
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


def _held_back(shared: Game, profile: Profile, request: Json) -> Invitation | None:
    """The deal itself says which day it is from, whichever release wrote the link, and in whichever seat."""
    today = field(request, "today", day)
    begun = [game.day for game in profile.under_way if game.day and game.counted]
    for date in sorted({*begun, *(today + timedelta(ahead) for ahead in range(_DAYS_AHEAD + 1))}):
        match = daily_game(date).match
        deals = (deal_from(match.seed, number + 1, match.rules.pack) for number in range(match.rules.hand_limit or 0))
        if date in profile.days or not any(set(deal) == set(shared.hand.deal) for deal in deals):
            continue
        if date > today:
            return {
                "text": f"This hand is from the daily deal of {date.day} {date:%B}, which isn’t out here yet. "
                "Open it again once you’ve played that one.",
                "heldFor": "later",
            }
        return {
            "text": "This hand is from a daily deal that you have yet to finish. Play that first, so that it "
            "isn’t spoiled. Your friend’s hand will wait.",
            "heldFor": "today",
        }
    return None


def _invitation(shared: Game) -> Invitation:
    rules, name = shared.match.rules, game_of(shared.match.rules)
    duke, ace, _ = (
        "as the Expert" if it == "expert" else f"at {' '.join(it.split(':')[:2])}" for it in shared.computers
    )
    table = f"The other three play {duke}." if duke == ace else f"Duke and Vex play {duke}, and Ace {ace}."
    game = f"The game is {GAMES[name].title}." if name else "It has house rules, which Help explains."
    return {"text": f"Play the same cards, and see who does better. {game} {table}", "heldFor": None}


COMMANDS: Commands = {"link": link}
