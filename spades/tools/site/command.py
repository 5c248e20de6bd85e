"""`spades serve`."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import suppress

from spades.tools.site.files import BuildError, Files

# Fixed, because a browser keeps progress by port.
_DEFAULT_PORT = 8000


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    summary = "play in your browser, from this machine"
    parser = commands.add_parser("serve", help=summary, description=summary)
    parser.add_argument(
        "--port",
        type=int,
        default=_DEFAULT_PORT,
        metavar="N",
        help="the port on 127.0.0.1; 0 picks a free one (default: %(default)s)",
    )
    parser.set_defaults(run=lambda args: serve(args.port, build))


def build() -> Files:
    # Imported late, here and below, so that the other commands start without the builder or a web server.
    from spades.tools.site.builder import build_site

    try:
        return build_site()
    except OSError as error:
        raise BuildError(f"could not build the site: {error}") from error


def serve(port: int, make_site: Callable[[], Files]) -> int:
    from spades.tools.site.server import SiteServer

    # The port comes first, so that a busy one is reported before any download.
    with suppress(KeyboardInterrupt), SiteServer({}, port) as server:
        server.site = make_site()
        print(f"Spades is at {server.address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0
