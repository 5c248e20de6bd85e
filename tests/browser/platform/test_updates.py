"""Two real builds, one after the other at the same address."""

import pytest
from playwright.sync_api import expect

from spades.tools.site.builder import build_site
from spades.tools.site.files import PACKAGE, ROOT, read_tree, write_tree
from tests.browser.hosting import cut_short, dropped
from tests.browser.playing import (
    bid,
    play_card,
    position,
    start_level,
    store,
    visit,
    wait_for,
    wait_until_cached,
)

CHANGED = ("main.js", "platform/worker.js")
# Ends in "installed" once a new release is whole and waiting, or in "redundant" if its download failed.
CHECK_FOR_UPDATE = """
async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resume) => (worker.onstatechange = resume));
  return worker?.state ?? "redundant";
}
"""
WATCH_FIRST_INSTALL = """
const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
navigator.serviceWorker.register = async (script) => {
  const registration = await register(script);
  const worker = registration.installing;
  worker?.addEventListener("statechange", () => (window.installFailed ||= worker.state === "redundant"));
  return registration;
};
"""
CACHED = """
async () => Object.fromEntries(await Promise.all(
  (await caches.keys()).map(async (name) => [name, (await (await caches.open(name)).keys()).length]),
))
"""


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    web, package = tmp_path_factory.mktemp("web"), tmp_path_factory.mktemp("spades")
    write_tree(read_tree(PACKAGE), package)
    files = read_tree(ROOT / "web", ["node_modules"])
    write_tree(files, web)
    first = build_site(web, package)
    write_tree({name: b"self.edition = 'next';\n" + files[name] for name in CHANGED}, web)
    return first, build_site(web, package)


@pytest.fixture(scope="module")
def site(releases):
    return releases[0]


@pytest.fixture(scope="module")
def next_release(releases):
    return releases[1]


def editions(page):
    """Which release the page's script and its worker's script came from."""
    return {scope.evaluate("self.edition ?? 'first'") for scope in (page, page.workers[-1])}


def test_a_new_release_waits_for_home_then_takes_over_whole(page, host, next_release):
    store(page, host, {"neighbour": "kept"})
    page.evaluate("caches.open('neighbour').then((cache) => cache.put('/theirs', new Response('kept')))")
    start_level(page, host)
    bid(page)
    wait_until_cached(page)

    host.site = next_release
    host.requests.clear()
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert set(host.requests) == {"sw.js", "", *(name for name in next_release if name.startswith("shell/"))}
    host.stop()

    # Neither playing on nor a reload lets it in while the hand is under way.
    play_card(page)
    before = position(page)
    page.reload()
    wait_for(page, "your-play")
    assert (editions(page), position(page)) == ({"first"}, before)

    with page.expect_event("load"):
        page.click('button[data-action="home"]:visible')
    assert wait_for(page) == "home"
    page.click('button[data-level="1"]')
    wait_for(page, "your-play")
    assert (editions(page), position(page)) == ({"next"}, before)

    wait_until_cached(page)
    served_offline = len(next_release) - len(("sw.js", ".nojekyll"))
    tidied = {"neighbour": 1, f"spades {host.address}": served_offline}
    for _ in range(100):
        if page.evaluate(CACHED) != tidied:
            page.wait_for_timeout(100)
    assert page.evaluate(CACHED) == tidied
    assert [key for key in page.evaluate("Object.keys(localStorage)") if not key.startswith("spades")] == [
        "neighbour"
    ]


def test_a_download_cut_short_leaves_the_old_release_working_offline(page, host, next_release):
    visit(page, host)
    wait_until_cached(page)
    cached = page.evaluate(CACHED)
    host.site = next_release
    host.faults[f"*/{CHANGED[-1]}"] = cut_short
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    assert page.evaluate(CACHED) == cached

    host.stop()
    start_level(page, host)
    assert bid(page) == "your-play"
    assert editions(page) == {"first"}


def test_a_cache_that_a_neighbour_empties_is_filled_again(page, host):
    visit(page, host)
    wait_until_cached(page)
    cached = page.evaluate(CACHED)
    page.evaluate("name => caches.delete(name)", *cached)
    page.reload()
    wait_until_cached(page)
    assert page.evaluate(CACHED) == cached


def test_a_first_offline_copy_that_fails_is_tried_again_and_the_player_is_told(page, host, excused):
    host.faults["NOTICES.txt"] = dropped
    excused.append("NOTICES.txt")
    page.add_init_script(WATCH_FIRST_INSTALL)
    visit(page, host)
    page.wait_for_function("() => window.installFailed")
    assert page.get_attribute("body", "data-offline") is None
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_cached(page)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
