"""Takes the README's pictures: `python -m tests.browser.screenshots`."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from spades.tools.site.builder import build_site
from tests.app.visit import at_level
from tests.browser.chromium import LAUNCH
from tests.browser.hosting import Host
from tests.browser.page.scenes import last_to_play, open_on, press

DOCS = Path(__file__).parents[2] / "docs"
PICTURES = {"phone": (390, 780, 1.5), "desktop": (1440, 900, 1)}


def mid_match():
    """A few hands in, with a full hand of cards and a court card on the table."""
    played = at_level(12, "picture")
    for _ in range(4):
        played.finish_hand()
        played.do("next")
    while True:
        table = played.game["table"]
        court = any(play["card"][0] in "JQK" for play in table["trick"]["plays"])
        if played.game["turn"] and last_to_play(played.game) and court and 9 < len(table["holding"]) < 13:
            return played
        played.move() if played.game["turn"] else played.do("next")


def main():
    played = mid_match()
    with sync_playwright() as playwright, Host(build_site()) as host:
        browser = playwright.chromium.launch(**LAUNCH)
        for name, (width, height, scale) in PICTURES.items():
            page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
            open_on(page, host, played)
            press(page, "hint")
            page.wait_for_selector("[data-hinted]")
            page.mouse.move(0, 0)
            page.screenshot(path=DOCS / f"{name}.jpg", quality=88)


if __name__ == "__main__":
    main()
