"""The real page and the real game, with this CPython in place of Pyodide, which takes seconds to start.

For whatever is not about loading, the worker or playing offline:

    with NativeHost() as host:
        visit(page, host)
"""

import traceback
from functools import cache
from http import HTTPStatus
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from threading import Event, Lock

from spades.tools.site.builder import as_release, read_web
from tests.browser.hosting import Host, HostHandler


@cache
def native_site(offline=False, edition="first"):
    """Only if `offline` does it have a service worker. Each edition is a release of its own."""
    worker = Path(__file__).with_name("native_worker.js").read_bytes()
    site = as_release(read_web() | {"platform/worker.js": worker, "NOTICES.txt": edition.encode()}, python={})
    return site if offline else site | {"sw.js": b""}


def _fresh_entry():
    """A copy of the module, so that each worker has a session of its own, as in a browser."""
    spec = find_spec("spades.app.entry")
    entry = module_from_spec(spec)
    spec.loader.exec_module(entry)
    return entry


class _Handler(HostHandler):
    def do_POST(self):  # noqa: N802
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        try:
            status, reply = HTTPStatus.OK, self.server.answer(self.path, request)
        except Exception:
            status, reply = HTTPStatus.INTERNAL_SERVER_ERROR, traceback.format_exc()
        self.answer(status, {}, reply.encode())


class NativeHost(Host):
    def __init__(self, offline=False):
        self.python_is_up = Event()
        """Clear it to hold every answer back, as a slow download would."""
        self.python_is_up.set()
        self._handlers = {}
        self._one_at_a_time = Lock()
        super().__init__(dict(native_site(offline)), _Handler)

    def answer(self, worker, request):
        self.python_is_up.wait()
        with self._one_at_a_time:
            if worker not in self._handlers:
                self._handlers[worker] = _fresh_entry().handle
            return self._handlers[worker](request)

    def stop(self):
        self.python_is_up.set()
        super().stop()
