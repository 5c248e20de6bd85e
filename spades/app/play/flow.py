"""Moving a sitting on to the player's next decision, and counting what ends on the way."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from spades.app.model.settings import Settings
from spades.app.model.sitting import Contest, Sitting
from spades.app.play.commands import Outcome
from spades.app.play.results import after_hand
from spades.app.play.state import State
from spades.app.views.steps import Step, deal_step, move_steps, objection_steps
from spades.app.views.table import SCRIPTED
from spades.core.hand import Hand
from spades.core.moves import BLIND, LOOK, PLAY, UNCHOSEN, Move
from spades.core.seats import SOUTH
from spades.core.turns import care_of


def dealt(state: State, sitting: Sitting) -> Outcome[None]:
    """Puts a fresh hand on the table."""
    state = state._replace(sitting=sitting)
    return _through(state, _replies(state, sitting.hand), [deal_step(sitting, state.profile)])


def moved(state: State, *moves: Move) -> Outcome[None]:
    """Makes the player's move. A pass is several."""
    sitting = state.on_table
    hands = [*accumulate(moves, Hand.after, initial=sitting.hand)][1:]
    if objection := sitting.guide.objection(sitting.hand, moves[0].choice):
        return Outcome(state, None, objection_steps(sitting, state.profile, moves[0].choice, objection))
    return _through(state, [*hands, *_replies(state, hands[-1])], [])


def settled(state: State, sitting: Sitting) -> State:
    """The state with `sitting` on the table, counting its hand if that has just ended."""
    if isinstance(sitting, Contest) and sitting.hand.over:
        profile, sitting = after_hand(state.profile, sitting, state.entropy)
        state = state.with_profile(profile)
    return state.playing(sitting)


def _replies(state: State, hand: Hand) -> Iterator[Hand]:
    sitting = state.on_table
    players, care, guide = sitting.players, care_of(sitting.players), sitting.guide
    while not hand.over and not guide.closing(hand):
        if hand.turn != SOUTH and (scripted := guide.reply(hand)):
            move = scripted._replace(why=scripted.why or SCRIPTED)
        elif hand.phase == BLIND and hand.turn == hand.rules.sides.partner(SOUTH):
            # Ace leaves that choice to the player.
            move = Move(LOOK)
        elif player := players[hand.turn]:
            move = player.move(hand.view(hand.turn, care), sitting.match.seed)
        elif guide.helps and plays_itself(hand, state.profile.settings):
            move = Move(hand.view(SOUTH).choices[0], UNCHOSEN)
        else:
            return
        hand = hand.after(move)
        yield hand


def _through(state: State, hands: Iterable[Hand], steps: list[Step]) -> Outcome[None]:
    sitting, profile = state.on_table, state.profile
    for hand in hands:
        before, sitting = sitting, sitting.with_hand(hand)
        steps += move_steps(before, sitting, profile, sitting.guide.remark(hand))
    if sitting.guide.closing(sitting.hand):
        state = state.with_profile(profile._replace(progress=sitting.guide.after_closing(profile.progress)))
    if steps and steps[-1]["event"] == "trick" and keeps_the_trick(sitting):
        steps.pop()
    return Outcome(settled(state, sitting), None, tuple(steps))


def keeps_the_trick(sitting: Sitting) -> bool:
    """A puzzle closes with words about the trick just played, so that trick is not gathered in."""
    hand = sitting.hand
    return bool(sitting.guide.closing(hand) and hand.holdings[SOUTH] and not hand.table.trick.cards)


def plays_itself(hand: Hand, settings: Settings) -> bool:
    """Whether the player's turn is no decision, and they have asked for such cards to be played."""
    return hand.phase == PLAY and len(hand.view(SOUTH).choices) == 1 and settings.chosen["autoPlay"]
