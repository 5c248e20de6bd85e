from pathlib import Path

import pytest

from tests.app.visit import Visit, at_level
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import act, bid, finish_hand, play_card

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id} ${it.target}`));
}"""


def tour(page):
    """Stops on every screen and sheet, and yields its name."""

    def sheet(*actions, shows="dialog[open]"):
        for action in actions:
            press(page, action)
        page.wait_for_selector(shows)
        page.locator("details").evaluate_all("all => all.forEach((each) => { each.open = true; })")
        yield actions[-1]
        close_sheet(page)

    press(page, "hint")
    page.wait_for_selector("[data-hinted]")
    yield "bidding"
    bid(page, 9)
    play_card(page)
    yield "playing"
    yield from sheet("last")
    yield from sheet("menu")
    yield from sheet("menu", "tracker", shows=".tracker")
    yield from sheet("menu", "resign")
    finish_hand(page)
    yield "summary"
    yield from sheet("review", shows="[data-review] .chart")
    yield from sheet("menu", "scores", shows=".scoresheet")
    act(page, "home")
    yield "home"
    yield from sheet("help", shows="details")
    yield from sheet("stats", shows=".rates")
    for action in ("settings", "free", "daily"):
        yield from sheet(action)


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_no_violation_on_any_screen(page, host, theme):
    daily = Visit()
    daily.do("daily")
    daily.finish_match()
    played = at_level(15, stored=daily.stored | at_level(1).stored, theme=theme, fourColour=theme == "light")
    played.finish_hand()
    played.do("next")
    page.clock.set_fixed_time(f"{played.today}T12:00")
    open_on(page, host, played)
    page.evaluate(AXE.read_text())
    assert page.locator("html[data-light]").count() == (theme == "light")
    assert [f"{name}: {fault}" for name in tour(page) for fault in page.evaluate(VIOLATIONS)] == []
