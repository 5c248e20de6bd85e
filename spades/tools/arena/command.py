"""`spades arena`."""

import argparse
import json
import re
import sys
from contextlib import closing

from spades.core.errors import SpadesError
from spades.core.house import rules_from
from spades.core.rules import Rules
from spades.players.roster import NAMES
from spades.tools.arena.duel import Terms
from spades.tools.arena.pairs import names_in
from spades.tools.arena.report import result_of, table_of
from spades.tools.arena.tally import Tally
from spades.tools.arena.workers import tallies, usable_cores

_BAR = 40
_BETWEEN_RULES = re.compile(r";|,(?![0-9]{3}\b)")
"""The comma of play-to=1,000 is part of its number."""


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "arena",
        help="play one pair of computer players against another",
        description="Plays pair A against pair B. Every deal is played twice, with the sides swapped, "
        "so an odd N is rounded up. In solo, A takes each seat in turn against three of B. "
        "The lead is A's points less B's, per hand played.",
    )
    parser.add_argument("a", metavar="A", help=f"{NAMES}, cmd:COMMAND, or two of them joined by +")
    parser.add_argument("b", metavar="B", help="the other pair")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--matches", type=_count, metavar="N", help="play N whole matches")
    length.add_argument("--hands", type=_count, metavar="N", help="play N hands from 0-0 (default 1000)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="fixes the deals (default 0)")
    parser.add_argument("--rules", default="", help="a game and house rules, as in game=jokers,bags=5")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    terms = Terms(args.seed, args.matches is not None, _rules(args.rules))
    for pair in (args.a, args.b):
        if len(set(names_in(pair))) > 1 and terms.rules.solo:
            raise SpadesError(f"{pair!r:.40} is a pair, but teams=solo has no partners: name one player")
    sides = len(terms.rules.sides.all)
    rounds, total = ((args.matches or args.hands or 1000) + sides - 1) // sides, Tally()
    try:
        _play(args, terms, rounds, total)
    except KeyboardInterrupt:
        _print(args, terms, total, interrupted=True)
        raise
    _print(args, terms, total, interrupted=False)
    return 0


def _play(args: argparse.Namespace, terms: Terms, rounds: int, total: Tally) -> None:
    try:
        with closing(tallies(args.a, args.b, rounds, terms, usable_cores())) as finished:
            shown = ""
            for done, tally in enumerate(finished, 1):
                total.add(tally)
                bar = f"[{'#' * (_BAR * done // rounds):<{_BAR}}] {100 * done // rounds}%"
                if bar != shown:
                    _show(shown := bar)
    finally:
        _show("")


def _show(progress: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{progress:<{_BAR + 10}}\r", end="", file=sys.stderr, flush=True)


def _print(args: argparse.Namespace, terms: Terms, total: Tally, *, interrupted: bool) -> None:
    result = result_of(args.a, args.b, terms, total, interrupted=interrupted)
    print(json.dumps(result) if args.json else table_of(result))


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= sys.maxsize:
        raise argparse.ArgumentTypeError(f"{text!r:.40} is not a whole number above 0")
    return int(text)


def _rules(text: str) -> Rules:
    choices: dict[str, str] = {}
    for choice in filter(str.strip, _BETWEEN_RULES.split(text)):
        rule, equals, value = (part.strip() for part in choice.partition("="))
        if not equals:
            raise SpadesError(f"{rule!r:.40} needs a value: write rules as in nil=50,bidding=open")
        if choices.setdefault(rule, value) != value:
            raise SpadesError(f"the rule {rule!r:.40} is given two values")
    return rules_from(choices)
