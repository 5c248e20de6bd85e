"""Taking a set-up hand to the table, with the unseen cards dealt to fit everything that was entered."""

from functools import reduce

from spades.app.features.setup.position import position_of, readable
from spades.app.features.setup.sharing import why_held
from spades.app.model.levels import ALL_CAREFUL_LINEUP
from spades.app.model.setup import Setup
from spades.app.model.sitting import SetUpHand
from spades.app.play.commands import Outcome
from spades.app.play.starting import start_aside
from spades.app.play.state import State
from spades.app.saves.records import short_id
from spades.app.text import setup as words
from spades.app.views.table import SCRIPTED
from spades.coach.layouts import hands_that_fit
from spades.core.cards import HAND_SIZE
from spades.core.chance import Chance
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import BLIND, OVER, PLAY, Move
from spades.core.seats import SEATS, SOUTH
from spades.core.view import View


def seated(state: State, setup: Setup) -> Outcome[None]:
    position = position_of(setup)
    if not position.now or why_held(setup, state.profile):
        raise IllegalMoveError(words.NOTHING_TO_ASK)
    # The unseen cards fall anew each time, so that no one layout is taken for the truth.
    seed = short_id(f"setup {state.entropy}")
    entered = _dealt_to_fit(setup, position.moments[-1], Chance.named(seed))
    start = next(
        hand
        for hand in (*entered.positions(), entered)
        if hand.view(SOUTH) == position.now and (hand.turn == SOUTH or hand.phase in (PLAY, OVER))
    )
    # The coach takes the player to be careful, so that a link gets everyone the same answer.
    sitting = SetUpHand(Match(seed, (start,)), ALL_CAREFUL_LINEUP, entered, id=seed, skills=(1.0,))
    others = tuple(it for it in state.profile.sittings if not isinstance(it, SetUpHand))
    return start_aside(state.with_profile(state.profile._replace(sittings=others)), sitting)


def _dealt_to_fit(setup: Setup, latest: View, chance: Chance) -> Hand:
    drawn = next(hands_that_fit(latest, chance))
    if latest.phase == BLIND:
        # The view has no cards yet, but those that were entered must be the ones that turn up.
        deck = [*dict.fromkeys([*readable(setup, "cards"), *chance.shuffled(latest.rules.pack.cards)])]
        drawn = drawn._replace(
            deal=tuple(tuple(sorted(deck[seat * HAND_SIZE :][:HAND_SIZE])) for seat in SEATS)
        )
    return reduce(_after_entered, drawn.moves, drawn.replayed(()))


def _after_entered(hand: Hand, move: Move) -> Hand:
    """A move that was entered for another seat has no reason to give."""
    return hand.after(move if hand.turn == SOUTH else Move(move.choice, SCRIPTED))
