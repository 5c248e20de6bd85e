"""What the player does during a hand: going blind, bids, passes, cards, hints, undo and Finish."""

from typing import TypedDict

from spades.app.flow import moved, plays_itself, settled
from spades.app.game import Game
from spades.app.guide import UNGUIDED, Guide
from spades.app.profile import Profile
from spades.app.settings import Settings
from spades.app.state import Commands, Outcome, State, game_on_table
from spades.app.table.hint import hint_view
from spades.app.table.prompts import prompt_for
from spades.app.table.steps import doubt_step, note_step
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, NIL, OVER, PASS, PLAY, Move, Phase, parse_choice
from spades.core.player import Player
from spades.core.rules import CARDS_PASSED
from spades.core.seats import SOUTH
from spades.core.turns import play_on
from spades.fields import Json, field, flag, listed, optional, text
from spades.players.playbook.nil_chance import nil_chance

_NIL_DOUBTED = "hopeless-nil"
_HOPELESS = 0.2

_OUT_OF_PHASE: dict[Phase, str] = {
    BLIND: "choose whether to go blind first",
    BID: "it is time to bid",
    PASS: "pass two cards first",
    PLAY: "the bids are in",
    OVER: "the hand is over",
}


def go_blind_or_look(state: State, request: Json) -> Outcome:
    return moved(state, Move(_choice(state, BLIND, request["do"])))


def bid(state: State, request: Json) -> Outcome:
    return _make(state, _choice(state, BID, request.get("bid")), request)


def pass_(state: State, request: Json) -> Outcome:
    cards = [_choice(state, PASS, name) for name in field(request, "cards", listed(text))]
    if len(cards) != CARDS_PASSED:
        raise IllegalMoveError(f"a pass is {CARDS_PASSED} cards")
    return moved(state, *map(Move, cards))


def play(state: State, request: Json) -> Outcome:
    return _make(state, _choice(state, PLAY, request.get("card")), request)


def _choice(state: State, phase: Phase, value: object) -> int:
    hand = game_on_table(state).hand
    choice = parse_choice(phase, value, hand.rules.pack)
    if state.guide.closing(hand):
        raise IllegalMoveError(_OUT_OF_PHASE[OVER])
    if hand.phase != phase:
        raise IllegalMoveError(_OUT_OF_PHASE[hand.phase])
    return choice


def _make(state: State, choice: int, request: Json) -> Outcome:
    game = game_on_table(state)
    unsure = not field(request, "sure", optional(flag)) and choice in game.view.choices
    if unsure and (doubt := _doubt_about_nil(state, choice) or _warning(state, choice)):
        state, line = doubt
        return Outcome(state, (doubt_step(game, state.profile, choice, line),))
    # A prompt counts as seen once the player has moved with it on the table.
    prompt = prompt_for(game, state.profile)
    return moved(_seen(state, prompt[0]) if prompt else state, Move(choice))


def _doubt_about_nil(state: State, choice: int) -> tuple[State, str] | None:
    """A beginner's first Nil on a hopeless hand is asked about, once."""
    game, progress = game_on_table(state), state.profile.progress
    view, beginner = game.view, not progress.won and _NIL_DOUBTED not in progress.taught
    chosen = (view.phase, choice) == (BID, NIL) and len(view.choices) > 1
    if not (beginner and chosen and game.kind in ("ladder", "free")) or nil_chance(view) > _HOPELESS:
        return None
    line = f"Nil loses {view.rules.nil_value} if you take even one trick, and these cards probably will."
    return _seen(state, _NIL_DOUBTED), line


def _warning(state: State, choice: int) -> tuple[State, str] | None:
    game = game_on_table(state)
    if not (state.profile.settings.chosen["warn"] and state.guide.helps and state.profile.may_help(game)):
        return None
    # A warning comes unasked, so it must not be what gives up a skip.
    if _is_challenge(game, state.profile) and not game.helped:
        return None
    from spades.coach.review import mistake_in

    fault = mistake_in(game.coached, (choice,)) if len(game.view.choices) > 1 else None
    if not fault or fault.grade != "blunder":
        return None
    line = f"That gives up about {fault.cost} points." if fault.cost else "That looks like a blunder."
    return state.playing(_helped(state)), " ".join(filter(None, (line, _forfeit(state))))


def _seen(state: State, name: str) -> State:
    progress = state.profile.progress
    progress = progress.seeing(name)
    return state._replace(profile=state.profile._replace(progress=progress))


def prepare(state: State, _: Json) -> Outcome:
    """Loads the Expert while the player thinks, so that the first hint is as quick as the rest."""
    from spades.players.expert.net import shipped_net

    shipped_net(bool(state.game and state.game.match.rules.solo))
    return Outcome(state)


def ask_hint(state: State, _: Json) -> Outcome:
    game = _helped(state)
    return Outcome(state.playing(game), answer=hint_view(game.coached, _forfeit(state)))


def undo(state: State, _: Json) -> Outcome:
    game = _helped(state)
    if not (earlier := previous_decision(game.hand, state.profile.settings)):
        raise IllegalMoveError("there is no card to take back")
    game, forfeit = game.with_hand(earlier), _forfeit(state)
    steps = (note_step(game, state.profile, f"Taken back. {forfeit}"),) if forfeit else ()
    return Outcome(state.playing(game), steps)


def finish(state: State, _: Json) -> Outcome:
    from spades.coach.finish import finishing

    game = game_on_table(state)
    if not (state.guide.helps and _settled(game)):
        raise IllegalMoveError("the rest of this hand is not settled yet")
    players = (Player("you", finishing), *game.players[1:])
    return Outcome(settled(state, game.with_hand(play_on(game.hand, players, game.match.seed))))


def _settled(game: Game) -> bool:
    if game.hand.phase != PLAY:
        return False
    from spades.coach.finish import can_finish

    return can_finish(game.view)


def _helped(state: State) -> Game:
    game = game_on_table(state)
    if game.hand.over:
        raise IllegalMoveError("the hand is over")
    if not state.guide.helps:
        raise IllegalMoveError("this is played without hints or undo")
    if not state.profile.may_help(game):
        raise IllegalMoveError("the first try at a daily deal is played without hints or undo")
    return game._replace(helped=True)


def _forfeit(state: State) -> str | None:
    """What this help costs, if it is the match's first and costs anything."""
    game, progress = game_on_table(state), state.profile.progress
    if game.level is None or game.helped or (game.ladder, game.level) in progress.stars:
        return None
    return "Help gives up the skip." if _is_challenge(game, state.profile) else "Help gives up the star."


def _is_challenge(game: Game, profile: Profile) -> bool:
    return game.level is not None and game.level > profile.progress.highest_open


def previous_decision(hand: Hand, settings: Settings) -> Hand | None:
    """Within the play of a hand. A bid or a pass stands, since the player has seen the answer to it."""
    if hand.phase != PLAY:
        return None
    turns = (each for each in reversed(hand.positions()) if each.turn == SOUTH and each.phase == PLAY)
    return next((turn for turn in turns if not plays_itself(turn, settings)), None)


class AllowedActions(TypedDict):
    hint: bool
    undo: bool
    finish: bool
    review: bool
    resign: bool
    leave: bool


def allowed_actions(game: Game, profile: Profile, guide: Guide) -> AllowedActions:
    helps = guide.helps and profile.may_help(game)
    return {
        "hint": helps,
        "undo": helps and previous_decision(game.hand, profile.settings) is not None,
        # With one card left, playing it is one tap too.
        "finish": guide.helps and len(game.view.holding) > 1 and _settled(game),
        "review": game.hands_over > 0 and guide is UNGUIDED,
        "resign": game.may_resign,
        "leave": game.kind == "practice",
    }


COMMANDS: Commands = {
    "blind": go_blind_or_look,
    "look": go_blind_or_look,
    "bid": bid,
    "pass": pass_,
    "play": play,
    "prepare": prepare,
    "hint": ask_hint,
    "undo": undo,
    "finish": finish,
}
