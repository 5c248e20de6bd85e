"""The Expert's speed, its use of the score and its blunders.

`python -m tests.benchmarks.bench_expert [SCALE]` plays SCALE times as many hands, for smaller errors.
"""

import sys
from collections import Counter
from statistics import mean, stdev

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.moves import Move
from spades.core.player import Player
from spades.core.scoring import NO_SCORE
from spades.core.turns import play_on
from spades.players.expert.choice import choose
from spades.players.expert.net import Evaluation, shipped_net
from spades.players.expert.position import position_of
from spades.players.roster import player_named
from spades.tools.arena.blunders import blunders_of
from spades.tools.arena.duel import Terms, duel
from spades.tools.site.builder import build_site
from tests.browser.pyodide import run_in_pyodide

EXPERT = player_named("expert")
SEED = 9000
# The same text runs in both Pythons.
TIMING = """
from time import perf_counter
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.turns import play_on
from spades.players.expert.judgement import judge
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
for name, function in ("Playbook", playbook.move), ("Expert", expert.move), ("judge", lambda v, _: judge(v)):
    times = sorted(milliseconds(function, view, "") for view in views if len(view.choices) > 1)
    print(f"  {name:9} median {times[len(times) // 2]:.2f} ms, worst {times[-1]:.1f} ms")
"""


def with_error(samples):
    return f"{mean(samples):.1f} ± {stdev(samples) / len(samples) ** 0.5:.1f}"


def speed():
    print("A move that isn't forced, in CPython")
    exec(TIMING, {})
    print("In Pyodide (target: under 5 ms at the median, and 150 at worst)")
    print(run_in_pyodide(build_site(), TIMING), end="")


def blind_move(view, _):
    position = position_of(view)._replace(scored=False)
    return Move(choose(view._replace(standing=NO_SCORE), Evaluation(shipped_net(False), position)))


def use_of_the_score(rounds):
    pairs, terms = ((EXPERT,) * 2, (Player("blind", blind_move),) * 2), Terms(SEED, matches=True)
    shares = [100 * duel(*pairs, [number], terms).win_rate for number in range(rounds)]
    print(f"Against itself blind to the score: {with_error(shares)}% of {2 * rounds} matches (even: 50%)")


def blunders(hands):
    for name in ("playbook", "expert"):
        chances, made, players = 0, Counter(), [player_named(name)] * 4
        for number in range(hands):
            hand = play_on(Hand.start(deal_from(str(SEED), number), number % 4), players, "")
            for at, move in zip(hand.positions(), hand.moves, strict=True):
                view = at.view(at.turn)
                chances += any(blunders_of(view, choice) for choice in view.choices)
                made.update(blunders_of(view, move.choice)[:1])
        print(f"Blunders by {name}: {made.total() / chances:.2%} of {chances} chances, {dict(made)}")


def main(scale=1):
    speed()
    use_of_the_score(50 * scale)
    blunders(500 * scale)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
