"""The player's moves: going blind, bidding, passing and playing a card."""

from spades.app.model.sitting import FreeMatch, LadderMatch
from spades.app.play.aids import could_skip, forfeit, helped, why_unaided
from spades.app.play.commands import Outcome, command
from spades.app.play.flow import moved
from spades.app.play.state import State
from spades.app.text import aids as words
from spades.app.text.english import count
from spades.app.text.tips import tip_for
from spades.app.views.steps import doubt_step
from spades.core.errors import IllegalMoveError
from spades.core.moves import BID, BLIND, OVER, PASS, PLAY, Move, Phase, parse_choice
from spades.players.playbook.nil_chance import nil_chance

_NIL_DOUBTED = "hopeless-nil"
_HOPELESS = 0.2


@command("blind")
def go_blind(state: State, *, target: int | None = None) -> Outcome[None]:
    """`target` is for the rules under which the side names one."""
    return moved(state, Move(_choice(state, BLIND, "blind" if target is None else target)))


@command("look")
def look(state: State) -> Outcome[None]:
    return moved(state, Move(_choice(state, BLIND, "look")))


@command("bid")
def bid(state: State, *, bid: int, sure: bool = False) -> Outcome[None]:
    return _make(state, _choice(state, BID, bid), sure)


@command("pass")
def pass_cards(state: State, *, cards: list[str]) -> Outcome[None]:
    chosen, size = [_choice(state, PASS, name) for name in cards], state.on_table.match.rules.pass_cards
    if len(chosen) != size:
        raise IllegalMoveError(f"a pass is {count(size, 'card')}")
    return moved(state, *map(Move, chosen))


@command("play")
def play(state: State, *, card: str, sure: bool = False) -> Outcome[None]:
    return _make(state, _choice(state, PLAY, card), sure)


def _choice(state: State, phase: Phase, value: object) -> int:
    hand = state.on_table.hand
    choice = parse_choice(phase, value, hand.rules.pack)
    if state.on_table.guide.closing(hand):
        raise IllegalMoveError(words.OUT_OF_PHASE[OVER])
    if hand.phase != phase:
        raise IllegalMoveError(words.OUT_OF_PHASE[hand.phase])
    return choice


def _make(state: State, choice: int, sure: bool) -> Outcome[None]:
    sitting = state.on_table
    unsure = not sure and choice in sitting.view.choices and len(sitting.view.choices) > 1
    if unsure and (doubt := _doubt_about_nil(state, choice) or _warning(state, choice)):
        state, line = doubt
        return Outcome(state, None, (doubt_step(sitting, state.profile, choice, line),))
    # A tip counts as seen once the player has moved with it on the table.
    if tip := tip_for(sitting, state.profile.progress):
        state = state.with_profile(state.profile.with_tip_seen(tip[0]))
    return moved(state, Move(choice))


def _doubt_about_nil(state: State, choice: int) -> tuple[State, str] | None:
    """A beginner's first Nil on a hopeless hand is asked about, once."""
    sitting, progress = state.on_table, state.profile.progress
    view, beginner = sitting.view, not progress.won and _NIL_DOUBTED not in progress.tips
    bids_nil = view.phase == BID and view.rules.is_nil(choice)
    if (
        beginner
        and bids_nil
        and isinstance(sitting, LadderMatch | FreeMatch)
        and nil_chance(view) <= _HOPELESS
    ):
        return state.with_profile(state.profile.with_tip_seen(_NIL_DOUBTED)), words.hopeless_nil(view.rules)
    return None


def _warning(state: State, choice: int) -> tuple[State, str] | None:
    sitting, progress = state.on_table, state.profile.progress
    # A warning comes unasked, so it must not be what gives up a skip.
    if not state.profile.settings.chosen["warn"] or why_unaided(sitting) or could_skip(sitting, progress):
        return None
    from spades.coach.review import mistake_in

    fault = mistake_in(sitting.coached, (choice,), for_match=sitting.for_match)
    if not fault or fault.grade != "blunder":
        return None
    return state.playing(helped(sitting)), words.blunder_warning(fault.cost, forfeit(sitting, progress))
