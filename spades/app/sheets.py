"""What can be looked up during a match: the score sheet, the card tracker, and the rules for Help."""

from functools import cache
from typing import Literal, TypeAlias, TypedDict

from spades.app.faces import Face, face, side_names
from spades.app.headlines import why_it_ended
from spades.app.state import Commands, Outcome, State, game_on_table
from spades.app.sums import sum_notes
from spades.app.words import listing
from spades.core.cards import SUIT_LETTERS, SUIT_WORDS, SUITS, Card
from spades.core.house import DEFAULTS, choices_of
from spades.core.moves import NIL, bid_word
from spades.core.rules import Rules
from spades.core.scoring import score_side
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH
from spades.core.view import View
from spades.fields import Json, field, optional, record, whole


def _shown(request: Json, part: str) -> int | None:
    """Of the table's `Moment`. While the page animates, the game is some moves ahead of what it shows."""
    moment = field(request, "moment", optional(record))
    return field(moment or {}, part, optional(whole(0)))


class ScoreLine(TypedDict):
    points: int
    score: int
    notes: list[str]


class ScoredHand(TypedDict):
    number: int
    lines: list[ScoreLine]


class ScoreSheet(TypedDict):
    sides: list[str]
    hands: list[ScoredHand]
    ending: str | None


def scores(state: State, request: Json) -> Outcome:
    game = game_on_table(state)
    hands = game.match.hands[: game.hands_over][: _shown(request, "scored")]
    ending = hands[-1].ending if hands and game.kind in ("ladder", "free") else None
    sheet: ScoreSheet = {
        "sides": [*side_names(game.match.rules)],
        "hands": [
            {
                "number": hand.number,
                "lines": [
                    {"points": it.points, "score": hand.standing.scores[side], "notes": sum_notes(hand, side)}
                    for side, it in enumerate(hand.scores())
                ],
            }
            for hand in hands
        ],
        "ending": why_it_ended(hands[-1], ending) if ending else None,
    }
    return Outcome(state, answer=sheet)


Place: TypeAlias = Literal["out", "yours", "passed", "gone"]


class TrackedCard(TypedDict):
    face: Face
    place: Place


class TrackedSuit(TypedDict):
    suit: str
    cards: list[TrackedCard]


class Tracker(TypedDict):
    suits: list[TrackedSuit]
    places: list[Place]
    """Those that its key explains."""
    voids: list[str]


def tracker(state: State, request: Json) -> Outcome:
    hand = game_on_table(state).hand
    shown = hand.replayed(hand.moves[: _shown(request, "moves")])
    return Outcome(state, answer=tracker_view(shown.view(SOUTH)))


def tracker_view(view: View) -> Tracker:
    def place(card: Card) -> Place:
        if card in view.holding:
            return "yours"
        return "gone" if card not in view.table.unplayed else "passed" if card in view.passed else "out"

    voids = {seat: sorted(view.table.voids[seat], reverse=True) for seat in SEATS if seat != view.seat}
    return {
        "suits": [
            {
                "suit": SUIT_LETTERS[suit],
                "cards": [
                    {"face": face(it), "place": place(it)} for it in reversed(view.rules.pack.suits[suit])
                ],
            }
            for suit in reversed(SUITS)
        ],
        "places": ["out", "yours", "passed", "gone"] if view.passed else ["out", "yours", "gone"],
        "voids": [
            f"{SEAT_NAMES[seat]} is out of {listing([SUIT_WORDS[suit] for suit in suits])}."
            for seat, suits in voids.items()
            if suits
        ],
    }


class WorkedScore(TypedDict):
    case: str
    bids: str
    tricks: str
    points: int


class RulesView(TypedDict):
    facts: dict[str, str]
    examples: list[WorkedScore]


@cache
def rules_view(rules: Rules, rivals: str, ace: str) -> RulesView:
    facts = {"rivals": rivals, "ace": ace, "bag-penalty": str(rules.bag_penalty)}
    return {"facts": DEFAULTS | choices_of(rules) | facts, "examples": _examples(rules)}


def _examples(rules: Rules) -> list[WorkedScore]:
    """Each is a team's hand. A lone player's is that of its first seat."""
    plain, high = ((NIL, 4), (0, 6)), ((NIL, 4), (0, 7))
    if rules.bids != "suicide":
        plain, high = ((2, 2), (4, 2)), ((2, 2), (5, 2))
    cases = [("Two tricks over", *plain, 0)]
    if rules.bids != "suicide":
        cases.append(("One trick short", (3, 3), (2, 3), 0))
    if rules.board:
        cases.append(("Short of the board", (1, 2), (1, 2), 0))
    if rules.bag_penalty:
        cases.append((f"Three over, on {rules.bag_limit - 1} bags", *high, rules.bag_limit - 1))
    if rules.nil_value:
        cases += [("Nil made", (NIL, 4), (0, 4), 0), ("Nil broken", (NIL, 4), (1, 4), 0)]
    if rules.ten_for_200 and not rules.solo and rules.bids != "suicide":
        cases.append(("Ten for 200", (5, 5), (6, 4), 0))
    seats = len(rules.sides.seats(0))
    return [
        {
            "case": case,
            "bids": " + ".join(map(bid_word, bids[:seats])),
            "tricks": " + ".join(map(str, tricks[:seats])),
            "points": score_side(rules, bids[:seats], tricks[:seats], bags).points,
        }
        for case, bids, tricks, bags in cases
    ]


COMMANDS: Commands = {"scores": scores, "tracker": tracker}
