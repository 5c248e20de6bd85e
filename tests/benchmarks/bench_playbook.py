"""The Playbook's speed and sense, its lead in each game and under house rules, and the ladders.

`python -m tests.benchmarks.bench_playbook [PART] [--times N]`
"""

import argparse
import shlex
import sys
from collections import Counter
from importlib.util import find_spec
from math import sqrt
from statistics import mean, median, stdev
from time import process_time

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES
from spades.core.match import Match
from spades.core.moves import Move
from spades.core.player import Player
from spades.core.seats import US
from spades.core.turns import play_on
from spades.players.ladder import LEVELS
from spades.players.roster import player_named
from spades.tools.arena.duel import LONGEST_MATCH, Terms, duel
from spades.tools.arena.lapses import lapses_in
from spades.tools.arena.pairs import seated
from tests.benchmarks.ignoring import TRIALS, ignoring

TERMS = Terms(seed=2027)
MILESTONES = (1, 4, 8, 12, 15)
PLAYBOOK = player_named("playbook")


def speed(times):
    thoughtless = Player("first legal move", lambda view, _: Move(view.choices[0]))
    seconds = Counter()
    # In turns, so that a busy spell slows both alike.
    for number in range(300 * times):
        for player in (PLAYBOOK, thoughtless):
            started = process_time()
            duel((player, player), (player, player), [number], TERMS)
            seconds[player.name] += process_time() - started
    for name, spent in seconds.items():
        ratio = spent / seconds[thoughtless.name]
        print(f"{name:17}{600 * times / spent:6.0f} hands a second a core, {ratio:.1f} times the baseline")


def sense(times):
    for name, count in (("playbook", 1000 * times), ("level:8", 200)):
        deals = (Hand.start(deal_from("sense bench", number), number % 4) for number in range(count))
        hands = (play_on(deal, [player_named(name)] * 4, "") for deal in deals)
        print(f"{name:9}{sum(1 for hand in hands for _ in lapses_in(hand)):4} lapses in {count:,} hands")


def steps(times):
    for level in LEVELS[3:]:
        print_lead(f"level:{level}", f"level:{level - 3}", 300 * times)


def games(times):
    for game, rules in GAME_RULES.items():
        with seated("playbook") as a, seated("level:8") as b:
            tally = duel(a, b, range(1000 * times // len(rules.sides.all)), TERMS._replace(rules=rules))
        sets = tally.sides[0]["sets"] / tally.sides[0]["hands"]
        print(f"{game:12}leads level:8 by {tally.margin:.1f} ± {tally.error:.1f}, and is set in {sets:.0%}")


def house_rules(times):
    print("The Playbook's lead over a copy that ignores the rule")
    for trial in TRIALS:
        pairs, terms = ((PLAYBOOK,) * 2, (ignoring(trial),) * 2), TERMS._replace(rules=trial.rules)
        if trial.matches:
            terms = terms._replace(matches=True)
            rates = [duel(*pairs, [number], terms).win_rate for number in range(100 * times)]
            lead = (
                f"wins {mean(rates):.1%} ± {stdev(rates) / sqrt(len(rates)):.1%} of {200 * times:,} matches"
            )
        else:
            tally = duel(*pairs, range(300 * times), terms)
            lead = f"{tally.margin:.1f} ± {tally.error:.1f} points a hand, over {600 * times:,} hands"
        print(f"{trial.name:20}{lead}", flush=True)


def ladders(times):
    count = 50 * times
    print(f"The share of {count} matches won by the Playbook in South, and their median length, at levels")
    print(f"{'':12}" + "".join(f"{level:>10}" for level in MILESTONES))
    for game, rules in GAME_RULES.items():
        cells = []
        for level in MILESTONES:
            players = [PLAYBOOK, *[player_named(f"level:{level}")] * 3]
            matches = [played_out(Match.start(f"ladder {n}", rules), players) for n in range(count)]
            rate, length = mean(it.winner == US for it in matches), median(len(it.hands) for it in matches)
            cells.append(f"{rate:6.0%}{length:4.0f}")
        print(f"{game:12}{''.join(cells)}", flush=True)


def openspiel(times):
    if find_spec("pyspiel") is None:
        print("OpenSpiel is not measured: it needs `pip install open_spiel==2.0.2`")
        return
    print_lead(
        "playbook", f"cmd:{shlex.quote(sys.executable)} -m tests.benchmarks.openspiel_engine", 200 * times
    )


def played_out(match, players):
    while True:
        match = match.with_hand(play_on(match.hand, players, match.seed))
        if match.winner is not None or len(match.hands) == LONGEST_MATCH:
            return match
        match = match.next_hand()


def print_lead(a, b, hands):
    with seated(a) as pair_a, seated(b) as pair_b:
        tally = duel(pair_a, pair_b, range(hands // 2), TERMS)
    print(f"{a} leads {b} by {tally.margin:.1f} ± {tally.error:.1f} points a hand, over {hands:,} hands")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, sense, steps, games, house_rules, ladders, openspiel)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts)
    parser.add_argument("--times", type=int, default=1, help="multiplies the hands played")
    args = parser.parse_args()
    for name in [args.part] if args.part else parts:
        parts[name](args.times)
