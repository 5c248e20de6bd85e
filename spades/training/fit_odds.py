"""`python -m spades.training.fit_odds`: fits `players.odds.TEMPOS` to real matches of each named game."""

import argparse
from collections.abc import Iterator
from itertools import product
from math import log
from statistics import fmean
from typing import NamedTuple

from spades.core.house import GAME_RULES
from spades.core.match import Match
from spades.core.rules import Rules
from spades.core.scoring import Standing
from spades.core.seats import SEATS, Side
from spades.core.turns import play_on
from spades.players.odds import Race, Tempo, chance_of, race_of
from spades.players.roster import player_named

_LONGEST_MATCH = 60
_STEPS = (1.4, 1.15, 1.05)


class Sample(NamedTuple):
    standing: Standing
    winner: Side


def matches(rules: Rules, count: int, seed: int) -> Iterator[Match]:
    players = [player_named("playbook")] * len(SEATS)
    for number in range(count):
        match = Match.start(f"odds {seed} {number}", rules)
        while len(match.hands) < _LONGEST_MATCH:
            match = match.with_hand(play_on(match.hand, players, match.seed))
            if match.ending:
                yield match
                break
            match = match.next_hand()


def samples_of(played: list[Match]) -> list[Sample]:
    return [Sample(hand.before, match.winner or 0) for match in played for hand in match.hands[1:]]


def log_loss(race: Race, samples: list[Sample]) -> float:
    return -fmean(
        log(max(1e-6, chance_of(winner, race, scores, bags, (*sets, 0, 0), 0)))
        for (scores, bags, sets), winner in samples
    )


def fitted(rules: Rules, played: list[Match]) -> Tempo:
    """The bags are counted. Pace and swing are searched for, in ever smaller steps."""
    bag_rate = fmean(score.new_bags for match in played for hand in match.hands for score in hand.scores())
    race, samples = race_of(rules)._replace(bag_rate=bag_rate), samples_of(played)
    for step in _STEPS:
        nearby = [
            race._replace(pace=race.pace * step**faster, swing=race.swing * step**wider)
            for faster, wider in product((-1, 0, 1), repeat=2)
        ]
        race = min(nearby, key=lambda each: log_loss(each, samples))
    return Tempo(round(race.pace), round(race.swing), round(bag_rate, 1))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m spades.training.fit_odds", description=__doc__)
    parser.add_argument("--matches", type=int, default=1000, help="of each game")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for game, rules in GAME_RULES.items():
        played = [*matches(rules, arguments.matches, arguments.seed)]
        loss = log_loss(race_of(rules), samples_of(played))
        print(f'"{game}": {fitted(rules, played)},  # log loss now {loss:.3f}', flush=True)


if __name__ == "__main__":
    main()
