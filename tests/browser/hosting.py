"""A stand-in for GitHub Pages: the site under a sub-path, with faults on demand."""

from fnmatch import fnmatch
from http import HTTPStatus
from threading import Thread

from spades.tools.site.server import SiteHandler, SiteServer

SUB_PATH = "/games/spades/"


class HostHandler(SiteHandler):
    def do_GET(self):  # noqa: N802
        if self.server.stopped:  # A connection that was kept alive outlasts the server's own socket.
            self.close_connection = True
            return
        if not self.path.startswith(SUB_PATH):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.path = self.path.removeprefix(SUB_PATH)
        self.server.requests.append(self.path)
        super().do_GET()

    def answer(self, status, headers, content):
        for pattern, fault in list(self.server.faults.items()):
            if fnmatch(self.path, pattern):
                fault(self, headers, self.server.site[self.path])
                return
        super().answer(status, headers, content)


class Host(SiteServer):
    """Serves until it is stopped, or its `with` block ends."""

    def __init__(self, site, handler=HostHandler):
        super().__init__(site, 0, handler)
        self.stopped = False
        self.requests = []
        self.faults = {}
        """By file pattern, a function of (handler, headers, content) that answers in the server's place."""
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    @property
    def address(self):
        return super().address + SUB_PATH.lstrip("/")

    def stop(self):
        self.stopped = True
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


def missing(handler, _headers, _content):
    handler.send_error(HTTPStatus.NOT_FOUND)


def dropped(handler, _headers, _content):
    handler.close_connection = True


def mistyped(handler, headers, content):
    SiteHandler.answer(handler, HTTPStatus.OK, headers | {"Content-Type": "text/plain"}, content)


def garbled(handler, headers, content):
    SiteHandler.answer(handler, HTTPStatus.OK, headers, bytes(len(content)))


def cut_short(handler, headers, content):
    SiteHandler.answer(handler, HTTPStatus.OK, headers | {"Content-Length": str(len(content))}, b"")
    handler.wfile.write(content[: len(content) // 2])
    handler.close_connection = True


def held_until(event):
    def fault(handler, headers, content):
        event.wait()
        SiteHandler.answer(handler, HTTPStatus.OK, headers, content)

    return fault
