"""The table at its real pace. The page's clock is the test's, so that nothing here depends on speed."""

from playwright.sync_api import expect

from tests.browser.page.scenes import last_to_play, open_on, until
from tests.browser.playing import PLAYABLE, cards, phase, wait_for

TRICK = "[data-trick] [data-card]"
BARRED = '[data-hand] [aria-disabled="true"]'
FRAME = 20


def on_the_clock(page, host):
    """At South's turn as the last to play, with time stopped well after the turn began."""
    page.clock.install()
    open_on(
        page, host, until(lambda game: last_to_play(game) and len(game["table"]["holding"]) > 6), speed=None
    )
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def centre(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + 20, box["y"] + 20


def tap(page, selector):
    """And lets the frame come that draws it."""
    page.touchscreen.tap(*centre(page, selector))
    page.clock.run_for(FRAME)


def on_a_full_trick(new_page, host):
    """With reduced motion, in the pause after South's card."""
    page = new_page(reduced_motion="reduce")
    on_the_clock(page, host)
    tap(page, PLAYABLE)
    for _ in range(500):
        if page.locator("[data-trick] .at-0[aria-label^=You]").count():
            return page
        page.clock.run_for(1)
    raise AssertionError("South's card never reached the trick")


def test_a_card_is_played_on_release_and_sliding_off_cancels(page, host):
    on_the_clock(page, host)
    held = cards(page)
    page.mouse.move(*centre(page, PLAYABLE))
    page.mouse.down()
    assert cards(page) == held
    page.mouse.move(200, 200)
    page.mouse.up()
    assert (phase(page), cards(page)) == ("your-play", held)

    tap(page, BARRED)
    expect(page.locator(".bubble")).to_contain_text("so you must follow suit")
    assert (phase(page), cards(page)) == ("your-play", held)

    page.evaluate("addEventListener('pointerup', () => { window.seen = document.body.dataset.phase; })")
    tap(page, PLAYABLE)
    assert page.evaluate("window.seen") == "waiting"
    assert len(cards(page)) == len(held) - 1


def test_taps_skip_pauses_but_never_play_by_accident(new_page, host):
    page = on_a_full_trick(new_page, host)
    held = cards(page)
    tap(page, "[data-hand] button")
    page.clock.run_for(300)
    assert len(cards(page, TRICK)) == 4, "the full trick stays to be read, even without movement"
    assert page.evaluate("document.getAnimations().length") == 0

    for _ in range(30):
        if phase(page) == "waiting":
            tap(page, ".facts")
    assert phase(page) == "your-play"
    assert cards(page) == held, "the second half of a double tap chooses no card"


def test_a_card_chosen_before_its_turn_is_played_when_the_turn_comes(page, host):
    played = until(lambda game: last_to_play(game) and len(game["table"]["holding"]) > 6)
    page.clock.install()
    open_on(page, host, played, speed=None)
    first = played.sitting["turn"]["cards"][0]
    second = played.do("play", card=first)["sitting"]["turn"]["cards"][-1]
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    tap(page, f'[data-hand] [data-card="{first}"]')
    expect(page.locator(f'[data-trick] [data-card="{first}"]')).to_be_visible()
    page.clock.run_for(400)
    assert phase(page) == "waiting"
    tap(page, f'[data-hand] [data-card="{second}"]')
    assert second in cards(page)
    page.clock.resume()
    expect(page.locator(f'[data-hand] [data-card="{second}"]')).to_have_count(0)


def test_asking_why_holds_the_pause(new_page, host):
    page = on_a_full_trick(new_page, host)
    trick = cards(page, TRICK)
    tap(page, "[data-trick] .at-2")
    expect(page.locator(".bubble")).to_contain_text("Ace: ")
    page.clock.run_for(20_000)
    assert cards(page, TRICK) == trick
    tap(page, "[data-trick] .at-2")
    page.clock.resume()
    assert wait_for(page) == "your-play"
