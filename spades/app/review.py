"""After a hand: its review, its par and practice, for the player's own hands and a friend's."""

from typing import TYPE_CHECKING, Literal, TypedDict

from spades.app.flow import dealt
from spades.app.game import Game, Par
from spades.app.guide import Guide
from spades.app.luck import ParView, par_view
from spades.app.past import past_game
from spades.app.replay import Replay, ShownMove, replay_view, shown_move, step_of
from spades.app.results import with_par
from spades.app.saves.links import write_link
from spades.app.state import Commands, Outcome, State, game_on_table
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import BID, BLIND, GO_BLIND, PASS, PLAY
from spades.core.rules import CARDS_PASSED
from spades.core.scoring import Standing
from spades.core.seats import SEAT_NAMES, SOUTH, right_of
from spades.fields import Json, field, flag, optional, text, whole

if TYPE_CHECKING:
    from spades.coach.praise import Praise
    from spades.coach.review import Decision

_MOMENTS = {BLIND: "Going blind", BID: "Your bid", PASS: "Your pass"}


class ReviewedMove(TypedDict):
    hand: int
    move: int
    step: int
    """Of the replay."""
    when: str
    grade: Literal["blunder", "mistake", "slip", "praise"]
    cost: int | None
    played: ShownMove
    better: ShownMove | None
    why: str
    effect: str | None
    """On the match."""


class Review(TypedDict):
    hand: int
    hands: int
    decisions: list[ReviewedMove]
    praise: list[ReviewedMove]
    par: ParView
    replay: Replay
    link: str


def open_review(state: State, request: Json) -> Outcome:
    from spades.coach.praise import praise
    from spades.coach.review import review

    game, number = _hand_named(state, request)
    hand, own = game.match.hands[number], game is not state.shared
    faults, good = (
        (review(hand, game.care_in(number)), praise(hand, game.care_in(number))) if own else ((), ())
    )
    view: Review = {
        "hand": number,
        "hands": game.hands_over,
        "decisions": [fault_view(game, number, each) for each in faults],
        "praise": [_move_view(game, number, each) for each in good],
        "par": par_view(game, number, own),
        "replay": replay_view(hand, SEAT_NAMES[SOUTH] if own else "Your friend"),
        "link": write_link(hand, game.computers),
    }
    return Outcome(state, answer=view)


def fault_view(game: Game, number: int, fault: "Decision") -> ReviewedMove:
    better = shown_move(_before(game.match.hands[number], fault.index), fault.better)
    return {**_move_view(game, number, fault), "grade": fault.grade, "cost": fault.cost, "better": better}


def _move_view(game: Game, number: int, judged: "Decision | Praise") -> ReviewedMove:
    hand = game.match.hands[number]
    position = _before(hand, judged.index)
    return {
        "hand": number,
        "move": judged.index,
        "step": step_of(hand, position),
        "when": _MOMENTS.get(position.phase, f"Trick {len(position.table.finished) + 1}"),
        "grade": "praise",
        "cost": None,
        "played": shown_move(position, judged.played),
        "better": None,
        "why": judged.why,
        "effect": None,
    }


def par(state: State, request: Json) -> Outcome:
    """One replay at a time, so that the page never waits long. The hand named goes before the others."""
    game, number = _hand_named(state, request)
    own = game is not state.shared
    if pending := [each for each in (number, *range(game.hands_over)) if each not in game.pars]:
        state, game = replay_once(state, game, pending[0])
    return Outcome(state, answer=par_view(game, number, own))


def replay_once(state: State, game: Game, number: int) -> tuple[State, Game]:
    from spades.coach.par import par_of, replay, replays_needed

    hand = game.match.hands[number]
    margins = state.replays[1] if state.replays and state.replays[0] == hand else ()
    margins = (*margins, replay(hand, game.players, len(margins)))
    if len(margins) < replays_needed(game.players):
        return state._replace(replays=(hand, margins)), game
    profile, known = with_par(state.profile, game, number, Par(*par_of(margins)))
    on_table, paused, shared = (
        known if it is game else it for it in (state.game, state.paused, state.shared)
    )
    return state._replace(profile=profile, replays=None, game=on_table, paused=paused, shared=shared), known


def practise(state: State, request: Json) -> Outcome:
    """Plays a finished hand again: from one of the player's moves, or else from the deal."""
    game, number = _hand_named(state, request)
    hand = game.match.hands[number]
    index = field(request, "move", optional(whole(0, len(hand.moves) - 1)))
    if index is None:
        return dealt(*practice_of(state, game, hand.replayed(()), hand))
    start = _before(hand, index)
    if start.turn != SOUTH or (start.phase == PASS and start.passed[SOUTH]):
        raise IllegalMoveError("that move was not yours")
    return dealt(*practice_of(state, game, start, hand), _SecondTry(index, _deed(start, hand, index)))


class _SecondTry(Guide):
    def __init__(self, index: int, deed: str) -> None:
        self._index, self._deed = index, deed

    def line(self, hand: Hand) -> str | None:
        return f"Last time you {self._deed}." if len(hand.moves) == self._index else None


def _deed(start: Hand, hand: Hand, index: int) -> str:
    choices = [move.choice for move in hand.moves[index:][: CARDS_PASSED if start.phase == PASS else 1]]
    if start.phase == BLIND:
        return "went blind" if choices == [GO_BLIND] else "looked at your cards"
    verb = {BID: "bid", PASS: "passed", PLAY: "played"}[start.phase]
    return f"{verb} {shown_move(start, choices)['word']}"


def swap(state: State, request: Json) -> Outcome:
    """Plays a finished hand again with Duke's cards, lead and score."""
    game, number = _hand_named(state, request)
    hand = game.match.hands[number]
    before = Standing(*((*by_side[1:], by_side[0]) for by_side in hand.before))
    start = Hand.start((*hand.deal[1:], hand.deal[0]), right_of(hand.leader), before, hand.rules, hand.number)
    return dealt(*practice_of(state, game, start, hand))


def practice_of(state: State, game: Game, start: Hand, original: Hand) -> tuple[State, Game]:
    practice = Game(
        "practice",
        Match(game.match.seed, (start,)),
        game.computers,
        original=original,
        from_friend=game is state.shared,
    )
    in_practice = state.game is not None and state.game.kind == "practice"
    return state if in_practice else state._replace(paused=state.game), practice


def game_named(state: State, request: Json) -> Game:
    """A friend's hand, a past match, or by default the game on the table. It has a finished hand."""
    if field(request, "shared", optional(flag)):
        if not state.shared:
            raise IllegalMoveError("no friend’s hand is open")
        return state.shared
    match = field(request, "match", optional(text))
    game = past_game(state.profile, match) if match else game_on_table(state)
    if not game.hands_over:
        raise IllegalMoveError("no hand is finished yet")
    return game


def _hand_named(state: State, request: Json) -> tuple[Game, int]:
    """By default, the last that is finished."""
    game = game_named(state, request)
    number = field(request, "hand", optional(whole(0, game.hands_over - 1)))
    return game, game.hands_over - 1 if number is None else number


def _before(hand: Hand, index: int) -> Hand:
    return hand.replayed(hand.moves[:index])


COMMANDS: Commands = {"review": open_review, "par": par, "practise": practise, "swap": swap}
