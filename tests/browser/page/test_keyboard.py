import re

from playwright.sync_api import expect

from tests.app.visit import in_free_play
from tests.browser.page.hearing import hear, listen
from tests.browser.page.scenes import open_on
from tests.browser.playing import PLAYABLE, cards, finish_hand, phase, start_level, visit, wait_for

FOCUS = """() => {
    const active = document.activeElement, style = getComputedStyle(active);
    const ringed = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
    return { shown: ringed && active.checkVisibility(), label: active.ariaLabel ?? active.textContent };
}"""


def key(page, name):
    """Returns what has focus afterwards, which must be plain to see."""
    page.keyboard.press(name)
    wait_for(page)
    focus = page.evaluate(FOCUS)
    assert focus["shown"], f"focus was lost after {name}"
    return focus["label"]


def test_a_hand_by_keyboard_alone_with_every_move_announced(page, host):
    listen(page)
    visit(page, host, seed="keys")
    wait_for(page, "home")
    assert key(page, "Enter") == "1"
    arrows = ("ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight", "Tab")
    assert [key(page, name) for name in arrows] == ["Nil ±100", "13", "Nil ±100", "1", "2"]
    label = key(page, "Enter")
    played = []
    while phase(page) == "your-play":
        played.append(label)
        if len(played) == 2:
            assert key(page, "Shift+Tab") != label
            assert key(page, "Tab") == label
        label = key(page, "Enter" if len(played) % 2 else "Space")
    assert (label, cards(page)) == ("Next hand", [])

    heard = hear(page, "Them")
    assert re.findall(r"You play the (.+?)\.", heard) == played
    assert heard.count(" plays the ") == 39
    assert len(re.findall(r"wins? the trick", heard)) == 13
    assert heard.count("You bid 2. Duke bids") == 1

    assert key(page, "Shift+Tab") == "Review"
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-review]")
    assert key(page, "Escape") == "Review"
    key(page, "Tab")
    assert key(page, "Enter") == "1"


def test_focus_survives_a_move_made_before_a_sheet_has_finished_closing(page, host):
    start_level(page, host)
    finish_hand(page)
    page.click('[data-action="review"]')
    page.wait_for_selector("[data-review]")
    page.evaluate("""() => {
        document.querySelector("dialog").close();
        document.querySelector(".summary .primary").focus();
    }""")
    page.wait_for_selector("dialog", state="detached")
    assert page.evaluate("document.activeElement.dataset.action") == "next"


def tab_to(page, label):
    for _ in range(40):
        if key(page, "Tab").startswith(label):
            return key(page, "Enter")
    raise LookupError(label)


def test_a_lesson_and_a_puzzle_by_keyboard_alone(page, host):
    visit(page, host)
    wait_for(page, "home")
    key(page, "Tab")
    label = key(page, "Enter")
    for card in ("king of hearts", "ace of clubs", "4 of hearts"):
        for _ in range(3):
            label = label if label.startswith(card) else key(page, "ArrowRight")
        label = key(page, "Enter")
    assert label == "Next lesson"
    assert key(page, "Shift+Tab") == "Home"
    key(page, "Enter")
    tab_to(page, "Learn")
    page.wait_for_selector("[data-topic]")
    label = tab_to(page, "Breaking a Nil")
    for card in cards(page, PLAYABLE):
        if phase(page) == "your-play":
            while cards(page, "[data-card]:focus") != [card]:
                key(page, "ArrowRight")
            label = key(page, "Enter")
    assert label == "Next puzzle"


def test_going_blind_and_passing_by_keyboard_alone(page, host):
    open_on(page, host, in_free_play({"blind": "nil-any-time", "pass": "blind"}))
    assert (phase(page), cards(page)) == ("your-blind", [])
    assert any(key(page, "ArrowLeft").startswith("Blind Nil") for _ in range(2))
    key(page, "Enter")
    assert phase(page) == "your-pass"
    given = cards(page)[:2]
    for name in ("Enter", "ArrowRight", "Enter"):
        label = key(page, name)
    assert label == "Pass to Ace"
    key(page, "Enter")
    assert phase(page) == "your-play"
    assert page.locator("[data-hand] [data-received]").count() == 2
    assert set(given) - set(cards(page))


def test_arrows_follow_the_bids_as_they_are_drawn_and_can_skip_to_a_legal_card(page, host):
    start_level(page, host)
    arrows = ("ArrowUp", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowDown", "End", "ArrowUp", "Home")
    assert [key(page, name) for name in arrows] == ["1", "6", "7", "12", "12", "Nil ±100", "10", "1"]
    page.set_viewport_size({"width": 844, "height": 390})
    assert key(page, "ArrowDown") == "8"
    key(page, "Enter")
    legal = cards(page, PLAYABLE)
    assert 1 < len(legal) < 13
    for arrow, wanted in (("ArrowDown", [*legal[1:], legal[0]]), ("ArrowUp", legal[::-1])):
        assert [key(page, arrow) and cards(page, "[data-card]:focus")[0] for _ in legal] == wanted


def test_at_four_times_the_size_whatever_has_focus_is_in_sight(new_page, host):
    page = new_page(viewport={"width": 320, "height": 256})
    start_level(page, host)
    for name in ("End", "Home", *["Enter"] * 15):
        label = key(page, name)
        expect(page.locator(":focus"), label).to_be_in_viewport(ratio=0.95)
    assert phase(page) == "your-bid"
