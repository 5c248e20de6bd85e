"""The chance of winning a match from its standing, between equal sides.

`spades.training.fit_odds` fits the figures to real matches, and training compiles `chance_of`, which
therefore keeps to plain numbers.
"""

from collections.abc import Sequence
from functools import cache
from math import exp, sqrt
from typing import NamedTuple

from spades.core.rules import Rules
from spades.core.scoring import Result, Standing, ending_at

FAR = 100_000
"""The score that ends a match which has no such end."""


class Tempo(NamedTuple):
    pace: float
    """The points by which a hand brings the end nearer."""
    swing: float
    """The lead that, with one hand to go, makes a side e times as likely to win as another."""
    bag_rate: float
    """A side's bags a hand."""


TEMPOS = {
    "secret": Tempo(59, 50, 1.1),
    "traditional": Tempo(39, 98, 1.4),
    "jokers": Tempo(48, 53, 0.9),
    "tournament": Tempo(34, 64, 1.3),
    "solo": Tempo(38, 25, 0.5),
    "whiz": Tempo(38, 62, 1.1),
    "mirror": Tempo(34, 93, 0.7),
    "suicide": Tempo(101, 116, 2.1),
    "quick": Tempo(45, 30, 1.0),
}
"""By named game. Other rules borrow from the game most like them."""
SET_COST = 90.0
"""In points, of being one set from losing."""
BRINK_COST, BRINK_WIDTH = 100.0, 60.0
"""In points: what standing at the losing score costs besides, and how soon that fades above it."""


class Race(NamedTuple):
    sides: int
    play_to: int
    lose_at: int
    bag_limit: int
    bag_penalty: int
    pace: float
    swing: float
    bag_rate: float
    sets_to_lose: int = 2


def win_chances(rules: Rules, standing: Standing, hands_played: int) -> tuple[float, ...]:
    """By side. A standing can't show a Boston, so prefer `chances_after` for a hand's result."""
    if ending := ending_at(rules, standing, hands_played):
        return tuple(float(side == ending.winner) for side in rules.sides.all)
    # After a tie that plays on, each hand is the last.
    race, hands_left = race_of(rules), max(1, rules.hand_limit - hands_played) if rules.hand_limit else 0
    sets = standing.sets if rules.lose_on_sets != "never" else (0,) * race.sides
    return tuple(
        chance_of(side, race, standing.scores, standing.bags, sets, hands_left) for side in rules.sides.all
    )


def chances_after(rules: Rules, result: Result, number: int) -> tuple[float, ...]:
    """By side, once the hand of this number has had this result."""
    if result.ending:
        return tuple(float(side == result.ending.winner) for side in rules.sides.all)
    return win_chances(rules, result.standing, number)


@cache
def race_of(rules: Rules) -> Race:
    play_to, lose_at = rules.play_to or FAR, rules.lose_at or -FAR
    sides, tempo = len(rules.sides.all), TEMPOS[_game_most_like(rules)]
    return Race(sides, play_to, lose_at, rules.bag_limit, rules.bag_penalty, *tempo, rules.sets_to_lose)


def _game_most_like(rules: Rules) -> str:
    if rules.solo or rules.bids != "free":
        return "solo" if rules.solo else rules.bids
    if not rules.nil_value:
        return "jokers" if rules.lose_on_sets == "never" else "tournament"
    return "quick" if rules.nil_value < 100 else "secret" if rules.blind == "off" else "traditional"


def hands_ahead(race: Race, scores: Sequence[int], hands_left: int) -> float:
    """`hands_left` is 0 unless the match has a fixed length."""
    top = scores[0]
    for side in range(1, race.sides):
        top = max(top, scores[side])
    return float(hands_left) if hands_left else max(1.0, 0.6 + (race.play_to - top) / race.pace)


def chance_of(
    side: int, race: Race, scores: Sequence[int], bags: Sequence[int], sets: Sequence[int], hands_left: int
) -> float:
    """In a match that is not over."""
    hands = hands_ahead(race, scores, hands_left)
    own, total = _prospect(race, scores[side], bags[side], sets[side], hands), 1.0
    for other in range(race.sides):
        if other != side:
            gap = _prospect(race, scores[other], bags[other], sets[other], hands) - own
            total += exp(min(gap / (race.swing * sqrt(hands)), 50.0))
    return 1 / total


def _prospect(race: Race, score: int, bags: int, sets: int, hands: float) -> float:
    """A side's score, less the trouble that is coming to it."""
    # Wider than the bags' own spread, since the number of hands is itself a guess.
    blur, penalties = 0.75 * sqrt(hands) + 0.12 * (hands - 1), 0.0
    coming = bags + race.bag_rate * hands + 0.5
    for count in range(1, int(coming + 6 * blur) // race.bag_limit + 1 if race.bag_penalty else 0):
        penalties += 1 / (1 + exp((count * race.bag_limit - coming) / blur))
    brink = BRINK_COST * exp(max((race.lose_at - score) / BRINK_WIDTH, -50.0))
    # With a set still to spare, the first is a quarter of the trouble.
    on_sets = SET_COST * min(1.0, sets / (race.sets_to_lose - 1)) ** 2 * min(1.0, hands / 4)
    return score - race.bag_penalty * penalties - on_sets - brink
