"""Nothing that the browser does to storage, tabs or the worker costs the player a move."""

import json

from playwright.sync_api import expect

from tests.browser.playing import (
    PLAYABLE,
    bid,
    cards,
    finish_hand,
    play_card,
    position,
    saves,
    start_level,
    store,
    visit,
    wait_for,
)

TAKE_OVER = 'button[data-action="take-over"]'
BLOCK_STORAGE = """
const refusal = () => new DOMException("denied", "SecurityError");
Object.defineProperty(window, "localStorage", { get() { throw refusal(); } });
navigator.locks.request = () => Promise.reject(refusal());
"""
FILL_STORAGE = """
() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("neighbour", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}
"""
SEND = """
async (command) => {
  const main = document.querySelector('script[src$="main.js"]').src;
  (await import(new URL("platform/game.js", main))).send(command);
}
"""
THREE_WINS = json.dumps({"version": 1, "won": [1, 2, 3], "stars": [], "taught": [], "lastPlayed": "ladder"})


def restart_worker(page, script, phase="your-play"):
    """Runs a fatal script in the worker, and waits until the page has drawn the new worker's first reply."""
    page.evaluate("document.body.dataset.phase = 'waiting'")
    with page.expect_worker():
        page.workers[-1].evaluate(f"void setTimeout(() => {{ {script} }})")
    wait_for(page, phase)


def cannot_save(page):
    return page.get_by_text("can’t save")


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
    moves = [json.loads(each["spades:ladder"])["hands"][0]["moves"] for each in (before, saves(page))]
    assert moves[0] == moves[1]


def test_with_storage_blocked_the_game_says_so_and_plays_on(page, host):
    page.add_init_script(BLOCK_STORAGE)
    start_level(page, host)
    bid(page)
    play_card(page)
    expect(cannot_save(page)).to_have_count(1)
    before = position(page)
    restart_worker(page, "throw new Error('crash')")
    assert position(page) == before


def test_a_full_store_loses_nothing_and_catches_up_when_there_is_room(page, host):
    damaged = '{"version": 1, "hands": [' + "\u00e9" * 9000
    store(page, host, {"spades:progress": THREE_WINS, "spades:ladder": damaged})
    page.evaluate(FILL_STORAGE)
    start_level(page, host, level=4)
    bid(page)
    expect(cannot_save(page)).to_have_count(1)
    # The new match would fit in the damaged one's place, but that has not been copied yet.
    assert saves(page)["spades:ladder"] == damaged

    page.evaluate("localStorage.removeItem('neighbour')")
    play_card(page)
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
    expect(second.locator(TAKE_OVER)).to_be_visible(timeout=60_000)

    for leaving, arriving in ((page, second), (second, page)):
        play_card(leaving)
        before = position(leaving)
        arriving.click(TAKE_OVER)
        wait_for(arriving, "your-play")
        assert position(arriving) == before
        expect(leaving.locator(TAKE_OVER)).to_be_visible()

    stored = saves(page)
    second.evaluate(SEND, {"do": "resign"})
    assert saves(second) == stored


def test_without_locks_a_tab_gives_way_as_soon_as_another_saves(page, host):
    page.add_init_script("delete Navigator.prototype.locks")
    start_level(page, host)
    store(page.context.new_page(), host, {"spades:progress": THREE_WINS})
    expect(page.locator(TAKE_OVER)).to_be_visible()
    page.click(TAKE_OVER)
    wait_for(page, "your-bid")
    bid(page)
    assert json.loads(saves(page)["spades:progress"])["won"] == [1, 2, 3]


def test_of_two_tabs_opened_at_once_exactly_one_plays(page, host):
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.evaluate("address => void (location = address)", f"{host.address}?speed=instant")
    page.wait_for_url("**/?speed=instant")
    for _ in range(300):
        if any(tab.is_visible(TAKE_OVER) for tab in tabs):
            break
        page.wait_for_timeout(100)
    playing, waiting = sorted(tabs, key=lambda tab: tab.is_visible(TAKE_OVER))
    playing.click('button[data-level="1"]')
    wait_for(playing, "your-bid")
    assert bid(playing) == "your-play"
    assert waiting.is_visible(TAKE_OVER)
