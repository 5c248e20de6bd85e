"""Taps that arrive as the screen changes, and the browser's Back. The clock is the test's."""

from playwright.sync_api import expect

from tests.app.visit import in_free_play
from tests.browser.page.scenes import open_on
from tests.browser.playing import PLAYABLE, phase, saves, visit, wait_for


def tap(page, selector):
    """At once, as a thumb does. Playwright's own tap waits until it would land."""
    box = page.locator(selector).last.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def deliberately(page, action):
    page.wait_for_selector(f'[data-action="{action}"]')
    page.clock.run_for(1000)
    tap(page, f'[data-action="{action}"]')


def until_phase(page, wanted):
    for _ in range(3000):
        page.clock.run_for(100)
        if phase(page) == wanted:
            return
    raise AssertionError(f"the page stays at {phase(page)}")


def sheets(page):
    return page.locator("dialog[open]").evaluate_all("sheets => sheets.map((sheet) => sheet.ariaLabel)")


def test_no_screen_takes_a_tap_meant_for_the_last_and_back_retraces_them(new_page, host):
    played = in_free_play({"play-to": "one-hand"})
    while len(played.sitting["table"]["holding"]) > 1:
        played.move()
    page = new_page(reduced_motion="reduce")
    page.clock.install()
    open_on(page, host, played, speed=None)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    stored = saves(page)

    deliberately(page, "menu")
    page.wait_for_selector("dialog[open]")
    tap(page, '[data-action="menu"]')
    assert len(sheets(page)) == 1, "a double tap leaves a sheet open"
    deliberately(page, "resign")
    for _ in range(4):
        tap(page, '[data-action="confirm"]')
        page.clock.run_for(300)
    assert (sheets(page), saves(page)) == (["Resign this match?"], stored)

    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert phase(page) == "your-play"

    page.clock.run_for(1000)
    tap(page, PLAYABLE)
    until_phase(page, "match-over")
    for _ in range(3):
        tap(page, '[data-action="next"]')
        page.clock.run_for(600)
    page.keyboard.press("Enter")
    assert phase(page) == "match-over", "a run of taps or keys leaves the result standing"

    deliberately(page, "review")
    page.wait_for_selector("[data-review]")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert phase(page) == "match-over"
    page.go_back()
    wait_for(page, "home")
    page.go_back()
    expect(page, "from Home, Back leaves the game").to_have_url(f"{host.address}NOTICES.txt")


def test_a_double_tap_on_skip_skips_one_lesson_and_a_doubted_bid_says_how_to_go_on(new_page, host):
    page = new_page(reduced_motion="reduce")
    page.clock.install()
    visit(page, host, speed=None, seed="readme")
    wait_for(page, "home")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    deliberately(page, "offer")
    until_phase(page, "your-play")
    deliberately(page, "exit")
    for _ in range(300):
        if "Lesson 2" not in page.text_content("#table"):
            page.clock.run_for(1)
    tap(page, '[data-action="exit"]')
    until_phase(page, "your-play")
    expect(page.locator("#table")).to_contain_text("Lesson 2")

    deliberately(page, "home")
    until_phase(page, "home")
    deliberately(page, "play")
    until_phase(page, "your-bid")
    page.clock.run_for(1000)
    tap(page, 'button[data-bid="0"]')
    until_phase(page, "your-bid")
    page.clock.resume()
    expect(page.locator(".prompt")).to_have_text("Tap it again")
