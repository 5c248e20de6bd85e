from itertools import combinations

from tests.browser.page.scenes import close_sheet, last_to_play, open_on, press, until
from tests.browser.playing import PLAYABLE, cards, finish_hand, start_level, wait_for

# Width, height, and the notches: top, sides, bottom.
SCREENS = [
    (320, 568, 0, 0, 0),
    (390, 664, 0, 0, 0),
    (390, 844, 47, 0, 34),
    (844, 390, 0, 47, 21),
    (768, 1024, 24, 0, 20),
    (1440, 900, 0, 0, 0),
    (375, 553, 0, 0, 0),
    (360, 640, 0, 0, 0),
    (844, 340, 0, 47, 21),
]
PARTS = (
    ".bar > *, .facts, .seat .portrait, .seat .tally, .seat .name, .prompt, .tool, .bidpad, .bubble,"
    " [data-trick] > *, [data-hand]"
)
BOXES = """parts => parts.filter((part) => part.getClientRects().length).map((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return { name: part.className, group: part.closest(".seat, [data-trick]")?.className ?? Math.random(),
             left, top, right, bottom };
})"""
# The lesser of the uncovered width and height of each button, found a pixel at a time.
TARGETS = """buttons => buttons.map((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const hit = (x, y) => button.contains(document.elementFromPoint(left + x + 0.5, top + y + 0.5));
    const span = (length, at) => Array.from({ length }, (_, n) => at(n)).filter(Boolean).length;
    return Math.min(span(width, (x) => hit(x, 30)), span(height, (y) => hit(30, y)));
})"""


def each_screen(page):
    devtools = page.context.new_cdp_session(page)
    for screen in SCREENS:
        width, height, top, sides, bottom = screen
        page.set_viewport_size({"width": width, "height": height})
        insets = {"top": top, "left": sides, "right": sides, "bottom": bottom}
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        yield screen


def overlap(one, two):
    across = min(one["right"], two["right"]) - max(one["left"], two["left"])
    return min(across, min(one["bottom"], two["bottom"]) - max(one["top"], two["top"]))


def faults(page, screen, parts=PARTS):
    width, height, top, sides, bottom = screen
    boxes = page.locator(parts).evaluate_all(BOXES)
    assert len(boxes) > 2
    outside = [
        f"{box['name']} is out of bounds"
        for box in boxes
        if min(
            box["left"] - sides,
            box["top"] - top,
            width - sides - box["right"],
            height - bottom - box["bottom"],
        )
        < -1
    ]
    covered = [
        f"{one['name']} covers {two['name']}"
        for one, two in combinations(boxes, 2)
        if one["group"] != two["group"] and overlap(one, two) > 1
    ]
    scrolls = page.evaluate("[document.scrollingElement.scrollWidth, document.scrollingElement.scrollHeight]")
    return [
        f"{width}x{height}: {fault}"
        for fault in outside + covered + ["it scrolls"] * (scrolls != [width, height])
    ]


def test_bidding_fits_with_room_for_a_thumb(page, host):
    start_level(page, host)
    press(page, "hint")
    page.wait_for_selector("[data-hinted]")
    found = []
    for screen in each_screen(page):
        found += faults(page, screen)
        targets = page.locator("button[data-bid], [data-hand] button").evaluate_all(TARGETS)
        assert len(targets) == 14 + 13
        if min(targets) < (40 if screen[0] == 320 else 44):
            found.append(f"{screen}: a target of {min(targets)} px")
    assert found == []


def test_a_trick_fits_and_the_peeks_leave_it_and_the_hand_in_sight(page, host):
    open_on(page, host, until(lambda game: last_to_play(game) and game["table"]["lastTrick"]))
    press(page, "hint")
    page.wait_for_selector("[data-hinted]")
    found = [fault for screen in each_screen(page) for fault in faults(page, screen)]
    for opening in (["last"], ["menu", "tracker"]):
        for action in opening:
            press(page, action)
        page.wait_for_selector(".peek")
        for screen in each_screen(page):
            found += faults(page, screen, ".peek, [data-trick] > *, [data-hand]")
        close_sheet(page)
    assert found == []


def test_real_taps_play_a_hand_at_every_size_and_no_card_moves(page, host):
    def places():
        return page.locator("[data-hand] button").evaluate_all(
            "cards => cards.map((card) => `${card.dataset.card} ${card.offsetLeft} ${card.offsetTop}`)"
        )

    start_level(page, host)
    ranks = ["A", "K", "Q", "J", "10", *"98765432"]
    assert cards(page) == sorted(
        cards(page), key=lambda card: ("SHCD".index(card[-1]), ranks.index(card[:-1]))
    )
    page.tap('button[data-bid="3"]')
    for _ in each_screen(page):
        wait_for(page, "your-play")
        card, before = cards(page, PLAYABLE)[0], places()
        page.tap(f'[data-hand] [data-card="{card}"]')
        wait_for(page, "your-play")
        assert places() == [place for place in before if not place.startswith(f"{card} ")]
    finish_hand(page)
    parts = ".bar > *, .verdict > *, .sum, .onward button"
    assert [fault for screen in each_screen(page) for fault in faults(page, screen, parts)] == []
