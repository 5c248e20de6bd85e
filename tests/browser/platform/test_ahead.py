"""What the page shows before Python is up, and that Python still decides."""

import json
from fnmatch import fnmatch

import pytest
from playwright.sync_api import expect

from tests.app.visit import Visit, at_level, match_key, progress_with
from tests.browser.page.scenes import close_sheet, open_on, press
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
LESSON_CARDS = (("4H", "KH", "AC", "4H"), ("3S", "6D", "JS"), ("4D", "3H", "5S", "KD"))
OFFER = '[data-action="offer"]'


def caught_up(page):
    page.wait_for_function("() => localStorage.getItem('spades-taps') === null")


def lessons_done(page):
    return sum(lesson["done"] for lesson in Visit(saves(page)).ask("learn")["lessons"])


def test_the_last_table_paints_and_takes_a_tap_before_python_is_up(page, host):
    start_level(page, host)
    bid(page)
    before, stored = position(page), saves(page)
    deal = json.loads(stored[match_key(stored)])["hands"][0]["deal"]
    unseen = set(" ".join(deal[1:]).split()) - set(before["trick"])
    played = json.dumps(json.loads(page.evaluate(REMEMBERED).split("\n")[1])["sitting"]["table"])
    assert [card for card in unseen if f'"{card}"' in played] == []

    host.python_is_up.clear()
    page.reload()
    wait_for(page, "your-play")
    assert position(page) == before
    card = cards(page, PLAYABLE)[0]
    page.locator(PLAYABLE).first.click()
    expect(page.locator(f'[data-trick] [data-card="{card}"]')).to_be_visible()
    assert (phase(page), saves(page)) == ("waiting", stored)

    host.python_is_up.set()
    wait_for(page, "your-play")
    assert cards(page) == [held for held in before["hand"] if held != card]


def test_a_table_remembered_from_other_saves_is_not_painted(page, host):
    start_level(page, host)
    moved_on = at_level(2)
    store(page, host, moved_on.stored)
    host.python_is_up.clear()
    visit(page, host)
    page.wait_for_load_state()
    assert phase(page) == "loading"
    host.python_is_up.set()
    wait_for(page, "your-bid")
    assert set(cards(page)) == set(moved_on.sitting["table"]["holding"])


def test_a_damaged_memory_of_the_table_is_not_painted_and_harms_nothing(page, host):
    start_level(page, host)
    good, held = page.evaluate(REMEMBERED), cards(page)
    host.python_is_up.clear()
    for damaged in ("{", f"0{good}", good[:-1], good.replace("holding", "folding")):
        store(page, host, {"spades-home": damaged})
        visit(page, host)
        assert phase(page) == "loading"
    host.python_is_up.set()
    wait_for(page, "your-bid")
    assert cards(page) == held


def test_the_next_match_is_dealt_ahead_and_is_the_one_that_python_then_saves(page, host):
    store(page, host, progress_with([1]))
    visit(page, host)
    page.wait_for_function(f"() => {REMEMBERED}?.includes('\"dealt\"')")
    host.python_is_up.clear()
    page.reload()
    wait_for(page, "home")
    assert act(page, "play") == "your-bid"
    held = cards(page)
    assert not Visit(saves(page)).saved("ladder")

    host.python_is_up.set()
    bid(page)
    saved = json.loads(saves(page)[match_key(saves(page))])
    assert (saved["level"], set(saved["hands"][0]["deal"][0].split())) == (2, set(held))


@pytest.mark.pyodide
def test_a_first_visit_plays_a_lesson_while_python_downloads(page, host, python_may_arrive):
    visit(page, host)
    wait_for(page, "home")
    assert act(page, "offer") == "your-play"
    expect(page.get_by_role("progressbar")).to_be_visible()
    for card in LESSON_CARDS[0]:  # The first is wrong, and is taken back.
        play_card(page, card)
    assert (cards(page), saves(page)) == ([], {})

    python_may_arrive.set()
    caught_up(page)
    assert lessons_done(page) == 1


def test_lessons_finished_before_python_is_up_outlast_the_tab(page, host):
    host.python_is_up.clear()
    visit(page, host)
    offers = []
    for lesson in LESSON_CARDS:
        offers.append(page.inner_text(OFFER))
        act(page, "offer")
        for card in lesson:
            play_card(page, card)
        if lesson is not LESSON_CARDS[-1]:
            assert act(page, "home") == "home"
    assert offers[0] != offers[1]

    later = page.context.new_page()
    page.close()
    visit(later, host)
    expect(later.locator(OFFER)).to_contain_text("Quick game")
    assert saves(later) == {}
    host.python_is_up.set()
    caught_up(later)
    assert (phase(later), lessons_done(later)) == ("home", 3)


def test_a_setting_changed_before_python_is_up_leaves_home_in_place_and_is_kept(page, host):
    host.python_is_up.clear()
    visit(page, host)
    press(page, "learn")  # Its list waits for Python, but nothing else has to.
    close_sheet(page)
    press(page, "settings")
    page.locator('input[name="cloth"]:not(:checked)').first.dispatch_event("click")
    cloth = page.get_attribute("html", "data-cloth")
    close_sheet(page)
    assert wait_for(page, "home", "loading") == "home"

    page.reload()
    assert (wait_for(page), page.get_attribute("html", "data-cloth")) == ("home", cloth)
    assert act(page, "offer") == "your-play"
    host.python_is_up.set()
    caught_up(page)
    assert (phase(page), page.get_attribute("html", "data-cloth")) == ("your-play", cloth)
    assert (
        Visit(saves(page)).reply["home"]["settings"]["cloth"]
        == cloth
        != Visit().reply["home"]["settings"]["cloth"]
    )


@pytest.mark.parametrize("way_in", ["daily", "ladder"])
def test_days_later_a_match_is_painted_but_a_daily_deal_is_not(page, host, way_in):
    played = Visit(today="2027-01-31")
    played.daily() if way_in == "daily" else played.do("start", level=1)
    page.clock.set_fixed_time("2027-01-31T12:00:00")
    assert open_on(page, host, played) == "your-bid"
    page.clock.set_fixed_time("2027-02-03T12:00:00")
    host.python_is_up.clear()
    page.reload()
    assert (phase(page) == "loading") == (way_in == "daily")
    host.python_is_up.set()
    assert wait_for(page) == ("home" if way_in == "daily" else "your-bid")


@pytest.mark.pyodide
def test_the_first_bid_needs_nothing_that_comes_later(page, host):
    start_level(page, host)
    later = [name for name in host.site if fnmatch(name, "python/*/spades-*.pack") and ".whl" not in name]
    assert len(later) >= 4, "the code, two nets and the puzzles"
    assert set(later) & set(host.requests) == set()
