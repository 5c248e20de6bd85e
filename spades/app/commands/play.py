"""The player's bid and cards."""

from spades.app.fields import Json
from spades.app.flow import game_of, moved
from spades.app.state import Outcome, State
from spades.app.views.lessons import lesson_for
from spades.core.cards import parse_card
from spades.core.errors import IllegalMoveError
from spades.core.moves import Move, parse_bid


def bid(state: State, request: Json) -> Outcome:
    tricks = parse_bid(request.get("bid"))
    if not game_of(state).hand.bidding:
        raise IllegalMoveError("the bids are in")
    return moved(_taught(state), Move(tricks))


def play(state: State, request: Json) -> Outcome:
    card = parse_card(request.get("card"))
    if game_of(state).hand.bidding:
        raise IllegalMoveError("bid before you play")
    return moved(_taught(state), Move(card))


def _taught(state: State) -> State:
    """A prompt counts as seen once the player has moved with it on the table."""
    progress = state.profile.progress
    if not (lesson := lesson_for(game_of(state), progress)):
        return state
    progress = progress._replace(taught=progress.taught | {lesson.name})
    return state._replace(profile=state.profile._replace(progress=progress))
