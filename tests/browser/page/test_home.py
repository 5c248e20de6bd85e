from playwright.sync_api import expect

from spades.core.games import GAMES
from tests.app.visit import Visit, at_level, progress_with
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import choose_game, close_sheet, open_on, press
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
    assert set(cards(page)) == set(Visit(today="2027-01-31").daily()["sitting"]["table"]["holding"])
    expect(page.locator('[data-action="hint"]')).to_be_hidden()
    for _ in range(3):
        finish_hand(page)
        act(page, "next")
    assert finish_hand(page) == "match-over"
    press(page, "share")
    assert page.input_value("textarea").startswith("Spades daily deal, 2027-01-31\n")


def test_a_game_is_chosen_from_the_list_or_by_the_address_and_is_remembered(page, host):
    def chosen():
        wait_for(page, "home")
        return page.inner_text('[data-action="games"] b')

    visit(page, host)
    choose_game(page, "mirror")
    act(page, "play")
    expect(page.locator("#table")).to_contain_text("You hold")
    visit(page, host, game="solo")
    assert chosen() == "Solo"
    page.click('button[data-level="1"]')
    wait_for(page, "your-bid")
    assert len({*page.locator("[data-team]").evaluate_all("all => all.map((it) => it.dataset.team)")}) == 4
    page.reload()
    assert wait_for(page) == "your-bid"
    visit(page, host, game="<b>no such game")
    assert chosen() == "Solo"


def test_one_tap_shows_every_game_on_the_smallest_phone_and_choosing_needs_no_python(new_page, host):
    page = new_page(viewport={"width": 320, "height": 454})
    host.python_is_up.clear()
    visit(page, host)
    expect(page.locator(".lineup")).to_contain_text("Ace is your partner")
    for action in ("play", "offer", "daily", "stats"):
        expect(page.locator(f'[data-action="{action}"]')).to_be_in_viewport(ratio=1)
    press(page, "games")
    for name, game in GAMES.items():
        expect(page.locator(f'[data-game="{name}"]')).to_have_text(game.title + game.about)
        expect(page.locator(f'[data-game="{name}"]')).to_be_in_viewport(ratio=1)
    assert overlaps(page, "games") == []
    page.press('[data-game="solo"]', "Enter")
    expect(page.locator('[data-action="games"]')).to_be_focused()
    expect(page.locator(".lineup")).to_contain_text("No partner")
    host.python_is_up.set()
    act(page, "play")
    assert Visit(saves(page)).saved("ladder").game == "solo"


def test_the_ladder_unfolds_as_it_is_climbed_and_always_has_a_button_for_each_level(page, host):
    for won, tiles in ((0, 1), (1, 4), (4, 8), (12, 16)):
        open_on(page, host, Visit(progress_with(range(1, won + 1))))
        expect(page.locator(".tile")).to_have_count(tiles)
        buttons = page.locator("button[data-level]:visible")
        found = buttons.evaluate_all("all => all.map((it) => [+it.dataset.level, it.disabled])")
        assert found == [[level, level > won + 1] for level in range(1, 16)]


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
    daily = page.locator('[data-action="daily"]')
    expect(daily).to_have_accessible_name("Daily deal Played today 1 day in a row")
    page.clock.fast_forward("20:00")
    expect(daily).to_have_accessible_name("Daily deal Not played today 1 day in a row")


def test_the_streak_is_right_on_a_later_day_before_python_is_up(page, host):
    played = Visit(today="2027-01-31")
    played.daily()
    played.finish_match()
    played.do("next")
    page.clock.set_fixed_time("2027-01-31T12:00")
    open_on(page, host, played)
    host.python_is_up.clear()
    later = {"2027-02-01": "Not played today 1 day in a row", "2027-02-02": "Today’s four hands are waiting"}
    for day, standing in later.items():
        page.clock.set_fixed_time(f"{day}T12:00")
        page.reload()
        daily = page.locator('[data-action="daily"]')
        expect(daily).to_have_accessible_name(f"Daily deal {standing}")
    host.python_is_up.set()
