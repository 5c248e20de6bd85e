from tests.browser.playing import cards, finish_hand, phase, start_level, visit, wait_for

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
    assert [key(page, name) for name in ("ArrowLeft", "ArrowLeft", "ArrowRight", "Tab", "Tab")] == [
        "Nil",
        "13",
        "Nil",
        "1",
        "2",
    ]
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
