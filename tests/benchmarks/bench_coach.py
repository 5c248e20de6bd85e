"""The coach's speed, whether its advice is worth what it promises, and how well it rates a player.

`python -m tests.benchmarks.bench_coach [speed | advice | rating] [--hands N] [--seed TEXT] [--game NAME]`
"""

import argparse
from collections import defaultdict
from statistics import median

from spades.coach.calibration import LEVELS, advice_in
from spades.coach.review import hand_cost, mistake_in
from spades.coach.skill import HANDS_TO_SETTLE, HANDS_WEIGHED, card_loss, rating
from spades.coach.stakes import BAGS, BIDS
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES
from spades.core.moves import BID, PLAY
from spades.core.turns import care_of, play_on
from spades.players.roster import player_named
from spades.tools.calibration.trials import (
    TABLE_LEVELS,
    deals,
    gain_from_mending,
    total_and_error,
    trials_at,
    wild_trials,
)
from spades.tools.site.builder import build_site
from tests.browser.pyodide import run_in_cpython, run_in_pyodide

RATED = ("level:3", "level:8", "level:13", "playbook", "expert")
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
from spades.coach.stakes import BAGS, BIDS
from spades.coach.review import review

print(first, first)
for times in (
    [milliseconds(hint, view) for view in views if len(view.choices) > 1],
    [milliseconds(review, hand, care) for hand in hands],
    [milliseconds(replay, hand, players, 0) for hand in hands],
):
    print(sorted(times)[len(times) // 2], max(times))
"""
TIMED = ("the first hint", "a hint (under 50)", "a review (under 1000)", "a replay for par")


def speed():
    outputs = run_in_pyodide(build_site(), TIMER), run_in_cpython(TIMER)
    print(f"{'Milliseconds (target)':24}{'Pyodide':>9}{'worst':>8}{'CPython':>9}{'ratio':>7}")
    for name, browser, native in zip(TIMED, *map(str.splitlines, outputs), strict=True):
        (median, worst), (baseline, _) = map(float, browser.split()), map(float, native.split())
        print(f"{name:24}{median:9.1f}{worst:8.1f}{baseline:9.1f}{median / baseline:7.1f}")


def report(name, rows):
    """Each row is a deal, what was promised and what was gained."""
    if len(rows) < 20:
        print(f"{name:34}{len(rows):6}  too rare to measure")
        return
    promised = sum(it for _, it, _ in rows) / len(rows)
    gained, error = (it / len(rows) for it in total_and_error([(deal, it) for deal, _, it in rows]))
    verdict = "" if abs(gained - promised) <= max(0.2 * promised, 2 * error) else "  MISSED"
    print(f"{name:34}{len(rows):6}{promised:10.1f}{gained:8.1f} ± {error:.1f}{verdict}")


def faulted(trials):
    """Those that a review would list with a cost, each with its item."""
    return [(it, item) for it in trials if (item := mistake_in(it.view, (it.played,))) and item.cost]


def report_costs(name, faults):
    kinds = defaultdict(list)
    for it, item in faults:
        kinds[advice_in(it.view, it.played, it.better)].append((it.deal, item.cost, it.gain))
    for kind, rows in sorted(kinds.items()):
        report(f"{name}: {kind}", rows)


def report_reasons(faults):
    for phase in (BID, PLAY):
        serious = [item for it, item in faults if item.grade != "slip" and it.view.phase == phase]
        named = sum(bool(item.consequence) for item in serious) / len(serious)
        print(
            f"{phase}: {named:.1%} of {len(serious)} mistakes and blunders name a consequence (target: 90%)"
        )
    print("Of the difference that a reason quotes, playing both moves out realises (target: 80% to 120%)")
    stakes = defaultdict(list)
    for it, item in faults:
        if consequence := item.consequence:
            group = "a bid" if consequence.stake in BIDS else "bags" if consequence.stake in BAGS else "a Nil"
            realised = consequence.realised(it.with_better, it.with_played)
            stakes[it.view.phase, group].append((it.deal, consequence.difference, realised))
    for (phase, group), rows in sorted(stakes.items()):
        quoted = sum(it for _, it, _ in rows)
        realised, error = total_and_error([(deal, it) for deal, _, it in rows])
        print(f"{phase:5}{group:8}{len(rows):6}{realised / quoted:8.0%} ± {error / abs(quoted):.0%}")


def advice(hands, seed, rules):
    print(f"South takes the advice, in {hands} hands (target: within 20% of the promise, or twice the error)")
    print(f"{'':34}{'times':>6}{'promised':>10}{'gained':>8}")
    every_fault = []
    for level in LEVELS:
        faults = faulted(trials_at(level, hands, seed, rules))
        report_costs(f"level {level}", faults)
        every_fault += faults
        whole = [
            (deal.name, cost, gain_from_mending(deal))
            for deal in deals(level, hands // 3, seed, rules)
            if (cost := hand_cost(deal.played_on(deal.start), deal.care))
        ]
        report(f"level {level}: a whole hand", whole)
    wild = (trial for deal in deals(LEVELS[-1], hands // 2, seed, rules) for trial in wild_trials(deal))
    report_costs("a random move", faulted(wild))
    report_reasons(every_fault)


def ratings(hands, seed):
    print("The rating (target: within two levels, nine times in ten)")
    for south in RATED:
        losses = []
        for number in range(hands):
            level = TABLE_LEVELS[number // 4 % len(TABLE_LEVELS)]
            players = [player_named(south), *[player_named(f"level:{level}")] * 3]
            hand = play_on(Hand.start(deal_from(seed, number), number % 4), players, "first")
            losses.append(card_loss(hand, care_of([None, *players[1:]])))
        level = {"playbook": 15, "expert": 16}.get(south) or int(south.removeprefix("level:"))
        print(
            f"{south:10} loss {sum(it.lost for it in losses) / sum(it.at_random for it in losses):.3f}",
            end="",
        )
        for run in (HANDS_TO_SETTLE, HANDS_WEIGHED):
            rated = [round(rating(losses[start : start + run])) for start in range(0, hands - run + 1, run)]
            near = sum(abs(each - level) <= 2 for each in rated)
            print(f"; after {run} hands median {median(rated)}, near in {near} of {len(rated)}", end="")
        print()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.bench_coach")
    parser.add_argument("only", nargs="?", choices=("speed", "advice", "rating"))
    parser.add_argument("--hands", type=int)
    parser.add_argument("--seed", default="coach")
    parser.add_argument("--game", choices=GAME_RULES, default="secret")
    arguments = parser.parse_args()
    if arguments.only in (None, "speed"):
        speed()
    if arguments.only in (None, "advice"):
        advice(arguments.hands or 1000, arguments.seed, GAME_RULES[arguments.game])
    if arguments.only in (None, "rating"):
        ratings(arguments.hands or 900, arguments.seed)


if __name__ == "__main__":
    main()
