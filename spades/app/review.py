"""After a hand: its review, its par and practice, for the player's own hands and a friend's."""

from typing import TypedDict

from spades.app.flow import dealt
from spades.app.game import Game, Par, lead_in
from spades.app.profile import Profile
from spades.app.results import with_par
from spades.app.saves.links import read_link, write_link
from spades.app.state import Commands, Outcome, State, game_of
from spades.app.table import TrickView, explanation, trick_view
from spades.app.words import signed
from spades.coach.par import par_of, replay, replays_needed, verdict
from spades.coach.review import Decision, review
from spades.core.cards import card_name
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.house import choices_of
from spades.core.match import Match
from spades.core.moves import bid_word
from spades.core.scoring import Standing
from spades.core.seats import SEATS, SOUTH, right_of
from spades.core.turns import care_of
from spades.fields import Json, field, flag, optional, text, whole


def open_review(state: State, request: Json) -> Outcome:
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
    start = Hand.start((*hand.deal[1:], hand.deal[0]), right_of(hand.leader), before, hand.rules, hand.number)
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
    profile, game = with_par(state.profile, game, number, Par(*par_of(leads)))
    state = state._replace(profile=profile, replays=None)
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


class ReviewedBid(TypedDict):
    seat: int
    bid: int
    why: str | None


class ReviewedDecision(TypedDict):
    move: int
    trick: int
    """0 for the bid."""
    played: str
    better: str
    cost: int | None
    why: str


class ParView(TypedDict):
    done: bool
    line: str | None
    leads: list[tuple[int, int]]
    """The player's and the Expert's, hand by hand."""


class Review(TypedDict):
    hand: int
    hands: int
    deal: list[list[str]]
    bids: list[ReviewedBid]
    tricks: list[TrickView]
    decisions: list[ReviewedDecision]
    par: ParView
    link: str


def review_view(game: Game, number: int, profile: Profile, own: bool) -> Review:
    hand = game.match.hands[number]
    decisions = review(hand, care_of(game.players)) if own else []
    return {
        "hand": number,
        "hands": game.hands_over,
        "deal": [[card_name(card) for card in holding] for holding in hand.deal],
        "bids": [
            {"seat": seat, "bid": move.choice, "why": None if seat == SOUTH else explanation(move)}
            for seat, move in hand.bid_moves.items()
        ],
        "tricks": [trick_view(hand, trick, profile) for trick in hand.table.finished],
        "decisions": [_decision(decision) for decision in decisions],
        "par": par_view(game, number, own),
        "link": write_link(hand, game.computers),
    }


def _decision(decision: Decision) -> ReviewedDecision:
    trick = decision.index // len(SEATS)
    name = card_name if trick else bid_word
    return {
        "move": decision.index,
        "trick": trick,
        "played": name(decision.played),
        "better": name(decision.better),
        "cost": decision.cost,
        "why": decision.why,
    }


def par_view(game: Game, number: int, own: bool = True) -> ParView:
    done = len(game.pars) == game.hands_over
    leads = [(lead_in(game.match.hands[each]), game.pars[each].lead) for each in sorted(game.pars)]
    return {"done": done, "line": par_line(game, number, own), "leads": leads if done else []}


def par_line(game: Game, number: int, own: bool = True) -> str | None:
    if not (par := game.pars.get(number)):
        return None
    result = lead_in(game.match.hands[number])
    gap = abs(result - par.lead)
    judged = {"above": f"{gap} above", "below": f"{gap} below", "level": "level, allowing for luck"}
    facts = f"{'Your' if own else 'Their'} margin was {signed(result)} and par {signed(par.lead)}"
    return f"{facts}: {judged[verdict(result, *par)] if gap else 'level'}."


class Invitation(TypedDict):
    table: str


def invitation(shared: Game) -> Invitation:
    """What a friend's link says before it is played. It gives away neither cards nor result."""
    duke, ace, _ = (
        "the Expert" if name == "expert" else " ".join(name.split(":")[:2]) for name in shared.computers
    )
    house = " House rules apply: see Help at the table." if choices_of(shared.match.rules) else ""
    return {"table": f"The rivals play as {duke}, and Ace as {ace}.{house}"}


COMMANDS: Commands = {"review": open_review, "par": par, "practise": practise, "swap": swap, "link": link}
