from playwright.sync_api import expect

from tests.app.visit import at_level
from tests.browser.page.scenes import close_sheet, open_on, press, until
from tests.browser.playing import (
    act,
    bid,
    cards,
    finish_hand,
    page_module,
    phase,
    play_card,
    position,
    saves,
    wait_for,
)


def test_the_score_sheet_beside_the_table_returns_from_a_practice_of_an_earlier_hand(new_page, host):
    played = at_level(15)
    played.finish_hand()
    played.do("next")
    page = new_page(viewport={"width": 1440, "height": 900})
    open_on(page, host, played)
    bid(page)
    sheet = page.locator(".aside .scoresheet")
    real = sheet.text_content()
    page.evaluate(f"async () => {page_module('lib/commands.js')}.run({{ do: 'practise', hand: 0 }})")
    finish_hand(page, 13)
    expect(sheet).not_to_have_text(real)
    act(page, "next")
    expect(sheet).to_have_text(real)


def test_hint_undo_review_and_practice(page, host):
    open_on(page, host, at_level(15))
    press(page, "hint")
    expect(page.locator("button[data-bid][data-hinted]")).to_have_count(1)
    assert phase(page) == "your-bid"
    bid(page, 13)

    first = position(page)
    press(page, "hint")
    hinted = page.get_attribute("[data-hand] [data-hinted]", "data-card")
    assert position(page) == first
    play_card(page, hinted)
    second = position(page)
    expect(page.locator("[data-hinted]")).to_have_count(0)
    act(page, "undo")
    assert position(page) == first
    play_card(page, hinted)
    assert position(page) == second

    finish_hand(page)
    summary = position(page)
    press(page, "review")
    page.wait_for_selector("[data-review] [data-par]")
    costs = page.locator("[data-review] [data-cost]").evaluate_all("all => all.map((it) => +it.dataset.cost)")
    assert costs == sorted(costs, reverse=True)
    expect(page.locator("[data-cost]").first).to_contain_text("Your bid")
    page.get_by_label("Next trick").click()
    expect(page.locator(".plays .card")).to_have_count(4)

    stored = saves(page)
    page.locator('[data-action="again"]').first.click()
    wait_for(page, "your-bid")
    assert cards(page) == first["hand"]
    finish_hand(page)
    act(page, "next")
    assert (position(page), saves(page)) == (summary, stored)

    press(page, "review")
    press(page, "swap")
    wait_for(page, "your-bid")
    assert set(cards(page)).isdisjoint(first["hand"])


def test_the_last_trick_explains_itself_and_a_settled_hand_finishes_in_one_tap(page, host):
    open_on(page, host, until(lambda game: game["may"]["finish"]))
    press(page, "last")
    page.locator(".last li", has_text="Ace").locator("button").click()
    expect(page.locator(".reason")).to_contain_text("Ace: ")
    close_sheet(page)
    assert act(page, "finish") == "hand-over"
    assert sum(position(page)["tricks"]) == 13


def test_a_review_opened_at_once_gets_its_par_and_keeps_the_ways_on(page, host):
    open_on(page, host, at_level(5))
    finish_hand(page)
    page.locator('[data-action="review"]').evaluate("button => [1, 2].forEach(() => button.click())")
    page.wait_for_selector("[data-review] [data-par]")
    expect(page.locator("[data-review]")).to_have_count(1)
    assert act(page, "home") == "home"
    act(page, "play")
    press(page, "review")
    page.wait_for_selector("[data-review]")
    assert act(page, "next") == "your-bid"
    assert act(page, "home") == "home"
