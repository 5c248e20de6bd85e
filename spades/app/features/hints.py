"""The tools beside the player's hand: Hint and its Why?, the plan, Undo and Finish."""

from typing import TypedDict

from spades.app.model.settings import Settings
from spades.app.model.sitting import Sitting
from spades.app.play.aids import check_aided, forfeit, helped, taking_help
from spades.app.play.commands import Outcome, command
from spades.app.play.flow import plays_itself, settled
from spades.app.play.state import State
from spades.app.text import aids as words
from spades.app.views.hint import HintView, hint_view
from spades.app.views.position import view_at
from spades.app.views.steps import note_step
from spades.app.views.table import Moment
from spades.app.views.why import WhyView, why_view
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.moves import PLAY
from spades.core.player import Player
from spades.core.seats import SOUTH
from spades.core.turns import play_on


class Plan(TypedDict):
    sentences: list[str]
    forfeit: str | None


@command("prepare")
def prepare(state: State) -> Outcome[None]:
    """Loads the Expert while the player thinks, so that the first hint is as quick as the rest."""
    from spades.players.expert.net import shipped_net

    shipped_net(bool(state.sitting and state.sitting.match.rules.solo))
    return Outcome(state, None)


@command("hint")
def hint(state: State) -> Outcome[HintView]:
    state, cost = _asking_about_this_move(state)
    return Outcome(state, hint_view(state.on_table.coached, cost, state.on_table.for_match))


@command("why")
def why(state: State) -> Outcome[WhyView]:
    state, _ = _asking_about_this_move(state)
    return Outcome(state, why_view(state.on_table.coached, (), state.on_table.for_match))


def _asking_about_this_move(state: State) -> tuple[State, str | None]:
    check_aided(state.on_table)
    # Pointing at the only legal move is no help.
    return (state, None) if len(state.on_table.view.choices) == 1 else taking_help(state)


@command("plan")
def plan(state: State, *, moment: Moment | None = None) -> Outcome[Plan]:
    from spades.coach.plan import plan

    check_aided(state.on_table)
    if not (sentences := plan(view_at(state.on_table, moment))):
        raise IllegalMoveError(words.NO_PLAN)
    state, cost = taking_help(state)
    return Outcome(state, {"sentences": [*sentences], "forfeit": cost})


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
