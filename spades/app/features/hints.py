"""The tools beside the player's hand: Hint, Undo and Finish."""

from spades.app.model.settings import Settings
from spades.app.model.sitting import Sitting
from spades.app.play.aids import check_aided, forfeit, helped
from spades.app.play.commands import Outcome, command
from spades.app.play.flow import plays_itself, settled
from spades.app.play.state import State
from spades.app.text import aids as words
from spades.app.views.hint import HintView, hint_view
from spades.app.views.steps import note_step
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.moves import PLAY
from spades.core.player import Player
from spades.core.seats import SOUTH
from spades.core.turns import play_on


@command("prepare")
def prepare(state: State) -> Outcome[None]:
    """Loads the Expert while the player thinks, so that the first hint is as quick as the rest."""
    from spades.players.expert.net import shipped_net

    shipped_net(bool(state.sitting and state.sitting.match.rules.solo))
    return Outcome(state, None)


@command("hint")
def hint(state: State) -> Outcome[HintView]:
    sitting = state.on_table
    check_aided(sitting)
    # Pointing at the only legal move is no help.
    if len(sitting.view.choices) == 1:
        return Outcome(state, hint_view(sitting.coached, None, sitting.for_match))
    cost = forfeit(sitting, state.profile.progress)
    return Outcome(state.playing(helped(sitting)), hint_view(sitting.coached, cost, sitting.for_match))


@command("undo")
def undo(state: State) -> Outcome[None]:
    sitting, cost = helped(state.on_table), forfeit(state.on_table, state.profile.progress)
    if not (earlier := previous_decision(sitting.hand, state.profile.settings)):
        raise IllegalMoveError(words.NOTHING_TO_UNDO)
    sitting = sitting.with_hand(earlier)
    steps = (note_step(sitting, state.profile, words.taken_back(cost)),) if cost else ()
    return Outcome(state.playing(sitting), None, steps)


def previous_decision(hand: Hand, settings: Settings) -> Hand | None:
    """Within the play of a hand. A bid or a pass stands, since the player has seen the answer to it."""
    if hand.phase != PLAY:
        return None
    turns = (each for each in reversed(hand.positions()) if each.turn == SOUTH and each.phase == PLAY)
    return next((turn for turn in turns if not plays_itself(turn, settings)), None)


@command("finish")
def finish(state: State) -> Outcome[None]:
    from spades.coach.finish import finishing

    sitting = state.on_table
    if not may_finish(sitting):
        raise IllegalMoveError(words.NOT_SETTLED)
    players = (Player("you", finishing), *sitting.players[1:])
    return Outcome(
        settled(state, sitting.with_hand(play_on(sitting.hand, players, sitting.match.seed))), None
    )


def may_finish(sitting: Sitting) -> bool:
    if sitting.hand.phase != PLAY or not sitting.guide.helps:
        return False
    from spades.coach.finish import can_finish

    return can_finish(sitting.view)
