import re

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
    page.locator('[data-action="answer"]').first.click()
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


def test_why_opens_from_a_hint_and_shows_the_hinted_bid_first(page, host):
    open_on(page, host, at_level(15))
    press(page, "hint")
    hinted = page.text_content("[data-hinted]")
    press(page, "why")
    expect(page.locator("dialog .why thead [data-best] b")).to_have_text(hinted)
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_accessible_name(re.compile(r"\d: \d+%"))
    close_sheet(page)
    expect(page.locator("[data-hinted]")).to_have_count(1)


def test_reading_the_table_is_help_only_once_a_guess_is_asked_for(page, host):
    played = at_level(15)
    played.moves(8)
    open_on(page, host, played)
    stored = saves(page)
    for action in "menu", "tracker", "read":
        press(page, action)
    expect(page.locator(".certain li")).to_have_count(len(played.ask("certain")["certain"]))
    expect(page.locator(".likely")).to_contain_text("Help gives up the star.")
    assert (page.locator(".likely li").count(), saves(page)) == (0, stored)
    press(page, "likely")
    expect(page.locator(".likely li").first).to_contain_text(played.ask("likely")[0]["claim"])
    assert saves(page) != stored


def test_a_large_screen_has_the_plan_and_can_do_without_the_tracker(new_page, host):
    played = at_level(15)
    played.moves(2)
    page = new_page(viewport={"width": 1440, "height": 900})
    open_on(page, host, played)
    expect(page.locator(".aside .tracker")).to_be_visible()
    press(page, "plan")
    expect(page.locator("dialog .sheet-body p")).to_have_text(" ".join(played.ask("plan")["sentences"]))
    close_sheet(page)
    for action in "menu", "settings":
        press(page, action)
    page.locator("summary", has_text="Your name").click()
    page.get_by_label("Card tracker beside the table").uncheck()
    close_sheet(page)
    expect(page.locator(".aside .tracker")).to_be_hidden()
    expect(page.locator(".aside-scores")).to_be_visible()


def test_a_review_item_takes_second_guesses_and_then_shows_both_moves_played_out(page, host):
    played, decision, wrong = with_a_second_wrong_card()
    better = decision["better"]["cards"][0]["card"]
    open_on(page, host, played)
    press(page, "review")
    item = page.locator("[data-review] [data-cost]").filter(
        has=page.get_by_text(decision["when"], exact=True)
    )
    expect(item).to_contain_text(decision["risk"])
    expect(item.locator(".better")).to_have_count(0)

    item.locator('[data-action="guess"]').click()
    item.locator(f'[data-guess="{wrong}"]').click()
    expect(item).to_contain_text("Not that one.")
    expect(item.locator(".better")).to_have_count(0)
    item.locator(f'[data-guess="{better}"]').click()
    expect(item.locator(".reason")).to_have_text(f"That’s it! {decision['why']}")
    expect(item.locator('[data-action="why"]')).to_be_focused()
    expect(page.locator("dialog[open] [role=log]")).to_contain_text("That’s it!")
    expect(item).to_have_attribute("data-cost", str(decision["cost"]))

    item.locator('[data-action="why"]').click()
    expect(item.locator(".why thead")).to_contain_text("Yours")
    item.locator('[data-action="show"]').click()
    expect(page.locator(".playout .card")).to_have_count(8)
    expect(page.locator(".show-me .stepper")).to_contain_text(decision["when"])
    if page.is_visible('[data-action="parting"]'):
        press(page, "parting")
    expect(page.locator(".happened")).to_have_count(2)
    page.go_back()
    expect(page.locator(".show-me")).to_have_count(0)
    expect(item).to_be_visible()


def with_a_second_wrong_card():
    """A finished hand, one of its mistakes, and another card that would have been one too."""
    for seed in range(20):
        played = at_level(15, str(seed))
        played.finish_hand("level:1")
        for decision in played.ask("review")["decisions"]:
            for card in decision["position"]["cards"] if decision["grade"] != "slip" else ():
                guess = played.ask("guess", move=decision["move"], card=card)
                if card != decision["played"]["cards"][0]["card"] and not guess["right"]:
                    return played, decision, card
    raise LookupError("no such mistake")
