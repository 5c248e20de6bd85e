"""Set up a hand, from the Learn sheet to the table and back."""

from playwright.sync_api import expect

from tests.app.setups import CARDS, POSITION, enter
from tests.app.visit import Visit
from tests.browser.page.overlap import overlaps
from tests.browser.page.scenes import open_on, press
from tests.browser.page.test_accessibility import AXE, VIOLATIONS
from tests.browser.playing import cards, visit, wait_for


def open_form(page):
    press(page, "learn")
    press(page, "setup")
    page.wait_for_selector("[data-section][open]")


def unfold(page, name):
    page.click(f'[data-section="{name}"] summary')


def tap(page, *names):
    for name in names:
        page.click(f'[data-section][open] [type=radio][value="{name[-1]}"]')
        page.click(f'[data-section][open] [data-key="{name}"]')


def test_a_hand_is_entered_asked_about_and_kept(page, host):
    visit(page, host)
    open_form(page)
    typed, heard = page.locator('textarea[name="cards"]'), page.locator(".setup .announcer")
    tap(page, "AS", "10H")
    expect(typed).to_have_value("AS 10H")
    typed.press("End")
    typed.press_sequentially(" as ")
    expect(heard).to_contain_text("The ace of spades is there twice.")
    expect(typed).to_have_value("AS 10H as ")
    typed.fill(CARDS)
    unfold(page, "bids")
    for seat in range(4):
        page.select_option(f'[name="bid-{seat}"]', "3")
    unfold(page, "played")
    tap(page, "2C", "5C", "JC")
    expect(heard).to_contain_text("Ace can’t play the jack of clubs on trick 1: you hold it.")
    tap(page, "6C", "AC", "AH")
    expect(page.locator('[data-action="ask"]')).to_contain_text("Trick 2, your turn")
    page.reload()
    open_form(page)
    press(page, "ask")
    page.wait_for_selector("[data-hand] [data-hinted]")
    assert cards(page, "[data-trick] [data-card]") == ["AH"]
    page.reload()
    assert wait_for(page) == "your-play"
    press(page, "exit")
    played = page.locator('textarea[name="played"]')
    expect(played).to_have_value("2C 5C 6C AC\nAH")
    for _ in range(2):
        press(page, "step-back")
    page.get_by_label("Remove 2 cards").click()
    press(page, "confirm")
    expect(played).to_have_value("2C 5C 6C")


def test_a_link_asks_before_it_replaces_a_hand_and_the_keys_keep_the_focus(page, host):
    link, ours = enter(Visit(), POSITION)["link"], Visit()
    enter(ours, {"cards": "AS"})
    open_on(page, host, ours)
    page.evaluate("link => { location.hash = link }", link)
    press(page, "confirm")
    key = page.locator('[data-section="played"][open] [data-key="10H"]')
    key.press("Enter")
    expect(page.locator('[data-action="ask"]')).to_contain_text("Trick 3, Duke’s lead")
    expect(key).to_be_focused()
    assert "#" not in page.url


def test_each_fold_fits_every_screen_and_passes_axe(page, host):
    played = Visit()
    jokers = {"game": "cookout", "cards": "BJ 2D AS 5S 10H 3H QD 9D 8D 7D JC 4C 3C", "bid-0": "6"}
    enter(played, POSITION | jokers | {"played": "AH 4H 5H 3H LJ"})
    open_on(page, host, played)
    open_form(page)
    page.evaluate(AXE.read_text())
    faults = []
    for name in ("game", "cards", "bids", "played"):
        unfold(page, name)
        faults += overlaps(page, f"setup-{name}") + page.evaluate(VIOLATIONS)
    assert faults == []
