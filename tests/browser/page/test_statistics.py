from playwright.sync_api import expect

from tests.app.visit import at_level
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import open_on, press
from tests.browser.playing import act, wait_for


def test_statistics_lead_from_a_habit_to_its_examples_and_on_to_a_puzzle_with_its_answer(page, host):
    played = at_level(15, game="quick")
    played.finish_match("random")
    hands, waiting = played.profile.total["hands"], played.sitting["summary"]["toReview"]
    open_on(page, host, played)
    expect(page.locator('[data-action="review"]')).to_contain_text(waiting)
    act(page, "home")
    press(page, "stats")
    sheet = page.get_by_role("dialog", name="Statistics")
    expect(sheet, "the hands that had no par get it").to_contain_text(f"points a hand, over {hands} hands")
    expect(sheet.get_by_role("row", name="Quick, level 15")).to_have_text("Quick, level 1510")
    expect(sheet).to_contain_text(f"From {hands} deals.")
    assert overlaps(page, "statistics") == []
    sheet.locator("[data-habit]").first.click()
    expect(page.locator("dialog.habit [data-cost]").first).to_be_visible()
    assert overlaps(page, "habit") == []
    press(page, "puzzles")
    wait_for(page, "your-bid", "your-play")
    expect(page.locator('[data-action="exit"]')).to_contain_text("Answer")
    act(page, "exit")
    expect(page.locator('[data-action="exit"]')).to_contain_text("Next")
