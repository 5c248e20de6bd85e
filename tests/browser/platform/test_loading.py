import gzip

import pytest
from playwright.sync_api import expect

from spades.tools.site.files import write_tree
from tests.browser.hosting import cut_short, dropped, garbled, missing, mistyped
from tests.browser.page.scenes import press
from tests.browser.playing import act, cards, phase, start_level, visit, wait_for

pytestmark = pytest.mark.pyodide
RETRY = '[data-action="refetch"]'


def failure(page, excused):
    """The message on the failure screen. Each browser logs the fault too, in its own words."""
    wait_for(page, "error")
    expect(page.locator('button[data-action="retry"]')).to_be_visible()
    excused.append("")
    return page.inner_text("[data-failure]")


def test_home_needs_no_python_and_a_level_tapped_early_starts_by_itself(page, host, python_may_arrive):
    visit(page, host)
    assert wait_for(page) == "home"
    page.wait_for_load_state()
    fetched = {name.partition("?")[0] or "index.html" for name in host.requests}
    shell = [host.site[name] for name in fetched if not name.startswith("python/")]
    assert sum(len(gzip.compress(content)) for content in shell) < 100_000

    page.click('button[data-level="1"]')
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert phase(page) in ("loading", "waiting")
    python_may_arrive.set()
    wait_for(page, "your-bid")
    assert len(cards(page)) == 13


@pytest.mark.parametrize(
    ("pattern", "fault", "cause"),
    [
        ("*.wasm", mistyped, "pyodide.asm.wasm with the wrong MIME type, text/plain"),
        ("*.wasm", dropped, "pyodide.asm.wasm is blocked, or there is no connection"),
        ("*.wasm", cut_short, "The connection dropped during the download. Check your connection"),
        ("*.wasm", garbled, "could not compile Python"),
        ("*stdlib.pack", cut_short, "python_stdlib.pack was cut short"),
        ("*stdlib.pack", garbled, "Python could not start"),
        ("*.asm.mjs", mistyped, "pyodide.asm.mjs with the wrong MIME type"),
        ("*/platform/worker.js", missing, "platform/worker.js could not be loaded"),
        ("*/platform/session.js", mistyped, "could not be loaded"),
        ("*/main.js", missing, "main.js or one of its imports could not be loaded"),
        ("*.css", dropped, ".css could not be loaded"),
    ],
)
def test_a_file_that_fails_is_named(page, host, excused, pattern, fault, cause):
    host.faults[pattern] = fault
    visit(page, host)
    assert cause in failure(page, excused)


def test_a_false_alarm_from_a_preload_does_not_stop_the_game(page, host, python_may_arrive):
    visit(page, host)
    page.dispatch_event('link[rel="modulepreload"] >> nth=0', "error")
    assert phase(page) != "error"
    python_may_arrive.set()
    page.click('button[data-level="1"]')
    assert wait_for(page, "your-bid") == "your-bid"


def test_retry_works_once_the_fault_is_gone(page, host, excused):
    host.faults["*/spades-*.whl.pack"] = missing
    visit(page, host)
    assert ".whl.pack could not be downloaded: the server said 404" in failure(page, excused)
    host.faults.clear()
    with page.expect_navigation():
        page.click('button[data-action="retry"]')
    page.click('button[data-level="1"]')
    assert wait_for(page, "your-bid") == "your-bid"


def test_a_download_that_stalls_does_not_hang(page, host, excused, python_may_arrive):
    page.clock.install()
    visit(page, host)
    wait_for(page, "home")
    for _ in range(20):  # The other files' progress winds the watchdog up again.
        if phase(page) != "error":
            page.clock.fast_forward(20_000)
    assert "stalled" in failure(page, excused)


@pytest.mark.parametrize(
    ("lacking", "cause"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("CSS.supports = () => false", "too old for Spades"),
    ],
)
def test_a_browser_that_lacks_something_is_told_so(page, host, excused, lacking, cause):
    page.add_init_script(lacking)
    visit(page, host)
    assert cause in failure(page, excused)
    assert not any(name.startswith("python/") for name in host.requests)


def test_a_page_opened_from_a_file_says_how_to_serve_it(page, site, excused, tmp_path):
    write_tree(site, tmp_path)
    page.goto((tmp_path / "index.html").as_uri())
    assert "build.py serve" in failure(page, excused)


def test_the_policy_stops_an_inline_script(page, host, excused, python_may_arrive):
    visit(page, host)
    excused.append("Content Security Policy")
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate(
            "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        )
    assert page.evaluate("window.ran") is None


def test_a_move_that_waits_for_a_later_part_outlasts_other_commands_but_not_home(page, host, excused):
    host.faults["*/spades-later.pack"] = missing
    excused.append("spades-later.pack")
    start_level(page, host)
    press(page, "hint")
    expect(page.locator("#notices")).to_contain_text("spades-later.pack could not be downloaded")
    page.click('[data-bid="4"]')
    expect(page.locator(RETRY)).to_be_visible()
    act(page, "home")
    expect(page.locator(RETRY)).to_have_count(0)
    assert act(page, "play") == "your-bid"

    page.click('[data-bid="3"]')
    expect(page.locator(RETRY)).to_be_visible()
    press(page, "menu")
    press(page, "scores")
    page.wait_for_selector(f'dialog[aria-label="Score sheet"], dialog {RETRY}')
    page.evaluate("document.querySelector('dialog')?.close()")
    host.faults.clear()
    page.click(RETRY)
    wait_for(page, "your-play")
    assert page.get_attribute('[data-seat="0"]', "data-bid") == "3"
