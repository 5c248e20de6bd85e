import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import ARGUMENTS, LAUNCH, PHONE
from tests.browser.hosting import Host
from tests.browser.native import NativeHost

_OWN_ADDRESSES = ("http://127.0.0.1:", "blob:", "data:", "file:")
# No test lives long enough to repay the optimising of Pyodide.
_NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# Only a failing test waits this long, so a busy machine can have all that it needs.
_PATIENCE_MS = 60_000

expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH | {"args": [*ARGUMENTS, _NO_OPTIMISER]})


@pytest.fixture
def host(request):
    """The site under a sub-path, on a port and so an origin of this test's own.

    This CPython answers the page, unless the test is marked `pyodide`, which costs it seconds.
    """
    if request.node.get_closest_marker("pyodide"):
        host = Host(dict(request.getfixturevalue("site")))
    else:
        host = NativeHost(offline=bool(request.node.get_closest_marker("service_worker")))
    with host:
        yield host


@pytest.fixture
def excused():
    """Add a part of each complaint that the test provokes. The browser may report it at any later time."""
    return []


@pytest.fixture
def complaints(excused):
    """Console errors, uncaught exceptions and outside requests. Any that is not excused fails the test."""
    heard = []
    yield heard
    assert [each for each in heard if not any(part in each for part in excused)] == []


@pytest.fixture
def new_page(browser, complaints, host):
    """Makes a page in a fresh profile, with Playwright's options for a context. By default, a phone's.

    It asks for the host so that the page closes first, and never complains of a server that has gone.
    """
    contexts = []

    def on_console(message):
        # A browser asks the origin's root for an icon by itself, when it shows a text file.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            complaints.append(f"{message.text} ({message.location['url']})")

    def on_request(request):
        if not request.url.startswith(_OWN_ADDRESSES):
            complaints.append(f"a request left the site: {request.url}")

    def make(**options):
        context = browser.new_context(**(PHONE | options))
        contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("console", on_console)
        context.on("weberror", lambda event: complaints.append(event.error.stack or event.error.message))
        context.on("request", on_request)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
