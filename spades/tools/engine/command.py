"""`spades engine`."""

import argparse
import sys
from functools import lru_cache

from spades.players.roster import NAMES, player_named
from spades.tools.engine.replies import replies


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "engine",
        help="run one computer player on standard input and output",
        description="Reads one JSON request a line, and writes one JSON reply a line.",
    )
    parser.add_argument("player", metavar="PLAYER", help=NAMES)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="fixes careless moves (default 0)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    @lru_cache
    def mention_once(field: str) -> None:
        print(f"spades: ignoring {field!r:.40}, which is not a field of a request", file=sys.stderr)

    for reply in replies(player_named(args.player), str(args.seed), sys.stdin.buffer, mention_once):
        print(reply, flush=True)
    return 0
