"""A finished hand with every card face up, step by step: the bids, any pass, and each trick."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from spades.app.text import review as words
from spades.app.text.moves import explanation, move_name, role_in_bidding
from spades.app.text.names import blind_name
from spades.app.text.scoring import tally
from spades.app.views.cards import Face, face
from spades.app.views.table import SCRIPTED
from spades.core.cards import Cards, card_name
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, LOOK, PASS, PLAY, Move, bid_word
from spades.core.order import bidding_order
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH, Seat, Side, across_from


class ShownMove(TypedDict):
    cards: list[Face]
    word: str


class ReplayRow(TypedDict):
    seat: Seat
    side: Side
    name: str
    move: ShownMove
    tally: str
    wins: bool
    held: list[str]
    why: str | None


class ReplayStep(TypedDict):
    title: str
    rows: list[ReplayRow]


class Replay(TypedDict):
    faces: dict[str, Face]
    steps: list[ReplayStep]


class _Made(NamedTuple):
    position: Hand
    move: Move


def replay_view(hand: Hand, south: str) -> Replay:
    """`south` is what to call whoever sat there."""
    made, names = [*map(_Made, hand.positions(), hand.moves)], (south, *SEAT_NAMES[1:])

    def row(seat: Seat, move: ShownMove, held: Cards, by: _Made | None, note: str) -> ReplayRow:
        return {
            "seat": seat,
            "side": hand.rules.sides.of(seat),
            "name": names[seat],
            "move": move,
            "tally": note,
            "wins": False,
            "held": [card_name(card) for card in held],
            "why": _why(by) if by and seat != SOUTH else None,
        }

    def bid_row(seat: Seat) -> ReplayRow:
        by = next((it for it in made if it.position.turn == seat and _fixes_a_bid(it)), None)
        move: ShownMove = {"cards": [], "word": _bid_shown(hand, seat)}
        return row(seat, move, hand.deal[seat], by, role_in_bidding(hand, seat))

    def pass_row(first: _Made, last: _Made) -> ReplayRow:
        seat, partner = first.position.turn, across_from(first.position.turn)
        given, to = shown_move(first.position, hand.passed[seat]), words.passed_to(partner, names[partner])
        return row(seat, given, first.position.holdings[seat], last, to)

    def card_row(by: _Made, after: Hand) -> ReplayRow:
        seat, card = by.position.turn, shown_move(by.position, [by.move.choice])
        played = row(seat, card, by.position.holdings[seat], by, tally(after, seat))
        return {**played, "wins": seat == after.table.finished[-1].winner}

    title = words.THE_DEAL if hand.rules.bids_itself(hand.number) else words.THE_BIDS
    bidders = bidding_order(hand.rules, hand.leader)
    steps: list[ReplayStep] = [{"title": title, "rows": [*map(bid_row, bidders)]}]
    if passes := _in_groups(made, PASS, hand.rules.pass_cards):
        steps.append({"title": words.THE_PASS, "rows": [pass_row(each[0], each[-1]) for each in passes]})
    for number, trick in enumerate(_in_groups(made, PLAY, len(SEATS)), 1):
        after = trick[-1].position.after(trick[-1].move)
        steps.append({"title": words.trick(number), "rows": [card_row(each, after) for each in trick]})
    return {"faces": {card_name(card): face(card) for card in hand.rules.pack.cards}, "steps": steps}


def step_of(hand: Hand, position: Hand) -> int:
    """The step of the replay that shows the move made from `position`."""
    if position.phase == PLAY:
        return 1 + any(hand.passed) + len(position.table.finished)
    return int(position.phase == PASS)


def shown_move(position: Hand, choices: Sequence[int]) -> ShownMove:
    cards = [face(card) for card in choices] if position.phase in (PASS, PLAY) else []
    return {"cards": cards, "word": move_name(position.rules, position.phase, choices)}


def _bid_shown(hand: Hand, seat: Seat) -> str:
    rules, bid = hand.rules, hand.bids[seat]
    if hand.blind[seat]:
        return blind_name(rules, rules.target(hand.bids, rules.sides.of(seat)))
    return "–" if bid is None else bid_word(bid) if rules.is_nil(bid) else str(bid)


def _fixes_a_bid(made: _Made) -> bool:
    return made.position.phase == BID or (made.position.phase == BLIND and made.move.choice != LOOK)


def _in_groups(made: list[_Made], phase: str, size: int) -> list[list[_Made]]:
    moves = [each for each in made if each.position.phase == phase]
    return [moves[start : start + size] for start in range(0, len(moves), size)]


def _why(made: _Made) -> str | None:
    if made.move.why == SCRIPTED:
        return None
    return explanation(
        made.move, forced=len(made.position.view(made.position.turn).choices) == 1 and not made.move.why
    )
