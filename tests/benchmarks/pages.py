"""What the benchmarks of the page share: the stock site, a host like GitHub Pages, and a browser's visit."""

import gzip
import json
import time
from contextlib import contextmanager
from fnmatch import filter as matching
from functools import cache
from pathlib import Path
from threading import Lock

from playwright.sync_api import sync_playwright

from spades.tools.site.files import default_cache, read_tree
from spades.tools.site.runtime import MICROPIP, MICROPIP_WHEEL, PYODIDE, fetch
from spades.tools.site.wheel import WHEEL_NAME
from tests.browser.chromium import ARGUMENTS, PHONE, WHOLE_BROWSER
from tests.browser.hosting import HostHandler

BYTES_A_SECOND, ROUND_TRIP_SECONDS = 9_000_000 / 8, 0.06
_CHUNK = 16_384


def stock_site(site):
    """Pyodide and micropip as they come, with this site's wheel."""
    [wheel] = matching(site, f"*/{WHEEL_NAME}.pack")
    names = json.dumps({"micropip": MICROPIP_WHEEL, "game": WHEEL_NAME})
    return {
        **read_tree(fetch(PYODIDE, default_cache())),
        **read_tree(fetch(MICROPIP, default_cache())),
        **read_tree(Path(__file__).with_name("stock")),
        WHEEL_NAME: gzip.decompress(site[wheel]),
        "wheels.js": f"export default {names};".encode(),
    }


@cache
def gzipped(content):
    return gzip.compress(content, 6)


class Pages4G(HostHandler):
    """Gzip and a ten-minute cache, over one link that all downloads share."""

    link = Lock()

    def answer(self, status, headers, content):
        time.sleep(ROUND_TRIP_SECONDS)
        body = gzipped(content) if content else b""
        headers |= {"Cache-Control": "max-age=600", "Content-Encoding": "gzip"}
        super().answer(status, headers | {"Content-Length": str(len(body))}, b"")
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            with self.link:
                time.sleep(len(chunk) / BYTES_A_SECOND)
            self.wfile.write(chunk)


@contextmanager
def fresh_browser(profile, *flags):
    """A page in a newly started Chromium, whose caches on disk outlive it."""
    with sync_playwright() as playwright:
        options = WHOLE_BROWSER | PHONE | {"args": [*ARGUMENTS, *flags]}
        with playwright.chromium.launch_persistent_context(profile, **options) as context:
            context.set_default_timeout(300_000)
            yield context.pages[0]
