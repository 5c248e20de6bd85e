"""The free-play form, as a hurried person uses it."""

import pytest
from playwright.sync_api import expect

from tests.app.visit import Visit
from tests.browser.page.overlap import LOW_VISION, UNDER_BARS, WHOLE_SCREENS, overlaps
from tests.browser.page.scenes import close_sheet, press
from tests.browser.playing import finish_hand, saves, visit, wait_for

PICKED = '[name="named"] :checked'


def open_form(page, fold=None):
    wait_for(page, "home")
    press(page, "free")
    page.wait_for_selector('[data-action="deal"]')
    page.wait_for_selector("[data-fresh]", state="detached")
    if fold:
        unfold(page, fold)


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def choose(page, rule, value):
    page.check(f'[name="{rule}"][value="{value}"]')


def differences(page):
    return expect(page.locator(".differences li"))


def saved_names(page):
    return [*Visit(saves(page)).profile.presets]


def test_the_rules_chosen_are_listed_dealt_and_explained_in_help(page, host):
    visit(page, host)
    press(page, "settings")
    for fold, value in (("Ace and the rivals", "Classic"), ("Your name, colours", "Light")):
        page.get_by_text(fold).click()
        page.get_by_label(value).check()
    close_sheet(page)
    open_form(page, "Nil and going")
    expect(page.get_by_text("Cards passed")).to_be_hidden()
    choose(page, "nil", "off")
    expect(page.get_by_text("Passing cards")).to_be_hidden()
    unfold(page, "The match")
    choose(page, "play-to", "one-hand")
    unfold(page, "Sets and bags")
    page.fill('[name="bags-other"]', " 6 ")
    page.get_by_label("Duke and Vex").select_option("Expert")
    differences(page).to_have_text(["Play to: One hand", "Nil: Not allowed", "Bag limit: 6 bags"])
    expect(page.locator(".field[data-changed] .mark")).to_have_count(3)
    press(page, "deal")
    wait_for(page, "your-bid")
    expect(page.locator('button[data-bid="0"]')).to_be_disabled()
    press(page, "menu")
    press(page, "help")
    text = " ".join(page.text_content(".help").split())
    assert [it for it in ("a single hand", "every 6 of them", "never goes for a set") if it not in text] == []
    assert [it for it in ("Bold", "is a bid to win no tricks", "Boston") if it in text] == []
    close_sheet(page)
    assert finish_hand(page) == "match-over"
    page.reload()
    assert wait_for(page) == "match-over"
    expect(page.locator("html[data-light]")).to_have_count(1)


def test_a_wrong_number_and_an_endless_table_are_not_dealt_and_say_why(page, host):
    visit(page, host)
    open_form(page)
    page.select_option('[name="named"]', label="Mirror")
    unfold(page, "The match")
    choose(page, "lose-at", "never")
    page.fill('[name="play-to-other"]', "5000")
    unfold(page, "The cards")
    choose(page, "pack", "joker-deuce-deuce")
    press(page, "deal")
    expect(page.get_by_text("Type a whole number from 50 to 2,000")).to_be_visible()
    expect(page.locator('[name="play-to-other"]')).to_be_focused()
    page.fill('[name="play-to-other"]', "450")
    press(page, "deal")
    expect(page.locator(".free .foot")).to_contain_text("might never end")
    page.fill('[name="lose-at-other"]', "250")
    press(page, "deal")
    wait_for(page, "your-bid")
    rules = Visit(saves(page)).saved("free").match.rules
    assert (rules.play_to, rules.lose_at) == (450, -250)


@pytest.mark.parametrize("way_out", ["tap outside", "back", "reload"])
def test_leaving_the_form_loses_no_edit(page, host, way_out):
    visit(page, host)
    open_form(page, "Save or send")
    page.get_by_role("textbox", name="Name").fill("Sunday")
    unfold(page, "The match")
    page.fill('[name="play-to-other"]', "420")
    if way_out == "reload":
        differences(page).to_have_text(["Play to: 420"])
        page.reload()
    elif way_out == "back":
        page.go_back()
    else:
        page.touchscreen.tap(2, 2)
    page.wait_for_selector("dialog", state="detached")
    open_form(page, "Save or send")
    differences(page).to_have_text(["Play to: 420"])
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Sunday")


def test_a_double_tap_on_save_only_saves_and_a_delete_is_undone(new_page, host):
    page = new_page(viewport={"width": 320, "height": 454})
    visit(page, host, speed=None)
    open_form(page, "Save or send")
    save = page.locator('[data-action="save"]')
    for name in ("<i>Tricks</i>", "Second"):
        page.get_by_role("textbox", name="Name").fill(name)
        save.tap()
        place = save.bounding_box()
        expect(page.locator(PICKED)).to_have_text(name)
        assert save.bounding_box() == place
        page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    page.select_option('[name="named"]', label="<i>Tricks</i>")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("<i>Tricks</i>")
    press(page, "delete")
    expect(page.locator(".undo")).to_contain_text("Deleted “<i>Tricks</i>”.")
    assert saved_names(page) == ["Second"]
    page.wait_for_selector("[data-fresh]", state="detached")
    press(page, "restore")
    expect(page.locator(PICKED)).to_have_text("<i>Tricks</i>")
    assert sorted(saved_names(page)) == ["<i>Tricks</i>", "Second"]


def test_a_tables_link_waits_through_a_reload_until_it_is_dealt(new_page, host):
    page, friend = new_page(), new_page()
    visit(page, host)
    open_form(page)
    page.select_option('[name="named"]', label="Tournament")
    unfold(page, "Bidding")
    choose(page, "board", "5")
    differences(page).to_have_text(["Board: At least 5"])
    unfold(page, "Save or send")
    press(page, "share")
    friend.goto(page.input_value("textarea").replace("#", "?speed=instant#"))
    expect(friend.locator(PICKED)).to_have_text("Tournament")
    friend.reload()
    open_form(friend)
    differences(friend).to_have_text(["Board: At least 5"])
    press(friend, "deal")
    wait_for(friend, "your-bid")


def test_the_form_fits_every_screen_and_a_rule_stays_under_the_finger(page, host):
    visit(page, host)
    open_form(page, "The match")
    radio = page.locator('[name="play-to"][value="250"]')
    radio.scroll_into_view_if_needed()
    place = radio.bounding_box()
    radio.check()
    differences(page).to_have_count(1)
    assert radio.bounding_box() == pytest.approx(place, abs=1)
    page.fill('[name="lose-at-other"]', "1")
    page.keyboard.press("Enter")
    page.wait_for_selector("[aria-invalid]")
    assert overlaps(page, "free-play", WHOLE_SCREENS + UNDER_BARS + LOW_VISION) == []
