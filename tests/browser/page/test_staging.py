"""A summary and a deal are each drawn over several tasks, which only the animated page does."""

from playwright.sync_api import expect

from tests.browser.page.scenes import open_on, until
from tests.browser.playing import act, cards, play_card

WATCH_FOCUS = """() => {
    window.lost = false;
    const look = () => {
        lost ||= document.activeElement === document.body || !!document.activeElement.closest("[inert]");
        requestAnimationFrame(look);
    };
    look();
}"""


def test_the_summary_and_the_next_deal_arrive_whole_and_focus_is_kept_on_the_way(new_page, host):
    page = new_page(viewport={"width": 320, "height": 568})
    open_on(page, host, until(lambda game: len(game["table"]["holding"]) == 1, pace="fast"), speed=None)
    page.evaluate(WATCH_FOCUS)
    assert play_card(page) == "hand-over"
    for part in (".verdict", ".sum", '[data-action="next"]'):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    expect(page.locator('[data-action="next"]')).to_be_focused()
    assert not page.evaluate("lost")
    assert act(page, "next") == "your-bid"
    assert len(cards(page)) == 13
