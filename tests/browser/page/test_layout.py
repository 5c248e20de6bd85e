"""The table in every phase and game, with the longest lines, at every size."""

import pytest

from spades.app.game_view import game_view
from spades.app.guide import UNGUIDED
from spades.app.profile import Profile
from spades.app.table.steps import doubt_step
from spades.core.moves import GO_BLIND, LOOK, NIL
from tests.app.tables import game_after
from tests.app.visit import at_level
from tests.browser.page.overlap import SCREENS, each_screen, overlaps
from tests.browser.page.scenes import close_sheet, last_to_play, open_on, press, until
from tests.browser.playing import PLAYABLE, cards, start_level, wait_for

MORE_SCREENS = [
    (375, 553, 0, 0, 0),
    (390, 664, 0, 0, 0),
    (667, 375, 0, 0, 0),
    (844, 340, 0, 47, 21),
    (1024, 768, 24, 0, 20),
    (1366, 650, 0, 0, 0),
]
LONGEST_LINE = (
    "Throw the queen of diamonds while somebody else is winning, so that it can’t win you an unwanted bag."
    " Keep low."
)
LONGEST_SHOUT = "Leading my doubleton, so that I can cut diamonds next time round."
SHOW = """async ([view, steps, speech, hint]) => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const module = (name) => import(loaded.find((address) => address.includes(name)));
    const [table, { change }] = await Promise.all(["table/table.js", "table/state.js"].map(module));
    table.endTurn();
    await table.showGame(view, steps);
    if (speech) await change({ speech, hint });
}"""
# The lesser of the uncovered width and height of each button, found a pixel at a time.
TARGETS = """buttons => buttons.map((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const hit = (x, y) => button.contains(document.elementFromPoint(left + x + 0.5, top + y + 0.5));
    const span = (length, at) => Array.from({ length }, (_, n) => at(n)).filter(Boolean).length;
    return Math.min(span(width, (x) => hit(x, 30)), span(height, (y) => hit(30, y)));
})"""
HIDDEN_WORDS = "(span) => span.scrollHeight > span.clientHeight + 2"


def scenes():
    """Each one's name, game, and what is said over it."""
    hint = {"text": LONGEST_LINE, "speaker": "hint"}
    jokers = {"game": "jokers"}
    behind = {"scores": (-188, 488), "bags": (9, 8)}
    traditional = {"game": "traditional"}
    yield "bid", game_after([LOOK, LOOK, 13, 13, 13], jokers, leader=1, kind="practice", **behind), hint
    yield "blind", game_after([], jokers, **behind), None
    yield "pass", game_after([GO_BLIND, 3, 3, 3, *[None] * 2], traditional, leader=2, **behind), hint
    yield (
        "play",
        game_after([13, 13, 13, NIL, *[None] * 3], {"pack": "joker-deuce-deuce"}, leader=1, **behind),
        hint | {"footnote": "Help gives up the star."},
    )
    solo = {"scores": (-188, 288, 108, -108), "bags": (9, 0, 9, 4), "kind": "practice"}
    yield (
        "solo",
        game_after([10, NIL, 13, 3, *[None] * 3], {"game": "solo"}, leader=1, **solo),
        {"text": LONGEST_SHOUT, "speaker": 3},
    )


def show(page, game, speech=None, steps=(), guide=UNGUIDED):
    view = game_view(game, Profile(), guide)
    view["may"]["finish"] = view["phase"] == "your-play"
    count = {"suits": dict.fromkeys("CDHS", "2.8"), "total": "11.2", "nil": "Nil 100%"}
    hint = {"key": 3, "cards": view["turn"]["cards"][:1], "count": count if game.hand.bidding else None}
    page.evaluate(SHOW, [view, steps, speech, hint if speech and speech["speaker"] == "hint" else None])


@pytest.mark.parametrize("screens", [SCREENS, MORE_SCREENS], ids=["main", "more"])
def test_nothing_on_the_table_overlaps_or_is_cut_off(page, host, screens):
    open_on(page, host, at_level(1, name="W" * 12))
    found = []
    for name, *scene in scenes():
        show(page, *scene)
        found += overlaps(page, f"table-{name}-{screens[0][0]}", screens)
        page.set_viewport_size(dict(zip(("width", "height"), screens[0], strict=False)))
        if page.locator(".bubble > span").evaluate(HIDDEN_WORDS):
            found.append(f"{name}: some of the line is out of sight")
    game = game_after([3, 3, 3, 3, *[None] * 3], leader=1)
    show(page, game, steps=[doubt_step(game, Profile(), game.view.choices[0], LONGEST_LINE)])
    found += overlaps(page, f"table-doubt-{screens[0][0]}", screens)
    assert not found, "\n".join(found)


def test_every_key_and_card_has_room_for_a_thumb(page, host):
    start_level(page, host)
    for screen in each_screen(page, SCREENS + MORE_SCREENS):
        targets = page.locator("button[data-bid], [data-hand] button").evaluate_all(TARGETS)
        assert len(targets) == 14 + 13
        assert min(targets) >= (40 if min(screen[:2]) == 320 or screen[0] == 667 else 44), screen


def test_the_peeks_leave_the_trick_and_the_hand_in_sight(page, host):
    def meet(one, two):
        return all(
            min(one[at] + one[size], two[at] + two[size]) - max(one[at], two[at]) > 1
            for at, size in (("x", "width"), ("y", "height"))
        )

    open_on(page, host, until(lambda game: last_to_play(game) and game["table"]["lastTrick"]))
    press(page, "last")
    assert overlaps(page, "last-trick") == []
    for screen in each_screen(page):
        peek = page.locator(".peek").bounding_box()
        parts = page.locator("[data-trick] > *, [data-hand]").all()
        assert not any(meet(peek, part.bounding_box()) for part in parts), screen
    close_sheet(page)


def test_real_taps_play_a_hand_at_every_size_and_no_card_moves(page, host):
    def places():
        return page.locator("[data-hand] button").evaluate_all(
            "cards => cards.map((card) => `${card.dataset.card} ${card.getBoundingClientRect().x}`)"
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
        page.tap(f'[data-hand] [data-card="{card}"]', position={"x": 25, "y": 25})
        wait_for(page, "your-play")
        assert places() == [place for place in before if not place.startswith(f"{card} ")]
