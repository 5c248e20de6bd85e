"""Takes the README's pictures of the coach at work: `python -m tests.browser.screenshots [FOLDER]`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.app.visit import at_level
from tests.browser.chromium import LAUNCH
from tests.browser.native import NativeHost
from tests.browser.page.scenes import open_on, press

DOCS = Path(__file__).parents[2] / "docs"
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 1.5}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}


def worth_a_hint():
    """A few hands in, with cards on the table and a hint that quotes its chances."""
    played = at_level(12, "picture")
    for _ in range(4):
        played.finish_hand()
        played.do("next")
    while True:
        table = played.sitting["table"]
        busy = played.sitting["turn"] and len(table["trick"]["plays"]) >= 2 and len(table["holding"]) > 7
        if busy and "%" in played.ask("hint")["reason"]:
            return played
        played.move() if played.sitting["turn"] else played.do("next")


def worth_a_review():
    """A hand whose costliest mistake is a card, with a reason that quotes its chances."""
    for seed in range(100):
        played = at_level(12, f"picture {seed}")
        played.finish_hand("level:10")
        for worst in played.ask("review")["decisions"][:1]:
            if worst["grade"] != "slip" and worst["position"]["trick"] and "%" in worst["why"]:
                return played
    raise LookupError("no such hand")


def hint(page):
    press(page, "hint")
    page.wait_for_selector("[data-hinted]")


def hint_and_why(page):
    hint(page)
    press(page, "why")
    page.wait_for_selector("table.why")


def review(page):
    press(page, "review")
    for action in "answer", "why":
        page.locator(f'[data-review] [data-action="{action}"]').first.click()
    page.wait_for_selector("table.why")


def show_me(page):
    review(page)
    page.locator('[data-action="show"]').first.click()
    page.locator('[data-action="parting"]').dispatch_event("click")


def main(folder):
    playing, finished = worth_a_hint(), worth_a_review()
    pictures = {
        "phone": (PHONE, playing, hint),
        "desktop": (DESKTOP, playing, hint_and_why),
        "review": (PHONE, finished, review),
        "show-me": (PHONE, finished, show_me),
    }
    with sync_playwright() as playwright, NativeHost() as host:
        browser = playwright.chromium.launch(**LAUNCH)
        for name, (screen, played, pose) in pictures.items():
            page = browser.new_page(**screen)
            open_on(page, host, played)
            pose(page)
            page.mouse.move(0, 0)
            page.screenshot(path=folder / f"{name}.jpg", quality=88)
            page.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DOCS)
