"""The first match's one-line prompts, each shown when its rule first matters."""

from collections.abc import Callable
from typing import NamedTuple

from spades.app.game import Game
from spades.app.profile import Progress
from spades.app.state import State, game_of
from spades.core.cards import SPADES, in_suit
from spades.core.seats import NORTH, SOUTH, US
from spades.core.view import View


class Lesson(NamedTuple):
    name: str
    line: str
    matters: Callable[[View], bool]


def _must_follow(view: View) -> bool:
    return bool(view.table.trick.cards) and view.choices != view.holding


def _may_trump(view: View) -> bool:
    trick = view.table.trick
    return bool(trick.cards and not in_suit(view.holding, trick.suit) and in_suit(view.holding, SPADES))


def _spades_barred(view: View) -> bool:
    return not view.table.trick.cards and view.choices != view.holding


_BIDDING = Lesson("bid", "Bid the tricks you expect to win. Aces help.", lambda view: True)

_PLAYING = (
    Lesson("nil", "On Nil, lose every trick to score 100.", lambda view: view.nil_alive(SOUTH)),
    Lesson("cover", "Ace bid Nil: play high to keep Ace from winning.", lambda view: view.nil_alive(NORTH)),
    Lesson("follow", "Follow the suit led. The highest card wins.", _must_follow),
    Lesson("trump", "Out of that suit? A spade beats all the others.", _may_trump),
    Lesson("broken", "Spades can’t be led until one has been played.", _spades_barred),
    Lesson("bags", "Bid made! Ten extra tricks will cost you 100.", lambda view: view.need(US) <= 0),
)


def lesson_for(game: Game, progress: Progress) -> Lesson | None:
    """The prompt for the player's turn, until the first level is won."""
    if game.kind != "ladder" or progress.won or game.hand.over or game.hand.turn != SOUTH:
        return None
    view = game.view
    lessons = (_BIDDING,) if view.bidding else _PLAYING
    return next((each for each in lessons if each.name not in progress.taught and each.matters(view)), None)


def after_prompt(state: State) -> State:
    """A prompt counts as seen once the player has moved with it on the table."""
    progress = state.profile.progress
    if not (lesson := lesson_for(game_of(state), progress)):
        return state
    progress = progress._replace(taught=progress.taught | {lesson.name})
    return state._replace(profile=state.profile._replace(progress=progress))
