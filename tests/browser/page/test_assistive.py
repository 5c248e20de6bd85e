"""What assistive technology sends the page, and what it must be able to hear."""

import pytest
from playwright.sync_api import expect

from tests.app.visit import at_level
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import PLAYABLE, bid, cards, page_module, wait_for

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
    expect(card).to_have_attribute("aria-pressed", "true")
    assert len(cards(page)) == 13


def test_what_is_said_over_a_sheet_is_said_within_it_and_a_notice_outlasts_it(page, host):
    def say(how, text):
        page.evaluate(f"async (text) => {page_module('lib/messages.js')}.{how}(text)", text)

    open_on(page, host, at_level(1))
    say("notify", "No room")
    press(page, "menu")
    say("notify", "No room")
    say("announce", "Your turn")
    expect(page.locator("dialog[open] [role=alert]")).to_have_text("No room")
    expect(page.locator("dialog[open] [role=log]")).to_have_text("Your turn")
    close_sheet(page)
    expect(page.locator("main [role=alert] .notice")).to_have_text(["No room"])
