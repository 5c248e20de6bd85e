"""A finished hand with every card face up, step by step: the bids, any pass, and each trick."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from spades.app.faces import Face, face
from spades.app.sums import tally
from spades.app.table.view import explanation
from spades.core.cards import Cards, card_name, card_words
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, GO_BLIND, PASS, PLAY, Move, bid_word
from spades.core.rules import CARDS_PASSED
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH, Seat, Side, across_from, in_turn_from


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
        if hand.blind[seat]:
            return row(seat, shown_move(hand.replayed(()), [GO_BLIND]), hand.deal[seat], by, "")
        bid = hand.bids[seat]
        return row(
            seat, {"cards": [], "word": "–" if bid is None else bid_word(bid)}, hand.deal[seat], by, ""
        )

    def pass_row(first: _Made, last: _Made) -> ReplayRow:
        seat, partner = first.position.turn, across_from(first.position.turn)
        given, to = shown_move(first.position, hand.passed[seat]), names[partner]
        return row(
            seat, given, first.position.holdings[seat], last, f"to {to.lower() if partner == SOUTH else to}"
        )

    def card_row(by: _Made, after: Hand) -> ReplayRow:
        seat, card = by.position.turn, shown_move(by.position, [by.move.choice])
        played = row(seat, card, by.position.holdings[seat], by, tally(after, seat))
        return {**played, "wins": seat == after.table.finished[-1].winner}

    title = "The deal" if hand.rules.bids_itself(hand.number) else "The bids"
    steps: list[ReplayStep] = [{"title": title, "rows": [*map(bid_row, in_turn_from(hand.leader))]}]
    if passes := _in_groups(made, PASS, CARDS_PASSED):
        steps.append({"title": "The pass", "rows": [pass_row(each[0], each[-1]) for each in passes]})
    for number, trick in enumerate(_in_groups(made, PLAY, len(SEATS)), 1):
        after = trick[-1].position.after(trick[-1].move)
        steps.append({"title": f"Trick {number}", "rows": [card_row(each, after) for each in trick]})
    return {"faces": {card_name(card): face(card) for card in hand.rules.pack.cards}, "steps": steps}


def step_of(hand: Hand, position: Hand) -> int:
    """The step of the replay that shows the move made from `position`."""
    if position.phase == PLAY:
        return 1 + any(hand.passed) + len(position.table.finished)
    return int(position.phase == PASS)


def shown_move(position: Hand, choices: Sequence[int]) -> ShownMove:
    if position.phase in (PASS, PLAY):
        word = " and ".join(f"the {card_words(card)}" for card in choices)
        return {"cards": [face(card) for card in choices], "word": word}
    if position.phase == BID:
        return {"cards": [], "word": bid_word(choices[0])}
    blind = "Blind six" if position.rules.blind == "six" else "Blind Nil"
    return {"cards": [], "word": blind if choices[0] == GO_BLIND else "Look"}


def _fixes_a_bid(made: _Made) -> bool:
    return made.position.phase == BID or (made.position.phase, made.move.choice) == (BLIND, GO_BLIND)


def _in_groups(made: list[_Made], phase: str, size: int) -> list[list[_Made]]:
    moves = [each for each in made if each.position.phase == phase]
    return [moves[start : start + size] for start in range(0, len(moves), size)]


def _why(made: _Made) -> str:
    return explanation(
        made.move, forced=len(made.position.view(made.position.turn).choices) == 1 and not made.move.why
    )
