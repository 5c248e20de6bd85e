"""What assistive technology sends the page, and what it must be able to hear."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.visit import at_level
from tests.browser.page.hearing import hear, listen
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import PLAYABLE, bid, cards, page_module, phase, wait_for

# What Firefox's accessibility layer sends: a mouse's events, and none of a pointer's.
FIREFOX_CLICK = """(button) => {
    for (const type of ["mousedown", "mouseup", "click"]) {
        button.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail: 1 }));
    }
}"""
# Firefox's events are also trusted, which a script's never are. So this leaves a real mouse only those three.
NO_POINTER = """for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
}"""


@pytest.mark.parametrize("trusted", [False, True])
def test_a_click_with_no_pointer_events_bids_and_plays(page, host, trusted):
    page.add_init_script(NO_POINTER)
    open_on(page, host, at_level(1))
    for selector in ('button[data-bid="3"]', PLAYABLE):
        button = page.locator(selector).first
        button.click() if trusted else button.evaluate(FIREFOX_CLICK)
        assert wait_for(page) == "your-play"
    assert len(cards(page)) == 12


def test_a_pointer_and_its_click_count_as_one_press(page, host):
    open_on(page, host, at_level(1, lift=True))
    bid(page)
    card = page.locator(PLAYABLE).first
    card.tap()
    expect(card).to_have_accessible_name(re.compile(", chosen$"))
    assert len(cards(page)) == 13


def test_what_is_said_over_a_sheet_is_said_within_it_and_a_notice_outlasts_it(page, host):
    def say(how, text):
        page.evaluate(f"async (text) => {page_module('lib/messages.js')}.{how}(text)", text)

    open_on(page, host, at_level(1))
    say("notify", "No room")
    expect(page.locator("main [role=log]")).to_contain_text("Your bid")
    press(page, "menu")
    expect(page.locator("dialog[open] [role=log]")).to_contain_text("Level 1, Hand 1.")
    say("notify", "No room")
    say("announce", "Your turn")
    expect(page.locator("dialog[open] [role=alert]")).to_have_text("No room")
    expect(page.locator("dialog[open] [role=log]")).to_contain_text("Your turn.")
    close_sheet(page)
    expect(page.locator("main [role=alert] .notice")).to_have_text(["No room"])
    expect(page.locator("main [role=log]"), "older lines would be read out again").to_have_text("Closed.")


def test_focus_moves_before_the_news_of_a_turn_and_never_during_it(page, host):
    played = at_level(1, pace="fast")
    played.moves(2)
    listen(page)
    open_on(page, host, played, speed=None)
    page.wait_for_selector("[data-hand] :focus")
    hear(page, "Your turn")
    page.evaluate("events.length = 0")
    page.wait_for_selector("[data-fresh]", state="detached")
    page.keyboard.press("Enter")
    news = hear(page, "Your turn")
    assert phase(page) == "your-play"
    assert news.startswith("You play the")
    assert "the trick." in news
    assert page.evaluate("events") == ["focus", "speech"]


def test_a_turn_that_comes_behind_a_sheet_gets_focus_when_the_sheet_closes(page, host):
    open_on(page, host, at_level(1))
    host.python_is_up.clear()
    page.keyboard.press("Enter")
    page.evaluate(f"async () => {page_module('keys/list.js')}.openKeyList()")
    page.wait_for_selector("dialog[open]")
    host.python_is_up.set()
    wait_for(page, "your-play")
    close_sheet(page)
    expect(page.locator("[data-hand]:focus-within")).to_be_visible()


def test_signs_that_a_voice_may_skip_are_spelled_out(page, host):
    listen(page)
    open_on(page, host, at_level(1))
    hear(page, "Your bid")
    line = "Level 1 · Us −120, Them -5, an easy-going 3-2"
    page.evaluate(f"async (text) => {page_module('lib/messages.js')}.announce(text)", line)
    assert hear(page, "3-2") == "Level 1, Us minus 120, Them minus 5, an easy-going 3-2."
