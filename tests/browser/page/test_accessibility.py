"""Every screen and sheet: nothing overlaps at any size, and axe finds nothing in either theme."""

import os
from functools import cache
from pathlib import Path

import pytest

from tests.app.visit import Visit, at_level
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import act, bid, cards, finish_hand, phase, play_card, wait_for

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id} ${it.target}`));
}"""


def sheet(page, *actions, shows="dialog[open]", fold=None):
    for action in actions:
        press(page, action)
    page.wait_for_selector(shows)
    if fold:
        page.locator("summary", has_text=fold).click()
    yield "-".join(actions)
    close_sheet(page)


@cache
def veteran():
    """The storage of someone with a daily deal and a match behind them, and another under way."""
    played = Visit(at_level(1).stored)
    played.daily()
    played.finish_match()
    played.do("start", level=15, game="quick", seed="past")
    played.finish_match("level:8")
    played.do("next")
    played.do("start", level=15, seed="now")
    played.finish_hand()
    played.do("next")
    return played.stored


def close_both_sheets(page):
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog ~ dialog", state="detached")
    close_sheet(page)


def reading(page):
    for action in "menu", "tracker", "read", "likely":
        press(page, action)
    page.wait_for_selector('[data-action="likely"]', state="detached")
    yield "reading"
    close_both_sheets(page)


def review(page):
    """With its first item answered, and the next being guessed at."""
    press(page, "review")
    page.wait_for_selector("[data-review] [data-par]")
    for action in "answer", "why", "guess":
        page.locator(f'[data-review] [data-action="{action}"]').first.click()
    page.wait_for_selector("table.why")
    yield "review"
    page.locator('[data-action="show"]').first.click()
    page.wait_for_selector(".playout")
    page.locator('[data-action="parting"]').dispatch_event("click")
    yield "show-me"
    close_both_sheets(page)


def a_match(page):
    press(page, "hint")
    page.wait_for_selector("[data-hinted]")
    yield "bidding"
    yield from sheet(page, "why")
    bid(page, 9)
    play_card(page)
    yield "playing"
    yield from sheet(page, "last")
    yield from sheet(page, "menu")
    yield from sheet(page, "menu", "tracker", shows="dialog .tracker")
    yield from sheet(page, "menu", "plan", shows=".sheet.plan")
    yield from reading(page)
    yield from sheet(page, "menu", "resign")
    finish_hand(page)
    yield "summary"
    yield from review(page)
    yield from sheet(page, "menu", "scores", shows="dialog .scoresheet")


def home(page):
    act(page, "home")
    yield "home"
    yield from sheet(page, "help", shows="dialog details")
    yield from sheet(page, "stats", shows=".rates")
    yield from sheet(page, "free", shows="dialog details", fold="Nil and going blind")
    yield from sheet(page, "settings")
    yield from sheet(page, "daily")
    yield from sheet(page, "learn", shows="[data-topic]")
    for action in ("stats", "recap"):
        press(page, action)
    page.wait_for_selector(".margin")
    yield "recap"


def first_visit(page):
    yield "first-home"
    yield from sheet(page, "skip")
    yield from sheet(page, "daily", fold="Earlier days")
    act(page, "offer")
    yield "lesson"
    for card in ("4H", "KH", "AC", "4H"):
        play_card(page, card)
    yield "lesson-end"
    act(page, "home")
    press(page, "learn")
    page.click('[data-topic="cutting-puzzle"]')
    wait_for(page, "your-play")
    yield "puzzle"
    for card in cards(page):
        if phase(page) == "your-play":
            play_card(page, card)
    yield "puzzle-end"


def endings(page):
    """The longest summaries: four sides, and the daily deal's."""
    act(page, "home")
    press(page, "free")
    page.locator('[name="named"]').select_option("Solo")
    page.locator("summary", has_text="The match").click()
    page.get_by_label("One hand").check()
    press(page, "deal")
    wait_for(page, "your-bid")
    finish_hand(page, 0)
    yield "solo-over"
    act(page, "home")
    press(page, "daily")
    act(page, "again")
    while finish_hand(page, 0) == "hand-over":
        act(page, "next")
    yield "daily-over"


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("tour", [a_match, home, first_visit, endings])
def test_nothing_overlaps_and_axe_finds_no_violation(page, host, tour, theme):
    played = Visit({} if tour is first_visit else veteran())
    played.do("set", name="theme", value=theme)
    played.do("set", name="fourColour", value=theme == "light")
    played.do("set", name="name", value="Christophers")
    page.clock.set_fixed_time(f"{played.today}T12:00")
    open_on(page, host, played)
    page.evaluate(AXE.read_text())
    assert page.locator("html[data-light]").count() == (theme == "light")
    faults = []
    for name in tour(page):
        faults += [f"{name}: {fault}" for fault in page.evaluate(VIOLATIONS)]
        # The themes differ only in colour.
        if theme == "dark" or "SHOTS" in os.environ:
            faults += overlaps(page, f"{tour.__name__}-{name}-{theme}")
    assert not faults, "\n".join(faults)
