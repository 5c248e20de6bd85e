"""No control that destroys takes a tap that was meant for something else."""

from playwright.sync_api import expect

from tests.app.visit import at_level
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import bid

# Save, which gives its place to Delete when it is tapped.
SWAP = """() => {
    const button = Object.assign(document.createElement("button"), { id: "swap", textContent: "Save" });
    button.style = "position: fixed; inset: 0";
    button.onclick = () => {
        button.textContent = button.textContent === "Save" ? "Delete" : "Deleted";
        button.dataset.destroys = "";
    };
    document.body.append(button);
}"""
ACTION_AT = "([x, y]) => document.elementFromPoint(x, y).dataset.action"


def test_a_run_of_taps_in_one_place_never_destroys_and_a_fresh_tap_does(page, host):
    page.clock.install()
    open_on(page, host, at_level(1), speed=None)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate(SWAP)
    for _ in range(3):
        page.touchscreen.tap(10, 10)
        page.clock.run_for(700)
    expect(page.locator("#swap")).to_have_text("Delete")
    page.clock.run_for(700)
    page.touchscreen.tap(10, 10)
    expect(page.locator("#swap")).to_have_text("Deleted")


def test_a_question_never_puts_its_yes_under_the_finger(page, host):
    open_on(page, host, at_level(1))
    bid(page)
    for across in (0.2, 0.8):
        press(page, "menu")
        box = page.locator('[data-action="resign"]').bounding_box()
        point = [box["x"] + box["width"] * across, box["y"] + box["height"] / 2]
        page.touchscreen.tap(*point)
        page.wait_for_selector('[data-action="confirm"]')
        assert page.evaluate(ACTION_AT, point) != "confirm"
        close_sheet(page)
