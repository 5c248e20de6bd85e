"""Whether the tables that free play agrees to deal really end, and whether those that it refuses don't.

    python -m tests.benchmarks.bench_match_length [TABLES [SEED]]

Each random table is played once, with the computer at a low, a middle or a high level. Level 9 stands in for
the person.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import median

from spades.core.endless import longest_match, why_endless
from spades.core.house import choices_of, rules_from
from spades.core.match import Match
from spades.core.random_rules import random_choices
from spades.core.turns import play_on
from spades.players.roster import player_named

LEVELS = (1, 8, 15)
# Either of these would end most matches in a few hands, and leave little to measure.
KEPT = ("lose-on-sets", "boston")


def hands_played(rules, players, seed):
    """None if the match is still going when it has become too long."""
    match = Match.start(seed, rules)
    while True:
        match = match.with_hand(play_on(match.hand, players, seed))
        if match.winner is not None:
            return len(match.hands)
        if len(match.hands) == longest_match(rules):
            return None
        match = match.next_hand()


def main(tables=300, seed=0):
    random, lengths = Random(seed), defaultdict(list)
    for number in range(tables):
        rules, level = rules_from(random_choices(random.random, share=0.6, keep=KEPT)), LEVELS[number % 3]
        computer = player_named(f"level:{level}")
        dealt = why_endless(rules, [computer.care] * 3) is None
        hands = hands_played(rules, [player_named("level:9"), *[computer] * 3], f"{seed} {number}")
        lengths["dealt" if dealt else "refused", level].append(hands)
        if dealt and hands is None:
            print(f"Too long at level {level}: {choices_of(rules)}")
    for (verdict, level), found in sorted(lengths.items()):
        ended = [hands for hands in found if hands]
        usual = f", in a median of {median(ended):.0f} hands" if ended else ""
        print(f"{verdict:8}level {level:2}: {len(ended)} of {len(found)} ended in time{usual}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
