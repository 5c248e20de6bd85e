"""A worker that dies costs the player no move."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.app.visit import match_key
from tests.browser.playing import (
    PLAYABLE,
    bid,
    cards,
    finish_hand,
    play_card,
    position,
    saves,
    start_level,
    wait_for,
)

BLOCK_STORAGE = """
const refusal = () => new DOMException("denied", "SecurityError");
Object.defineProperty(window, "localStorage", { get() { throw refusal(); } });
navigator.locks.request = () => Promise.reject(refusal());
"""


def restart_worker(page, script, phase="your-play"):
    """Runs a fatal script in the worker, and waits until the page has drawn the new worker's first reply."""
    page.evaluate("document.body.dataset.phase = 'waiting'")
    # The worker may die before it has said that it took the script.
    with page.expect_worker(), suppress(Error):
        page.workers[-1].evaluate(f"void setTimeout(() => {{ {script} }})")
    wait_for(page, phase)


@pytest.mark.pyodide
def test_a_double_tap_plays_one_card_and_a_dead_worker_restarts_in_place(page, host):
    start_level(page, host)
    bid(page)
    page.locator(PLAYABLE).evaluate_all(
        "cards => [cards[0], cards[0], cards[1]].forEach((card) => card.click())"
    )
    wait_for(page, "your-play")
    assert len(cards(page)) == 12

    before = position(page)
    restart_worker(page, "self.close()")
    assert position(page) == before

    # This one dies with a command in hand. The tap is lost, and nothing else is.
    page.workers[-1].evaluate("void (self.onmessage = () => { throw new Error('crash'); })")
    with page.expect_worker():
        play_card(page)
    assert position(page) == before
    play_card(page)
    assert len(cards(page)) == 11


def test_a_practice_that_dies_with_its_worker_is_explained_and_the_match_returns(page, host):
    start_level(page, host)
    finish_hand(page)
    before = saves(page)
    page.click('[data-action="review"]')
    page.click('[data-action="swap"]')
    wait_for(page, "your-bid")
    restart_worker(page, "self.close()", "hand-over")
    expect(page.get_by_text("ended your practice")).to_be_visible()
    moves = [json.loads(each[match_key(each)])["hands"][0]["moves"] for each in (before, saves(page))]
    assert moves[0] == moves[1]


def test_with_storage_blocked_the_game_says_so_and_plays_on(page, host):
    page.add_init_script(BLOCK_STORAGE)
    start_level(page, host)
    bid(page)
    play_card(page)
    expect(page.get_by_text("can’t save")).to_have_count(1)
    before = position(page)
    restart_worker(page, "throw new Error('crash')")
    assert position(page) == before
