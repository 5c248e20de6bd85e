"""The Expert's speed, its use of the score and the rules, its blunders, and its guesses at who holds what.

`python -m tests.benchmarks.bench_expert [PART...] [--scale N]` plays N times as many hands.
"""

import argparse
from collections import Counter
from math import log
from random import Random
from statistics import mean, stdev

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES, rules_from
from spades.core.moves import Move
from spades.core.player import Player
from spades.core.random_rules import random_choices
from spades.core.scoring import NO_SCORE
from spades.core.turns import play_on
from spades.players.expert.choice import choose
from spades.players.expert.holders import fitted, holders
from spades.players.expert.net import Evaluation, shipped_net
from spades.players.expert.position import position_of
from spades.players.lapses import lapses_of
from spades.players.roster import player_named
from spades.tools.arena.duel import Terms, duel
from spades.tools.site.builder import build_site
from tests.browser.pyodide import run_in_pyodide
from tests.players.expert.playouts import is_blunder

EXPERT = player_named("expert")
SEED = 9000
# The same text runs in both Pythons.
TIMING = """
from time import perf_counter
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.turns import play_on
from spades.players.expert.forecast import forecast
from spades.players.expert.holders import holders
from spades.players.expert.net import shipped_net
from spades.players.roster import player_named

def milliseconds(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - start)

print(f"  loading the weights {milliseconds(shipped_net, False):.0f} ms")
expert, playbook = player_named("expert"), player_named("playbook")
hands = [play_on(Hand.start(deal_from("timing", n), n % 4), [expert] * 4, "") for n in range(20)]
views = [at.view(at.turn) for hand in hands for at in hand.positions()]
timed = {"Playbook": playbook.move, "Expert": expert.move}
timed |= {"forecast": lambda view, _: forecast(view), "holders": lambda view, _: holders(view)}
for name, function in timed.items():
    times = sorted(milliseconds(function, view, "") for view in views if len(view.choices) > 1)
    print(f"  {name:9} median {times[len(times) // 2]:.2f} ms, worst {times[-1]:.1f} ms")
"""


def with_error(samples):
    return f"{mean(samples):.1f} ± {stdev(samples) / len(samples) ** 0.5:.1f}"


def speed():
    print("A move that isn't forced, in CPython")
    exec(TIMING, {})
    print("In Pyodide (target: a move in 2 ms at the median, and 50 at worst)")
    print(run_in_pyodide(build_site(), TIMING), end="")


def blind_move(view, _):
    position = position_of(view)._replace(scored=False)
    return Move(choose(view._replace(standing=NO_SCORE), Evaluation(shipped_net(False), position)))


def use_of_the_score(rounds):
    pairs, terms = ((EXPERT,) * 2, (Player("blind", blind_move),) * 2), Terms(SEED, matches=True)
    shares = [100 * duel(*pairs, [number], terms).win_rate for number in range(rounds)]
    print(f"Against itself blind to the score: {with_error(shares)}% of {2 * rounds} matches (even: 50%)")


def self_play(name, hands, game="secret"):
    rules, players = GAME_RULES[game], [player_named(name)] * 4
    for number in range(hands):
        dealt = Hand.start(deal_from(str(SEED), number, rules.pack), number % 4, None, rules, number % 4 + 1)
        hand = play_on(dealt, players, "")
        yield [
            (at, at.view(at.turn), move.choice) for at, move in zip(hand.positions(), hand.moves, strict=True)
        ]


def lapses(hands):
    for name in ("playbook", "expert"):
        chances, made = 0, Counter()
        for _, view, choice in (turn for turns in self_play(name, hands) for turn in turns):
            chances += any(lapses_of(view, each) for each in view.choices)
            made.update(lapses_of(view, choice)[:1])
        print(f"Lapses by {name}: {made.total() / chances:.2%} of {chances} chances, {dict(made)}")


def blunders(hands):
    for name in ("level:8", "expert"):
        turns = [turn for turns in self_play(name, hands) for turn in turns]
        cards = [(at, card) for at, view, card in turns if not at.bidding and len(view.choices) > 1]
        print(f"Blunders by {name}: {sum(is_blunder(*each) for each in cards)} in {len(cards)} cards")


def who_holds_what(hands):
    for game in ("secret", "traditional", "cookout", "solo"):
        losses, tenths = [], [[] for _ in range(10)]
        for number, turns in enumerate(self_play("expert", hands, game)):
            pairs = []
            for at, view, _ in turns[number % 5 :: 5]:
                real = {card: seat for seat in range(4) for card in at.holdings[seat]}
                chances = holders(view)
                even = fitted(view, {card: [1] * 4 for card in chances})
                for card in chances if at.phase != "pass" else ():
                    pairs.append([-log(guess[card][real[card]]) for guess in (chances, even)])
                    for seat, chance in enumerate(chances[card]):
                        if 0 < chance < 1:
                            tenths[int(10 * chance)].append(100 * ((seat == real[card]) - chance))
            losses.append([mean(column) for column in zip(*pairs, strict=True)])
        net, even = (mean(column) for column in zip(*losses, strict=True))
        error = stdev(first - second for first, second in losses) / hands**0.5
        worst = max((misses for misses in tenths if len(misses) > 1), key=lambda misses: abs(mean(misses)))
        print(
            f"Holders in {game}: log loss {net:.3f}, and {even:.3f} guessing evenly (± {error:.3f})", end="; "
        )
        print(f"the worst tenth is off by {with_error(worst)} points")


def under_random_rules(rounds):
    """Every rule but solo is drawn afresh for each deal."""
    pairs, leads = ((EXPERT,) * 2, (player_named("playbook"),) * 2), []
    for number in range(rounds):
        rules = rules_from(random_choices(Random(f"{SEED} {number}").random, keep=("teams",)))
        leads.append(duel(*pairs, [number], Terms(SEED, rules=rules)).margin)
    print(
        f"Lead over the Playbook under random rules: {with_error(leads)} points a hand, in {2 * rounds} hands"
    )


PARTS = {
    "speed": lambda _: speed(),
    "score": lambda scale: use_of_the_score(50 * scale),
    "rules": lambda scale: under_random_rules(500 * scale),
    "lapses": lambda scale: lapses(500 * scale),
    "blunders": lambda scale: blunders(40 * scale),
    "holders": lambda scale: who_holds_what(150 * scale),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"all, or some of {', '.join(PARTS)}")
    parser.add_argument("--scale", type=int, default=1)
    arguments = parser.parse_args()
    for part in arguments.parts or PARTS:
        PARTS[part](arguments.scale)
