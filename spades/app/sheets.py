"""What can be looked up during a match: the score sheet, the card tracker, and the rules for Help."""

from functools import cache
from typing import TypedDict

from spades.app.game import Game
from spades.app.state import Commands, Outcome, State, game_of
from spades.core.cards import DECK, SUIT_LETTERS, SUITS, card_name, in_suit
from spades.core.house import HOUSE_RULES, choices_of
from spades.core.moves import NIL, bid_word
from spades.core.rules import Rules
from spades.core.scoring import score_team
from spades.core.seats import SEATS, seats_of
from spades.core.view import View
from spades.fields import Json


def scores(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=score_sheet(game_of(state)))


class ScoreLine(TypedDict):
    bids: list[int]
    took: int
    points: int
    score: int
    bags: int


class ScoreSheet(TypedDict):
    hands: list[list[ScoreLine]]


def score_sheet(game: Game) -> ScoreSheet:
    return {
        "hands": [
            [
                {
                    "bids": [hand.bid_moves[seat].choice for seat in seats_of(team)],
                    "took": score.counted,
                    "points": score.points,
                    "score": hand.standing.scores[team],
                    "bags": score.bags_after,
                }
                for team, score in enumerate(hand.scores())
            ]
            for hand in game.match.hands
            if hand.over
        ]
    }


def tracker(state: State, _: Json) -> Outcome:
    return Outcome(state, answer=tracker_view(game_of(state).view))


class TrackedCard(TypedDict):
    card: str
    place: str


class TrackedSuit(TypedDict):
    cards: list[TrackedCard]
    void: list[int]


def tracker_view(view: View) -> dict[str, TrackedSuit]:
    def place(card: int) -> str:
        return "yours" if card in view.holding else "out" if card in view.table.unplayed else "gone"

    return {
        SUIT_LETTERS[suit]: {
            "cards": [
                {"card": card_name(card), "place": place(card)} for card in reversed(in_suit(DECK, suit))
            ],
            "void": [seat for seat in SEATS if seat != view.seat and suit in view.table.voids[seat]],
        }
        for suit in SUITS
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
    defaults = {rule: next(iter(values)) for rule, values in HOUSE_RULES.items()}
    facts = {"rivals": rivals, "ace": ace, "bag-penalty": str(rules.bag_penalty)}
    return {"facts": defaults | choices_of(rules) | facts, "examples": _examples(rules)}


def _examples(rules: Rules) -> list[WorkedScore]:
    cases = [("Two tricks over", (2, 2), (4, 2), 0), ("One trick short", (3, 3), (2, 3), 0)]
    if rules.bag_penalty:
        carried = rules.bag_limit - 1
        cases.append((f"Three over, on {carried} bags", (2, 2), (3, 4), carried))
    if rules.nil_value:
        cases += [("Nil made", (NIL, 4), (0, 5), 0), ("Nil broken", (NIL, 4), (1, 3), 0)]
    if rules.ten_for_200:
        cases.append(("Ten for 200", (5, 5), (6, 4), 0))
    return [
        {
            "case": case,
            "bids": " + ".join(map(bid_word, bids)),
            "tricks": " + ".join(map(str, tricks)),
            "points": score_team(rules, bids, tricks, bags).points,
        }
        for case, bids, tricks, bags in cases
    ]


COMMANDS: Commands = {"scores": scores, "tracker": tracker}
