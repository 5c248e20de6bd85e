"""Figures and buttons that mean nothing without their labels."""

from playwright.sync_api import expect

from tests.app.visit import at_level, in_free_play
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import open_on
from tests.browser.playing import page_module, visit, wait_for

SCALE = f"""async (values) => {{
    const chart = {page_module("lib/chart.js")}.lineChart("Trend", [{{ name: "You", values }}]);
    const scale = [...chart.querySelectorAll(".scale span")].map((mark) => mark.textContent);
    return [scale, [...chart.querySelector("polyline").points].map((point) => point.y)];
}}"""


def test_a_summary_labels_its_tallies_and_tells_review_from_recap(page, host):
    played = in_free_play({"play-to": "four-hands"})
    played.finish_match()
    open_on(page, host, played)
    expect(page.locator(".terms thead td")).to_have_text("Tricks / bid")
    waiting = played.sitting["summary"]["toReview"] or "last hand"
    expect(page.locator('[data-action="review"]')).to_have_accessible_name(f"Review {waiting}")
    expect(page.locator('[data-action="recap"]')).to_have_accessible_name("Recap all hands")
    assert overlaps(page, "match-over") == []

    team = at_level(15, game="cookout")
    team.finish_hand()
    open_on(page, host, team)
    expect(page.locator(".terms thead td")).to_have_text("Tricks")


def test_a_charts_scale_names_its_top_and_its_bottom(page, host):
    visit(page, host)
    wait_for(page)
    assert page.evaluate(SCALE, [10, -30, 50]) == [["+50", "−30"], [50, 100, 0]]
    assert page.evaluate(SCALE, [4, 4]) == [["+4"], [50, 50]]
