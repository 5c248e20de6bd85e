"""The `spades` command. Each subcommand registers itself."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from spades import __version__
from spades.core.errors import SpadesError
from spades.tools.arena import command as arena
from spades.tools.engine import command as engine
from spades.tools.site import command as serve

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="spades", description="Spades for one player, and its computer players."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, engine, arena):
        command.register(commands)
    for each in (parser, *commands.choices.values()):
        each.add_argument("--version", action="version", version=f"spades {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            args = _parser().parse_args(argv)
            status: int = args.run(args)
        finally:
            # Here a closed pipe can still be caught, even when --help is leaving by SystemExit.
            sys.stdout.flush()
    except SpadesError as error:
        print(f"spades: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


if __name__ == "__main__":
    sys.exit(main())
