"""The coach's speed, and whether its corrections are worth what it promises.

`python -m tests.benchmarks.bench_coach [speed | corrections] [--hands N] [--seed TEXT]`
"""

import argparse
from statistics import mean, stdev

from spades.coach.review import review
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.moves import Move
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named
from spades.tools.site.builder import build_site
from tests.browser.pyodide import run_in_cpython, run_in_pyodide

TABLE_LEVELS = (1, 5, 10, 15)
# Each timing starts in a fresh Python, so the first hint pays for the imports and the weights.
TIMER = """
from time import perf_counter
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named

def milliseconds(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return 1000 * (perf_counter() - start)

def first_hint(view):
    from spades.coach.hint import hint
    hint(view)

players = [player_named("level:5")] * 4
care = care_of([None, *players[1:]])
hands = [play_on(Hand.start(deal_from("timing", n), n % 4), players, "") for n in range(20)]
views = [at.view(0, care) for hand in hands for at in hand.positions() if at.turn == 0]
first = milliseconds(first_hint, views[0])

from spades.coach.hint import hint
from spades.coach.par import replay
from spades.coach.review import review

print(first, first)
for times in (
    [milliseconds(hint, view) for view in views if len(view.choices) > 1],
    [milliseconds(review, hand, care) for hand in hands],
    [milliseconds(replay, hand, players, 0) for hand in hands],
):
    print(sorted(times)[len(times) // 2], max(times))
"""
TIMED = ("the first hint", "a hint (under 100)", "a review (under 1000)", "a replay for par")


def speed():
    outputs = run_in_pyodide(build_site(), TIMER), run_in_cpython(TIMER)
    print(f"{'Milliseconds (target)':24}{'Pyodide':>9}{'worst':>8}{'CPython':>9}{'ratio':>7}")
    for name, browser, native in zip(TIMED, *map(str.splitlines, outputs), strict=True):
        (median, worst), (baseline, _) = map(float, browser.split()), map(float, native.split())
        print(f"{name:24}{median:9.1f}{worst:8.1f}{baseline:9.1f}{median / baseline:7.1f}")


def in_step(player, deal):
    """Careless at the same turns whichever move is tried, so that most luck cancels between the two."""

    def strategy(view, _):
        return player.strategy(view, Chance.named(deal, view.seat, view.bidding, len(view.holding)))

    return player._replace(strategy=strategy)


def lead_after(position, choice, players):
    """With bags at their long-run price, as in a cost."""
    players = [in_step(player, position.deal) for player in players]
    ours, theirs = play_on(position.after(Move(choice)), players, "").scores()
    return ours.worth(position.rules) - theirs.worth(position.rules)


def top_correction(hand, players):
    """Whether it is a bid, the points promised and the points gained. None for a clean hand."""
    mistakes = review(hand, care_of([None, *players[1:]]))
    if not mistakes or mistakes[0].cost is None:
        return None
    top = mistakes[0]
    position = hand.replayed(hand.moves[: top.index])
    # The move made is replayed too: the first play was picked for having no worse mistake later in it.
    gain = lead_after(position, top.better, players) - lead_after(position, top.played, players)
    return position.bidding, top.cost, gain


def corrections(hands, seed):
    results = []
    for number in range(hands):
        level = TABLE_LEVELS[number // 4 % len(TABLE_LEVELS)]
        players = [player_named("level:5"), *[player_named(f"level:{level}")] * 3]
        hand = play_on(Hand.start(deal_from(seed, number), number % 4), players, "first")
        if result := top_correction(hand, players):
            results.append((level, *result))
    groups = {
        "all (target: 70%)": results,
        "bids": [result for result in results if result[1]],
        "cards": [result for result in results if not result[1]],
        **{f"at level {n}": [result for result in results if result[0] == n] for n in TABLE_LEVELS},
    }
    print(f"A level-5 South takes the top correction, in {hands} hands")
    print(f"{'':24}{'hands':>6}{'promised':>10}{'gained':>8}{'share':>7}")
    for name, group in groups.items():
        _, _, costs, gains = zip(*group, strict=True)
        promised, gained, error = mean(costs), mean(gains), stdev(gains) / len(gains) ** 0.5
        share = f"{gained / promised:7.0%} ± {error / promised:.0%}"
        print(f"{name:24}{len(group):6}{promised:10.1f}{gained:8.1f}{share}")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.bench_coach")
    parser.add_argument("only", nargs="?", choices=("speed", "corrections"))
    parser.add_argument("--hands", type=int, default=4000)
    parser.add_argument("--seed", default="coach")
    arguments = parser.parse_args()
    if arguments.only != "corrections":
        speed()
    if arguments.only != "speed":
        corrections(arguments.hands, arguments.seed)


if __name__ == "__main__":
    main()
