"""Serves a built site on loopback. It answers from memory, so no address can reach another file."""

import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from spades.tools.site.files import BuildError, Files, fingerprint

# Not `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    # Chromium ignores an ETag that comes by HTTP/1.0.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content = self.server.site[name]
        headers = {
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "no-cache",
            "ETag": f'"{fingerprint([content])}"',
            "X-Content-Type-Options": "nosniff",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.answer(HTTPStatus.NOT_MODIFIED, headers, b"")
        else:
            self.answer(HTTPStatus.OK, headers, content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def answer(self, status: HTTPStatus, headers: dict[str, str], content: bytes) -> None:
        self.send_response(status)
        length = {} if status == HTTPStatus.NOT_MODIFIED else {"Content-Length": str(len(content))}
        for header, value in (length | headers).items():
            self.send_header(header, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reload drops the downloads under way.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:  # noqa: ANN401
        """Silent, so that the address stays in view."""


class SiteServer(ThreadingHTTPServer):
    # On Windows, reuse would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: Files, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        self.site = site
        try:
            super().__init__(("127.0.0.1", port), handler)
        except (OSError, OverflowError) as error:
            cause = error.strerror if isinstance(error, OSError) else "a port is from 0 to 65535"
            raise BuildError(
                f"can't listen on port {port} ({cause}). Free it, or choose another with --port. "
                "A browser keeps progress by port: on another, import an export to carry on."
            ) from error

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"
