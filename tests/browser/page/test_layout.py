"""The table in every phase and game, with the longest lines, at every size."""

import pytest

from spades.app.model.profile import Profile
from spades.app.screens.table import sitting_view
from spades.app.views.steps import doubt_step
from spades.core.moves import GO_BLIND, LOOK, NIL, Move
from tests.app.positions import sitting_after
from tests.app.visit import at_level
from tests.browser.page.overlap import (
    LOW_VISION,
    UNDER_BARS,
    WHOLE_SCREENS,
    Screen,
    Survey,
    each_screen,
    overlaps,
)
from tests.browser.page.scenes import close_sheet, last_to_play, open_on, press, until
from tests.browser.playing import PLAYABLE, cards, page_module, start_level, wait_for

MORE_SCREENS = [
    Screen(375, 553),
    Screen(390, 664),
    Screen(667, 375),
    Screen(844, 340, (0, 47, 21)),
    Screen(1024, 768, (24, 0, 20)),
    Screen(1366, 650),
]
USUAL_SCREENS = WHOLE_SCREENS + UNDER_BARS + MORE_SCREENS
LARGER_TEXT = [Screen(390, 664, text=size) for size in ("large", "larger", "largest")]
LONGEST_LINE = (
    "Throw the queen of diamonds while somebody else is winning, so that it can’t win you an unwanted bag."
    " Keep low."
)
LONGEST_HINT = (
    "The queen of diamonds keeps Ace’s Nil safe 90% of the time, against 61% for the 10 of spades."
    " Ace has yet to play, and has more room to duck under the queen of diamonds."
)
LONGEST_SHOUT = "Leading my doubleton, so that I can cut diamonds next time round."
SHOW = """async ([view, steps, speech, hint]) => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const module = (name) => import(loaded.find((address) => address.includes(name)));
    const [table, { change }] = await Promise.all(["table/table.js", "table/state.js"].map(module));
    table.endTurn();
    await table.showSitting(view, steps);
    if (speech) await change({ speech, hint });
}"""
# The lesser of the uncovered width and height of each button, found a pixel at a time.
TARGETS = """buttons => buttons.map((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const hit = (x, y) => button.contains(document.elementFromPoint(left + x + 0.5, top + y + 0.5));
    const span = (length, at) => Array.from({ length }, (_, n) => at(n)).filter(Boolean).length;
    return Math.min(span(width, (x) => hit(x, 30)), span(height, (y) => hit(30, y)));
})"""
SCROLLS = """() => [...document.querySelectorAll("#table, .bubble > span")].some(
    (box) => getComputedStyle(box).overflowY === "auto" && box.scrollHeight > box.clientHeight + 2)"""
BOXES = "parts => parts.map((part) => part.getBoundingClientRect().toJSON())"
FONT_SIZE = "(part) => Number.parseFloat(getComputedStyle(part).fontSize)"
NIL_WARNING = "Nil loses 100 if you take even one trick, and these cards probably will."


def scenes():
    """Each one's name, game, and what is said over it."""
    hint = {"text": LONGEST_HINT, "speaker": "hint"}
    jokers = {"game": "jokers"}
    behind = {"scores": (-188, 488), "bags": (9, 8)}
    traditional = {"game": "traditional"}
    yield "bid", sitting_after([LOOK, LOOK, 13, 13, 13], jokers, leader=1, **behind), hint
    yield "blind", sitting_after([], jokers, **behind), None
    yield "blind-target", sitting_after([], {"game": "cookout"}, **behind), None
    talk = sitting_after([LOOK, LOOK, 13, 13], {"game": "cookout"}, leader=1, **behind)
    talk = talk.with_hand(talk.hand.after(Move(7, "count-possible")))
    yield "team-bid", talk, {"text": "I’ve got seven and a possible.", "speaker": 2}
    yield "team-play", sitting_after([13, 13, 13, *[None] * 3], {"game": "cookout"}, leader=1, **behind), hint
    yield "pass", sitting_after([GO_BLIND, 3, 3, 3, *[None] * 2], traditional, leader=2, **behind), hint
    yield (
        "play",
        sitting_after([13, 13, 13, NIL, *[None] * 3], {"pack": "joker-deuce-deuce"}, leader=1, **behind),
        hint | {"footnote": "Help gives up the star."},
    )
    solo = {"scores": (-188, 288, 108, -108), "bags": (9, 0, 9, 4)}
    yield (
        "solo",
        sitting_after([10, NIL, 13, 3, *[None] * 3], {"game": "solo"}, leader=1, **solo),
        {"text": LONGEST_SHOUT, "speaker": 3},
    )


def staged(game, speech=None, steps=()):
    """What SHOW needs."""
    view = sitting_view(game, Profile())
    view["may"]["finish"] = view["phase"] == "your-play"
    count = {"suits": dict.fromkeys("CDHS", "2.8"), "total": "11.2", "nil": "Nil 100%"}
    hint = {
        "why": True,
        "key": 3,
        "cards": view["turn"]["cards"][:1],
        "count": count if game.hand.bidding else None,
    }
    return [view, steps, speech, hint if speech and speech["speaker"] == "hint" else None]


def doubted(game, choice, line):
    return staged(game, steps=[doubt_step(game, Profile(), choice, line)])


def test_nothing_on_the_table_overlaps_is_cut_off_or_is_too_small(page, host):
    stages = {name: staged(*scene) for name, *scene in scenes()}
    for name in ("bid", "solo"):
        stages[name][0]["ribbon"] = {"label": "Practice", "leave": {"label": "Leave"}}
    playing = sitting_after([3, 3, 3, 3, *[None] * 3], leader=1)
    stages["doubt"] = doubted(playing, playing.view.choices[0], LONGEST_LINE)
    stages["nil"] = doubted(sitting_after([]), NIL, NIL_WARNING)
    open_on(page, host, at_level(1, name="W" * 12))
    survey, found = Survey(page), []
    for screen in each_screen(page, USUAL_SCREENS + LOW_VISION + LARGER_TEXT, paints=False):
        for name, stage in stages.items():
            page.evaluate(SHOW, stage)
            survey.check(f"table-{name}", screen)
            if screen in USUAL_SCREENS and page.evaluate(SCROLLS):
                found.append(f"{name}: the table or its line must be scrolled ({screen})")
    found += survey.finish()
    assert not found, "\n".join(found)


def test_every_key_and_card_has_room_for_a_thumb(page, host):
    start_level(page, host)
    for screen in each_screen(page, USUAL_SCREENS):
        targets = page.locator("button[data-bid], [data-hand] button").evaluate_all(TARGETS)
        assert len(targets) == 14 + 13
        assert min(targets) >= (40 if min(screen[:2]) <= 320 or screen.width == 667 else 44), screen


def meet(one, two):
    return all(
        min(one[at] + one[size], two[at] + two[size]) - max(one[at], two[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_the_peeks_leave_the_trick_and_the_hand_in_sight(page, host):
    open_on(
        page, host, until(lambda game: last_to_play(game) and game["table"]["lastTrick"], name="Christopher")
    )
    press(page, "last")
    assert overlaps(page, "last-trick") == []
    for screen in each_screen(page, WHOLE_SCREENS + UNDER_BARS, paints=False):
        *parts, peek = page.locator("[data-trick] > *, [data-hand], .peek").evaluate_all(BOXES)
        assert not any(meet(peek, part) for part in parts), screen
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
    for _ in each_screen(page, WHOLE_SCREENS + UNDER_BARS + LOW_VISION[:2]):
        wait_for(page, "your-play")
        card, before = cards(page, PLAYABLE)[0], places()
        page.tap(f'[data-hand] [data-card="{card}"]', position={"x": 25, "y": 25})
        wait_for(page, "your-play")
        assert places() == [place for place in before if not place.startswith(f"{card} ")]


def test_what_the_page_says_about_loading_leaves_the_scores_in_sight(page, host):
    page.clock.install()
    open_on(page, host, at_level(1))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate(f"""async () => {{
        const arrival = {page_module("platform/arrival.js")};
        arrival.showProgress(0.5), arrival.showArrival("wait"), arrival.sayReadyOffline();
    }}""")
    for screen in each_screen(page, WHOLE_SCREENS + UNDER_BARS, paints=False):
        scores, *notes = page.locator(".chips, #arrival p, .offline-note").evaluate_all(BOXES)
        assert len(notes) >= 2
        assert all(note["height"] and not meet(note, scores) for note in notes), screen


def test_text_follows_the_size_chosen_in_the_browser(page, host):
    open_on(page, host, at_level(1))
    hint = page.locator('[data-action="hint"]')
    usual = hint.evaluate(FONT_SIZE)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert hint.evaluate(FONT_SIZE) == pytest.approx(2 * usual)
    assert overlaps(page, "browser-text", [Screen(390, 844)]) == []
