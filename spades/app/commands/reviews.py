"""The coach after a hand: review, par and practice, for the player's own hands and a friend's."""

from spades.app.fields import Json, field, flag, optional, text, whole
from spades.app.flow import dealt, game_of
from spades.app.game import Game, Par
from spades.app.results import with_par
from spades.app.saves.links import read_link
from spades.app.state import Outcome, State
from spades.app.views.review import invitation, par_view, review_view
from spades.coach.par import par_of, replay, replays_needed
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.scoring import Standing
from spades.core.seats import SOUTH, right_of


def review(state: State, request: Json) -> Outcome:
    game, number = _hand_named(state, request)
    return Outcome(state, answer=review_view(game, number, state.profile, own=game is state.game))


def par(state: State, request: Json) -> Outcome:
    """One replay at a time, so that the page never waits long. The hand named goes before the others."""
    game, number = _hand_named(state, request)
    if pending := [each for each in (number, *range(game.hands_over)) if each not in game.pars]:
        state, game = _replay_once(state, game, pending[0])
    return Outcome(state, answer=par_view(game, number, own=game is state.game))


def practise(state: State, request: Json) -> Outcome:
    """Plays a finished hand again: from one of the player's moves, or else from the deal."""
    game, number = _hand_named(state, request)
    hand = game.match.hands[number]
    index = field(request, "move", optional(whole(0, len(hand.moves) - 1)))
    if index is None:
        return dealt(*_practice(state, game, hand.replayed(()), hand))
    start = hand.replayed(hand.moves[:index])
    if start.turn != SOUTH:
        raise IllegalMoveError("that move was not yours")
    state, practice = _practice(state, game, start, hand)
    return Outcome(state.playing(practice))


def swap(state: State, request: Json) -> Outcome:
    """Plays a finished hand again with Duke's cards, lead and score."""
    game, number = _hand_named(state, request)
    hand = game.match.hands[number]
    before = Standing(hand.before.scores[::-1], hand.before.bags[::-1])
    start = Hand.start((*hand.deal[1:], hand.deal[0]), right_of(hand.leader), before, hand.rules)
    return dealt(*_practice(state, game, start, hand))


def link(state: State, request: Json) -> Outcome:
    shared = read_link(field(request, "fragment", text))
    return Outcome(state._replace(shared=shared), answer=invitation(shared))


def _hand_named(state: State, request: Json) -> tuple[Game, int]:
    """By default, the last finished hand of the game on the table."""
    game = state.shared if state.shared and field(request, "shared", optional(flag)) else game_of(state)
    if not game.hands_over:
        raise IllegalMoveError("no hand is finished yet")
    number = field(request, "hand", optional(whole(0, game.hands_over - 1)))
    return game, game.hands_over - 1 if number is None else number


def _replay_once(state: State, game: Game, number: int) -> tuple[State, Game]:
    hand, own = game.match.hands[number], game is state.game
    leads = state.replays[1] if state.replays and state.replays[0] is hand else ()
    leads = (*leads, replay(hand, game.players, len(leads)))
    if len(leads) < replays_needed(game.players):
        return state._replace(replays=(hand, leads)), game
    state, game = with_par(state._replace(replays=None), game, number, Par(*par_of(leads)))
    return state.playing(game) if own else state._replace(shared=game), game


def _practice(state: State, game: Game, start: Hand, original: Hand) -> tuple[State, Game]:
    practice = Game(
        "practice",
        Match(game.match.seed, (start,)),
        game.computers,
        original=original,
        from_friend=game is state.shared,
    )
    in_practice = state.game is not None and state.game.kind == "practice"
    return state if in_practice else state._replace(paused=state.game), practice
