"""The recap of a match: the chance of winning, the decisions that moved it most, and luck beside skill."""

from typing import TypedDict

from spades.app.faces import side_names
from spades.app.game import Game
from spades.app.headlines import hand_headline, match_headline, why_it_ended
from spades.app.review import ReviewedMove, fault_view, game_named
from spades.app.state import Commands, Outcome, State
from spades.app.words import against_the_expert, figure
from spades.core.hand import Hand
from spades.fields import Json, field, optional, whole

TURNING_POINTS = 3


class RecapHand(TypedDict):
    headline: str
    score: str


class LuckTerm(TypedDict):
    label: str
    note: str
    points: int


class Judged(TypedDict):
    turns: list[ReviewedMove]
    luck: list[LuckTerm]
    """The last is the sum of the others. Empty under rules for which the coach quotes no cost."""


class Recap(TypedDict):
    title: str
    outcome: str
    cause: str
    chances: list[int]
    """In percent: before the first hand, and after each."""
    hands: list[RecapHand]
    judged: Judged | None


def recap(state: State, request: Json) -> Outcome:
    """The page asks again for each hand to be `judged`, so that a tap never waits behind a whole match."""
    from spades.coach.recap import chances
    from spades.coach.review import review

    game = game_named(state, request)
    hands = game.match.hands[: game.hands_over]
    judged = field(request, "judged", optional(whole(0, len(hands)))) or 0
    for number, hand in enumerate(hands[:judged]):
        review(hand, game.care_in(number))
    last, ending = hands[-1], hands[-1].ending
    unfinished = "You resigned" if request.get("match") else "The match so far"
    cause = why_it_ended(last, ending) if ending else ""
    if ending and game.day:
        cause += f" You finished {against_the_expert(sum(game.gaps))}."
    view: Recap = {
        "title": game.title,
        "outcome": match_headline(last.rules, ending.winner) if ending else unfinished,
        "cause": cause,
        "chances": [_percent(chance) for chance in chances(hands)],
        "hands": [{"headline": hand_headline(hand), "score": _score_line(hand)} for hand in hands],
        "judged": _judged(game, hands) if judged == len(hands) else None,
    }
    return Outcome(state, answer=view)


def _judged(game: Game, hands: tuple[Hand, ...]) -> Judged:
    from spades.coach.recap import swing
    from spades.coach.review import review
    from spades.players.expert.scales import audited

    faults = [review(hand, game.care_in(number)) for number, hand in enumerate(hands)]
    swings = [(swing(hands[number], it), number, it) for number, each in enumerate(faults) for it in each]
    turns: list[ReviewedMove] = []
    for lost, number, fault in sorted(swings, key=lambda it: -it[0])[:TURNING_POINTS]:
        if percent := round(100 * lost):
            move = fault_view(game, number, fault)
            when, effect = (
                f"Hand {number + 1}, {move['when'].lower()}",
                f"Your chance of winning: −{percent}%",
            )
            turns.append({**move, "when": when, "effect": effect})
    skill, margin = -sum(it.cost or 0 for each in faults for it in each), sum(map(Hand.margin, hands))
    others = "the others’ average" if game.match.rules.solo else "theirs"
    luck: list[LuckTerm] = [
        {"label": "Luck", "note": "The cards, and how the others played", "points": margin - skill},
        {"label": "Your decisions", "note": "What the coach says they cost", "points": skill},
        {"label": "In all", "note": f"Your score less {others}", "points": margin},
    ]
    return {"turns": turns, "luck": luck if audited(game.match.rules) else []}


def _percent(chance: float) -> int:
    """Only a match that is over is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _score_line(hand: Hand) -> str:
    scores = zip(side_names(hand.rules), hand.standing.scores, strict=True)
    return ", ".join(f"{name} {figure(score)}" for name, score in scores)


COMMANDS: Commands = {"recap": recap}
