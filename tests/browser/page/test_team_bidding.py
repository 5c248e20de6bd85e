"""Cookout at the table: the talk, the team's one bid, and a blind target."""

from playwright.sync_api import expect

from tests.app.visit import at_level
from tests.browser.page.scenes import open_on, press
from tests.browser.playing import finish_hand, numbers, wait_for


def cookout_after_one_hand():
    played = at_level(8, game="cookout")
    played.finish_hand()
    return played


def test_the_others_talk_in_turn_and_the_player_bids_for_the_team(page, host):
    open_on(page, host, cookout_after_one_hand(), speed=None)
    page.evaluate("""() => {
        const speech = document.querySelector(".speech");
        window.heard = new Map();
        const listen = () => speech.textContent && heard.set(speech.dataset.speaker, speech.textContent);
        new MutationObserver(listen).observe(speech, { subtree: true, childList: true });
    }""")
    page.wait_for_selector("[data-fresh]", state="detached")
    press(page, "next")
    if wait_for(page, "your-blind", "your-bid") == "your-blind":
        page.wait_for_selector("[data-fresh]", state="detached")
        press(page, "look")
    wait_for(page, "your-bid")
    heard = page.evaluate("[...heard].filter(([speaker]) => speaker !== 'note')")
    assert [(speaker, line[:8]) for speaker, line in heard] == [
        ("3", "I’ve got"),
        ("1", "We’ll go"),
        ("2", "I’ve got"),
    ]
    expect(page.locator(".pad-note")).to_contain_text(heard[-1][1].replace("I’ve got", "Ace has"))
    expect(page.locator('button[data-bid="0"]')).to_have_count(0)
    page.wait_for_selector("[data-fresh]", state="detached")
    page.tap('button[data-bid="7"]')
    wait_for(page, "your-play")
    assert numbers(page, "seat", "bid")[0] == 7
    expect(page.locator('[data-team="0"]')).to_contain_text("need 7")


def test_a_blind_target_is_hinted_and_named_by_its_key_and_shown_whole(page, host):
    played = cookout_after_one_hand()
    while played.do("next")["sitting"]["phase"] != "your-blind":
        played.do("bid", bid=13)
        played.finish_hand()
    assert open_on(page, host, played) == "your-blind"
    keys = page.locator("button[data-bid]").evaluate_all("keys => keys.map((key) => Number(key.dataset.bid))")
    assert keys == [*range(6, 14)]
    press(page, "hint")
    expect(page.locator(".key[data-hinted]")).to_have_count(1)
    page.click('button[data-bid="7"]')
    wait_for(page, "your-play")
    assert numbers(page, "seat", "bid")[::2] == [7, 0]
    for place in ('[data-seat="0"]', '[data-seat="2"]', ".facts"):
        expect(page.locator(place)).to_contain_text("Blind 7")
    finish_hand(page)
    expect(page.locator(".summary")).to_contain_text("Blind 7, took")
