"""What the page shows before Python is up, and that Python still decides."""

import json
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from tests.app.visit import at_level, progress_with
from tests.browser.playing import (
    PLAYABLE,
    act,
    bid,
    cards,
    phase,
    play_card,
    position,
    saves,
    start_level,
    store,
    visit,
    wait_for,
)

REMEMBERED = "localStorage.getItem('spades-home')"


@pytest.fixture
def page(new_page):
    """With no offline copy, so that the server can hold Python back on every visit."""
    page = new_page()
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.context.route("**/*.wasm", lambda route: route.continue_())  # Which turns the HTTP cache off.
    return page


def test_the_last_table_paints_and_takes_a_tap_before_python_is_up(page, host, hold_python):
    start_level(page, host)
    bid(page)
    before, stored = position(page), saves(page)
    deal = json.loads(stored["spades:ladder"])["hands"][0]["deal"]
    unseen = set(" ".join(deal[1:]).split()) - set(before["trick"])
    played = json.dumps(json.loads(page.evaluate(REMEMBERED).split("\n")[1])["game"]["table"])
    assert [card for card in unseen if f'"{card}"' in played] == []

    python = hold_python()
    page.reload()
    wait_for(page, "your-play")
    assert position(page) == before
    card = cards(page, PLAYABLE)[0]
    page.locator(PLAYABLE).first.click()
    expect(page.locator(f'[data-trick] [data-card="{card}"]')).to_be_visible()
    assert (phase(page), saves(page)) == ("waiting", stored)

    python.set()
    wait_for(page, "your-play")
    assert cards(page) == [held for held in before["hand"] if held != card]


def test_a_table_remembered_from_other_saves_is_not_painted(page, host, hold_python):
    start_level(page, host)
    moved_on = at_level(2)
    store(page, host, moved_on.stored)
    python = hold_python()
    visit(page, host)
    page.wait_for_load_state()
    assert phase(page) == "loading"
    python.set()
    wait_for(page, "your-bid")
    assert set(cards(page)) == set(moved_on.game["table"]["holding"])


def test_a_damaged_memory_of_the_table_is_not_painted_and_harms_nothing(page, host, hold_python):
    start_level(page, host)
    good, held = page.evaluate(REMEMBERED), cards(page)
    python = hold_python()
    for damaged in ("{", f"0{good}", good[:-1], good.replace("holding", "folding")):
        store(page, host, {"spades-home": damaged})
        visit(page, host)
        assert phase(page) == "loading"
    python.set()
    wait_for(page, "your-bid")
    assert cards(page) == held


def test_the_next_match_is_dealt_ahead_and_is_the_one_that_python_then_saves(page, host, hold_python):
    store(page, host, progress_with([1]))
    visit(page, host)
    page.wait_for_function(f"() => {REMEMBERED}?.includes('\"dealt\"')")
    python = hold_python()
    page.reload()
    wait_for(page, "home")
    assert act(page, "play") == "your-bid"
    held = cards(page)
    assert "spades:ladder" not in saves(page)

    python.set()
    bid(page)
    saved = json.loads(saves(page)["spades:ladder"])
    assert (saved["level"], set(saved["hands"][0]["deal"][0].split())) == (2, set(held))


def test_a_first_visit_plays_a_lesson_while_python_downloads(page, host, hold_python):
    python = hold_python()
    visit(page, host)
    wait_for(page, "home")
    assert act(page, "offer") == "your-play"
    expect(page.get_by_role("progressbar")).to_be_visible()
    for card in ("4H", "KH", "AC", "4H"):  # The first is wrong, and is taken back.
        play_card(page, card)
    assert (cards(page), saves(page)) == ([], {})

    python.set()
    page.wait_for_function("() => localStorage.getItem('spades:progress')?.includes('lesson:')")


def test_the_first_bid_needs_nothing_that_comes_later(page, host):
    start_level(page, host)
    later = [name for name in host.site if fnmatch(name, "python/*/spades-*.pack")]
    assert len(later) == 4, "the code, two nets and the puzzles"
    assert set(later) & set(host.requests) == set()
