from tests.app.visit import in_free_play
from tests.browser.page.scenes import open_on
from tests.browser.playing import PLAYABLE, cards, finish_hand, phase, start_level, visit, wait_for

FOCUS = """() => {
    const active = document.activeElement, style = getComputedStyle(active);
    const ringed = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2;
    return { shown: ringed && active.checkVisibility(), label: active.ariaLabel ?? active.textContent };
}"""
LISTEN = """() => {
    window.heard = [];
    const lines = (change) => [...change.addedNodes].map((node) => node.textContent);
    const note = (changes) => heard.push(...changes.flatMap(lines));
    new MutationObserver(note).observe(document.querySelector("[role=log]"), { childList: true });
}"""


def key(page, name):
    """Returns what has focus afterwards, which must be plain to see."""
    page.keyboard.press(name)
    wait_for(page)
    focus = page.evaluate(FOCUS)
    assert focus["shown"], f"focus was lost after {name}"
    return focus["label"]


def test_a_hand_by_keyboard_alone_with_every_move_announced(page, host):
    visit(page, host, seed="keys")
    wait_for(page, "home")
    page.evaluate(LISTEN)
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

    heard = page.evaluate("heard")
    assert [line for line in heard if line.startswith("You play")] == [
        f"You play the {card}." for card in played
    ]
    assert sum(" plays the " in line for line in heard) == 39
    assert sum(line.endswith(" the trick.") for line in heard) == 13
    assert sum(line.startswith("You bid 2. Duke bids") for line in heard) == 1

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
    key(page, "Shift+Tab")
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
