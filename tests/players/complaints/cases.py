"""Positions that players complain about, a kind to a file, and a command that makes fresh ones.

    python -m tests.players.complaints.cases [KIND...] [--count N] [--seed S] [--players NAME...] [--write]

It prints the share of fresh positions that each player gets right. A line of a file is an engine `request`
and its `right` answers. The files of the kinds in `kinds.py` are this command's, with `--count 30 --write`.

The other files came with reports of mistakes in the first release. Their positions are from that release's
self-play, and their answers were proved over every way that the unseen cards can lie. The program that chose
them is not in this repository, so they can't be made again.
"""

import argparse
import json
from itertools import islice
from pathlib import Path

from spades.core.moves import PASS, parse_choice, written
from spades.players.roster import player_named
from spades.tools.engine.protocol import request_for
from spades.tools.engine.request import view_from
from tests.players.complaints.kinds import KINDS, Case

FOLDER = Path(__file__).parent


def read_cases(path):
    for line in map(json.loads, path.read_text().splitlines()):
        view = view_from(line["request"], 1.0)
        answers = line["right"] if view.phase == PASS else [[move] for move in line["right"]]
        right = [sorted(parse_choice(view.phase, move, view.rules.pack) for move in it) for it in answers]
        yield Case(view, [*map(tuple, right)])


def write_cases(path, cases):
    with path.open("w") as file:
        for view, right in cases:
            answers = [[written(view.phase, choice) for choice in answer] for answer in right]
            moves = answers if view.phase == PASS else [move for (move,) in answers]
            print(
                json.dumps({"request": request_for(view), "right": moves}, separators=(",", ":")), file=file
            )


def is_right(player, case):
    view, choices = case.view, []
    for _ in case.right[0]:
        choices.append(player.move(view, "").choice)
        view = view.after_passing(choices[-1]) if view.phase == PASS else view
    return tuple(sorted(choices)) in case.right


def share_right(name, cases):
    return sum(is_right(player_named(name), case) for case in cases) / len(cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"all, or some of {', '.join(KINDS)}")
    parser.add_argument("--count", type=int, default=200, help="positions of each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--players", nargs="+", default=["playbook", "expert"])
    parser.add_argument("--write", action="store_true", help="also replace each kind's file")
    args = parser.parse_args()
    if unknown := set(args.kinds) - set(KINDS):
        parser.error(f"{unknown.pop()} is not a kind: choose from {', '.join(KINDS)}")
    for kind in args.kinds or KINDS:
        fresh = [*islice(KINDS[kind](args.seed), args.count)]
        if args.write:
            write_cases(FOLDER / f"{kind}.jsonl", fresh)
        print(f"{kind:24}", *(f"{name} {share_right(name, fresh):.1%}" for name in args.players), flush=True)
