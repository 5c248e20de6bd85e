"""The safeguards against a browser that erases storage by itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import act, page_module, visit, wait_for

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15"
MAC_CHROME = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/140.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
NOTICE = '[data-notice="safeguard"]'
ERASING = page_module("platform/safeguards.js")
REFUSE_TO_PERSIST = "navigator.storage.persist = async () => void (window.asked = (window.asked ?? 0) + 1)"


def offer_at_home(page):
    """Its words, or None."""
    wait_for(page, "home")
    page.evaluate(f"async () => {ERASING}.offerSafeguard()")
    return page.inner_text(NOTICE) if page.locator(NOTICE).count() else None


def win(page, times):
    """The test of a whole match shows that a real win is counted."""
    for _ in range(times):
        page.evaluate(f"async () => {ERASING}.countWin()")


def test_a_safari_tab_offers_the_home_screen_at_home_until_it_is_declined(new_page, host):
    page = new_page(user_agent=IPHONE)
    visit(page, host)
    expect(page.locator(NOTICE)).to_contain_text("Add to Home Screen")
    act(page, "play")
    expect(page.locator(NOTICE)).to_have_count(0)
    act(page, "home")
    page.locator(NOTICE).get_by_label("Dismiss").click()
    page.reload()
    act(page, "home")
    assert offer_at_home(page) is None


@pytest.mark.parametrize(
    ("agent", "installed", "offered"),
    [(MAC, False, True), (MAC_CHROME, False, False), (IPHONE, True, False)],
    ids=["safari", "chrome", "installed"],
)
def test_only_a_safari_tab_is_told_to_install(new_page, host, agent, installed, offered):
    page = new_page(user_agent=agent, has_touch=False)
    if installed:
        page.add_init_script("navigator.standalone = true")
    visit(page, host)
    offer = offer_at_home(page)
    assert "Add to Dock" in offer if offered else offer is None


def test_an_export_is_offered_after_three_wins_and_again_ten_wins_after_it_was_made(page, host):
    page.add_init_script(REFUSE_TO_PERSIST)
    visit(page, host)
    win(page, 2)
    assert offer_at_home(page) is None
    win(page, 1)
    assert "Export" in offer_at_home(page)
    with page.expect_download():
        page.click('[data-action="export-now"]')
    win(page, 9)
    assert offer_at_home(page) is None
    win(page, 1)
    assert "Export" in offer_at_home(page)

    page.add_init_script("navigator.storage.persisted = async () => true")
    page.reload()
    assert offer_at_home(page) is None


@pytest.mark.parametrize(("agent", "times"), [(MAC_CHROME, 3), (FIREFOX, 1)], ids=["silent", "prompts"])
def test_a_refusal_to_persist_is_final_only_where_asking_shows_a_prompt(new_page, host, agent, times):
    page = new_page(user_agent=agent)
    page.add_init_script(REFUSE_TO_PERSIST)
    visit(page, host)
    act(page, "play")
    win(page, 3)
    assert page.evaluate("window.asked") == times
