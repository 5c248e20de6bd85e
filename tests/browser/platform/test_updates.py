"""The offline copy, and one release after another at the same address."""

import pytest
from playwright.sync_api import expect

from spades.tools.site.builder import build_site
from spades.tools.site.files import ROOT, read_tree, write_tree
from tests.browser.hosting import cut_short, dropped, missing
from tests.browser.native import native_site
from tests.browser.playing import (
    act,
    bid,
    cards,
    fill_storage,
    free_storage,
    page_module,
    play_card,
    position,
    saves,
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
def next_release(tmp_path_factory):
    web = tmp_path_factory.mktemp("web")
    files = read_tree(ROOT / "web", ["node_modules"])
    write_tree(files | {name: b"self.edition = 'next';\n" + files[name] for name in CHANGED}, web)
    return build_site(web)


def editions(page):
    """Which release the page's script and its worker's script came from."""
    return {scope.evaluate("self.edition ?? 'first'") for scope in (page, page.workers[-1])}


@pytest.mark.pyodide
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


@pytest.mark.pyodide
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


@pytest.mark.service_worker
def test_a_cache_that_a_neighbour_empties_is_filled_again(page, host):
    visit(page, host)
    wait_until_cached(page)
    cached = page.evaluate(CACHED)
    page.evaluate("name => caches.delete(name)", *cached)
    page.reload()
    wait_until_cached(page)
    assert page.evaluate(CACHED) == cached


@pytest.mark.service_worker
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


@pytest.mark.pyodide
def test_a_first_visit_that_lacks_a_part_moves_to_a_newer_release(page, host, excused, next_release):
    host.faults["*/spades-later.pack"] = missing
    excused.append("spades-later.pack")
    start_level(page, host)
    before = cards(page)
    page.click('[data-action="hint"]')
    page.wait_for_selector('[data-action="refetch"]')

    host.site = next_release
    with page.expect_event("load"):
        page.click('[data-action="refetch"]')
    wait_for(page, "your-bid")
    assert (editions(page), cards(page)) == ({"next"}, before)
    expect(page.get_by_text("had to update")).to_be_visible()


@pytest.mark.service_worker
def test_an_update_waits_until_everything_is_saved(page, host):
    start_level(page, host)
    wait_until_cached(page)
    fill_storage(page)
    bid(page)
    before = position(page)
    host.site = native_site(offline=True, edition="next")
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    act(page, "home")
    page.evaluate(f"async () => {page_module('platform/updates.js')}.updateIfIdle()")
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"

    free_storage(page)
    act(page, "play")
    with page.expect_event("load"):
        page.click('button[data-action="home"]:visible')
    wait_for(page, "home")
    act(page, "play")
    assert position(page) == before


@pytest.mark.service_worker
@pytest.mark.parametrize("script", [{}, {"sw.js": b"// Its own."}])
def test_an_address_that_serves_something_else_is_given_up_and_the_saves_stay(page, host, excused, script):
    excused.append("404")
    start_level(page, host)
    wait_until_cached(page)
    stored = saves(page)
    host.site = {"index.html": b"<h1>Another project</h1>"} | script
    page.goto(host.address)
    assert page.inner_text("body") == "Another project"
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
    assert (page.evaluate(CACHED), saves(page)) == ({}, stored)
