"""Nothing that the browser does to storage or tabs costs the player a move."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.samples import storage
from tests.app.visit import PROGRESS, Visit, progress_with
from tests.browser.playing import (
    SEND,
    act,
    bid,
    fill_storage,
    finish_hand,
    free_storage,
    numbers,
    play_card,
    position,
    saves,
    start_level,
    store,
    visit,
    wait_for,
)

TAKE_OVER = 'button[data-action="take-over"]'
# As a tab of an older release does.
STEAL_TABLE = """
void navigator.locks.request("spades-table", { steal: true }, () => new Promise(() => {})).catch(() => {})
"""
LOG_STORAGE = """
window.calls = [];
for (const name of ["setItem", "removeItem"]) {
  const method = Storage.prototype[name];
  Storage.prototype[name] = function (key, text) {
    if (key.startsWith("spades:")) calls.push(name);
    method.call(this, key, text);
  };
}
"""
EXPORT = 'button[data-action="export-now"]'
PAST = "spades:v3:past"
THREE_WINS = progress_with([1, 2, 3])


def cannot_save(page):
    return page.get_by_text("can’t save")


def test_a_full_store_loses_nothing_and_catches_up_when_there_is_room(page, host):
    damaged = '{"matches": [' + "\u00e9" * 9000
    store(page, host, THREE_WINS | {PAST: damaged})
    fill_storage(page)
    start_level(page, host, level=4)
    bid(page)
    expect(cannot_save(page)).to_have_count(1)
    # The new match would fit in the damaged save's place, but that has not been copied yet.
    assert saves(page)[PAST] == damaged

    free_storage(page)
    play_card(page)
    expect(cannot_save(page)).to_have_count(0)
    assert [key.split(":")[1] for key, text in saves(page).items() if text == damaged] == ["kept"]
    before = position(page)
    page.reload()
    wait_for(page, "your-play")
    assert position(page) == before


def test_a_second_tab_waits_then_takes_over_from_the_latest_move(page, host):
    start_level(page, host)
    bid(page)
    second = page.context.new_page()
    visit(second, host)
    expect(second.locator(TAKE_OVER)).to_be_visible()

    for leaving, arriving in ((page, second), (second, page)):
        play_card(leaving)
        before = position(leaving)
        arriving.click(TAKE_OVER)
        wait_for(arriving, "your-play")
        assert position(arriving) == before
        expect(leaving.locator(TAKE_OVER)).to_be_visible()

    stored = saves(page)
    second.evaluate(f'async () => ({SEND})({{ do: "resign" }}).catch(() => null)')
    assert saves(second) == stored


def test_without_locks_a_tab_gives_way_as_soon_as_another_saves(page, host):
    page.add_init_script("delete Navigator.prototype.locks")
    start_level(page, host)
    store(page.context.new_page(), host, THREE_WINS)
    expect(page.locator(TAKE_OVER)).to_be_visible()
    page.click(TAKE_OVER)
    wait_for(page, "your-bid")
    bid(page)
    assert json.loads(saves(page)[PROGRESS])["won"] == {"secret": [1, 2, 3]}


def test_of_two_tabs_opened_at_once_exactly_one_plays(page, host):
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(f"{host.address}?speed=instant", wait_until="commit")
    for _ in range(300):
        if any(tab.is_visible(TAKE_OVER) for tab in tabs):
            break
        page.wait_for_timeout(100)
    playing, waiting = sorted(tabs, key=lambda tab: tab.is_visible(TAKE_OVER))
    playing.click('button[data-level="1"]')
    wait_for(playing, "your-bid")
    assert bid(playing) == "your-play"
    assert waiting.is_visible(TAKE_OVER)


def hands_in_export(page):
    """Presses a notice's Export, and imports the file on a new device."""
    with page.expect_download() as download:
        page.click(EXPORT)
    device = Visit()
    device.do("import", text=download.value.path().read_text(encoding="utf-8"), mode="merge")
    return device.ask("stats")["hands"]


def test_unsaved_play_outlasts_a_reload_and_is_saved_without_a_tap_once_there_is_room(page, host):
    page.clock.install()
    start_level(page, host)
    fill_storage(page)
    stored = saves(page)
    bid(page)
    before = position(page)
    page.reload()
    wait_for(page, "your-play")
    assert (position(page), saves(page)) == (before, stored)
    expect(cannot_save(page)).to_have_count(1)

    free_storage(page)
    page.clock.fast_forward(5000)
    expect(cannot_save(page)).to_have_count(0)
    assert Visit(saves(page)).phase == "your-play"


def test_a_second_tab_offers_the_first_one_s_export_and_does_not_take_its_unsaved_play(page, host):
    start_level(page, host)
    fill_storage(page)
    finish_hand(page)
    assert hands_in_export(page) == 1
    second = page.context.new_page()
    visit(second, host)
    second.click(TAKE_OVER)
    assert hands_in_export(second) == 1
    assert act(page, "next") == "your-bid"

    free_storage(page)
    expect(cannot_save(page)).to_have_count(0)
    second.click(TAKE_OVER)
    wait_for(second, "your-bid")
    assert numbers(second, "team", "score") != [0, 0]


def test_a_tab_that_is_robbed_of_the_table_can_still_export_what_it_could_not_save(page, host):
    start_level(page, host)
    fill_storage(page)
    finish_hand(page)
    robber = page.context.new_page()
    store(robber, host, {})
    robber.evaluate(STEAL_TABLE)
    expect(page.get_by_text("took over before this one could save")).to_be_visible()
    assert hands_in_export(page) == 1


def hands_stored(page):
    return Visit(saves(page)).ask("stats")["hands"]


def test_a_migration_writes_before_it_removes(page, host):
    store(page, host, storage(2))
    page.add_init_script(LOG_STORAGE)
    visit(page, host)
    wait_for(page)
    calls = page.evaluate("window.calls")
    assert set(calls) == {"setItem", "removeItem"}
    assert calls == sorted(calls, reverse=True)


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_that_meets_full_storage_loses_nothing(page, host, version):
    old = storage(version)
    hands = Visit(old).ask("stats")["hands"]
    store(page, host, old)
    fill_storage(page)
    visit(page, host)
    wait_for(page)
    # Either the old saves made room for the new, or they are untouched.
    assert saves(page) in (old, Visit(old).stored)
    if wait_for(page) == "hand-over":
        act(page, "next")
    finish_hand(page)
    free_storage(page)
    act(page, "home")
    assert (hands_stored(page), saves(page).keys() & old.keys()) == (hands + 1, set())


def test_what_a_tab_of_an_older_release_saves_meanwhile_is_merged_in(page, host):
    start_level(page, host)
    finish_hand(page)
    older = page.context.new_page()
    store(older, host, storage(2))
    older.evaluate(STEAL_TABLE)
    page.click(TAKE_OVER)
    wait_for(page, "hand-over")
    assert hands_stored(page) == Visit(storage(2)).ask("stats")["hands"] + 1
    assert saves(page).keys() & storage(2).keys() == set()
