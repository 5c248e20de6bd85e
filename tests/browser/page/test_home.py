from playwright.sync_api import expect

from tests.app.visit import Visit, at_level
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import act, bid, cards, finish_hand, position, saves, visit, wait_for


def test_leaving_keeps_the_match_and_ending_it_asks_first(page, host):
    open_on(page, host, at_level(2))
    bid(page)
    before = position(page)
    act(page, "home")
    page.click('button[data-level="1"]')
    expect(page.locator("dialog")).to_contain_text("This ends the match under way. Secret bids, level 2.")
    expect(page.locator("dialog")).to_contain_text("It counts as a loss.")
    close_sheet(page)
    act(page, "play")
    assert position(page) == before

    for action in ("menu", "resign", "confirm"):
        press(page, action)
    wait_for(page, "home")
    assert Visit(saves(page)).saved("ladder") is None


def test_the_daily_deal_is_explained_on_a_first_visit_and_has_a_result_to_share(page, host):
    page.clock.set_fixed_time("2027-01-31T23:30")
    visit(page, host)
    press(page, "daily")
    expect(page.locator("dialog")).to_contain_text("what your mistakes cost")
    assert act(page, "deal") == "your-bid"
    assert set(cards(page)) == set(Visit(today="2027-01-31").daily()["game"]["table"]["holding"])
    expect(page.locator('[data-action="hint"]')).to_be_hidden()
    for _ in range(3):
        finish_hand(page)
        act(page, "next")
    assert finish_hand(page) == "match-over"
    press(page, "share")
    assert page.input_value("textarea").startswith("Spades daily deal, 2027-01-31\n")


def test_a_game_is_chosen_in_one_tap_or_by_the_address_and_is_remembered(page, host):
    def chosen():
        wait_for(page, "home")
        return page.input_value('[name="game"]:checked')

    visit(page, host)
    page.click('[data-game="mirror"]')
    act(page, "play")
    expect(page.locator("#table")).to_contain_text("You hold")
    visit(page, host, game="solo")
    assert chosen() == "solo"
    page.click('button[data-level="1"]')
    wait_for(page, "your-bid")
    assert len({*page.locator("[data-team]").evaluate_all("all => all.map((it) => it.dataset.team)")}) == 4
    page.reload()
    assert wait_for(page) == "your-bid"
    visit(page, host, game="<b>no such game")
    assert chosen() == "solo"


def test_a_locked_level_is_challenged_from_its_own_control(page, host):
    visit(page, host)
    expect(page.locator('button[data-level="12"]')).to_be_disabled()
    press(page, "skip")
    page.locator("dialog select").select_option("Level 12")
    assert act(page, "challenge") == "your-bid"
    expect(page.locator("#table")).to_contain_text("Level 12")


def test_home_moves_on_at_midnight(page, host):
    played = Visit()
    played.daily()
    played.finish_match()
    played.do("next")
    page.clock.install(time=f"{played.today}T23:50")
    open_on(page, host, played)
    tick = page.locator('[data-action="daily"] [href$="check"]')
    expect(tick).to_have_count(1)
    page.clock.fast_forward("20:00")
    expect(tick).to_have_count(0)
