"""The coach's speed, whether its advice is worth what it promises, and how well it rates a player.

`python -m tests.benchmarks.bench_coach [speed | advice | rating] [--hands N] [--seed TEXT]`
"""

import argparse
from collections import defaultdict
from statistics import mean, median, stdev

from spades.coach.review import mistake_in
from spades.coach.skill import HANDS_WEIGHED, care_of_rating, rating, showing_in
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.moves import NIL, PLAY, Move
from spades.core.seats import SOUTH
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named
from spades.tools.site.builder import build_site
from tests.browser.pyodide import run_in_cpython, run_in_pyodide

TABLE_LEVELS = (1, 5, 10, 15)
ADVISED, RATED = (3, 8, 15), ("level:3", "level:8", "level:13", "playbook", "expert")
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
        return player.strategy(view, Chance.named(deal, view.seat, view.phase, len(view.holding)))

    return player._replace(strategy=strategy)


def margin_after(position, choice, players):
    """With bags at their long-run price, as in a cost."""
    players = [in_step(player, position.deal) for player in players]
    ours, theirs = play_on(position.after(Move(choice)), players, "").scores()
    return ours.worth(position.rules) - theirs.worth(position.rules)


def hands_of(south, hands, seed):
    """Each with its players, at tables of every height."""
    for number in range(hands):
        level = TABLE_LEVELS[number // 4 % len(TABLE_LEVELS)]
        players = [player_named(south), *[player_named(f"level:{level}")] * 3]
        yield play_on(Hand.start(deal_from(seed, number), number % 4), players, "first"), players


def kind_of(view, played, better):
    if view.phase == PLAY:
        return "another card"
    if NIL in (played, better):
        return "bid Nil" if better == NIL else "don't bid Nil"
    return "bid lower" if better < played else "bid higher"


def corrections(hand, players, level, trick):
    """For South's bid and one of its cards: the kind of advice, the points promised and those gained."""
    care = (care_of_rating(level), *care_of(players)[1:])
    turns = [(at, move) for at, move in zip(hand.positions(), hand.moves, strict=True) if at.turn == SOUTH]
    for position, move in (turns[0], turns[trick]):
        view = position.view(SOUTH, care)
        mistake = len(view.choices) > 1 and mistake_in(view, (move.choice,))
        if mistake and mistake.cost is not None:
            [better] = mistake.better
            gain = margin_after(position, better, players) - margin_after(position, move.choice, players)
            yield kind_of(view, move.choice, better), mistake.cost, gain


def advice(hands, seed):
    print(f"South takes the advice, in {hands} hands (target: within 30% of the promise, or twice the error)")
    print(f"{'':26}{'times':>6}{'promised':>10}{'gained':>8}")
    for level in ADVISED:
        kinds = defaultdict(list)
        for number, (hand, players) in enumerate(hands_of(f"level:{level}", hands, seed)):
            for kind, *points in corrections(hand, players, level, 1 + number % 13):
                kinds[kind].append(points)
        for kind, points in sorted(kinds.items()):
            costs, gains = zip(*points, strict=True)
            error = stdev(gains) / len(gains) ** 0.5 if len(gains) > 1 else float("nan")
            print(
                f"level {level:<3}{kind:17}{len(costs):6}{mean(costs):10.1f}{mean(gains):8.1f} ± {error:.1f}"
            )


def ratings(hands, seed):
    print(f"The rating after {HANDS_WEIGHED} hands (target: within two levels, nine times in ten)")
    for south in RATED:
        showings = [
            showing_in(hand, care_of([None, *players[1:]])) for hand, players in hands_of(south, hands, seed)
        ]
        starts = range(0, hands - HANDS_WEIGHED + 1, HANDS_WEIGHED)
        rated = [round(rating(showings[start : start + HANDS_WEIGHED])) for start in starts]
        level = {"playbook": 15, "expert": 16}.get(south) or int(south.removeprefix("level:"))
        near = sum(abs(each - level) <= 2 for each in rated)
        share = sum(it.lost for it in showings) / sum(it.stakes for it in showings)
        print(f"{south:10} median {median(rated):4}, near in {near} of {len(rated)}; loss {share:.3f}")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.bench_coach")
    parser.add_argument("only", nargs="?", choices=("speed", "advice", "rating"))
    parser.add_argument("--hands", type=int)
    parser.add_argument("--seed", default="coach")
    arguments = parser.parse_args()
    if arguments.only in (None, "speed"):
        speed()
    if arguments.only in (None, "advice"):
        advice(arguments.hands or 5000, arguments.seed)
    if arguments.only in (None, "rating"):
        ratings(arguments.hands or 900, arguments.seed)


if __name__ == "__main__":
    main()
