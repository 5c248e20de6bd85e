from playwright.sync_api import expect

from spades.app.saves.exports import read_export
from spades.app.saves.parts import parts_of
from tests.app.samples import EXPORT, LINK, STORAGE
from tests.app.visit import Visit, at_level
from tests.browser.page.scenes import close_sheet, open_on, press
from tests.browser.playing import act, bid, cards, finish_hand, position, saves, store, visit, wait_for


def test_leaving_keeps_the_match_and_ending_it_asks_first(page, host):
    open_on(page, host, at_level(2))
    bid(page)
    before = position(page)
    act(page, "home")
    page.click('button[data-level="1"]')
    expect(page.locator("dialog")).to_contain_text("This ends the match under way. Level 2.")
    close_sheet(page)
    act(page, "play")
    assert position(page) == before

    for action in ("menu", "resign", "confirm"):
        press(page, action)
    wait_for(page, "home")
    assert "spades:ladder" not in saves(page)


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


def test_a_shared_link_opens_over_a_match_and_leaves_it_alone(page, host):
    stored = Visit(STORAGE).stored
    page.clock.set_fixed_time("2027-01-31T12:00")
    store(page, host, stored)
    page.goto(f"{host.address}?speed=instant#{LINK}.")
    press(page, "accept")
    wait_for(page, "your-bid")
    finish_hand(page)
    expect(page.locator(".verdict")).to_contain_text("Your friend came out")
    press(page, "review")
    press(page, "share")
    link = page.input_value("textarea")
    page.goto(link.replace("#", "?speed=instant#"))
    press(page, "watch")
    expect(page.locator("[data-review]")).to_contain_text("Your friend")
    page.goto(link[:-30].replace("#", "?speed=instant#"))
    expect(page.locator(".notice")).to_contain_text("cut short")
    assert saves(page) == stored


def test_import_shows_its_changes_as_text_and_export_gives_it_all_back(page, host):
    def choose(content):
        page.set_input_files(
            "input[type=file]", {"name": "save.json", "mimeType": "text/plain", "buffer": content}
        )

    page.clock.set_fixed_time("2027-01-31T12:00")
    store(page, host, {"spades:stats": "<img src=x>"})
    visit(page, host)
    wait_for(page, "home")
    expect(page.locator(".notice")).to_contain_text("Your earlier statistics could not be opened")
    page.get_by_label("Dismiss").click()
    press(page, "settings")
    choose(b" " * 5_000_001)
    expect(page.locator(".problem")).to_contain_text("over 5 MB")
    choose(EXPORT.replace('"level:2"', '"<img src=x>"').encode())
    expect(page.locator(".problem")).to_contain_text("'<img src=x>' is not a player")
    choose(EXPORT.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.locator(".changes").first).to_contain_text("Levels won: 0 → 1")
    original = read_export(EXPORT)
    press(page, "merge")
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Stars: 0 → 1")
    press(page, "done")
    expect(page.locator('button[data-level="2"]')).to_be_enabled()
    press(page, "settings")
    with page.expect_download() as download:
        press(page, "export")
    assert parts_of(read_export(download.value.path().read_text())) == parts_of(Visit(saves(page)).profile)
    assert Visit(saves(page)).profile.total == original.total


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
