import pytest
from playwright.sync_api import expect

from spades.app.model.sitting import LadderMatch
from spades.core.cards import card_name
from spades.core.games import GAMES
from spades.core.house import game_of, rules_from
from spades.core.match import Match
from spades.players.roster import player_named
from tests.app.visit import ALL_OPEN, Visit
from tests.benchmarks.bench_playbook import played_out
from tests.browser.page.scenes import choose_game, close_sheet, press
from tests.browser.playing import (
    act,
    finish_hand,
    numbers,
    page_module,
    saves,
    start_level,
    store,
    visit,
    wait_for,
    wait_until_cached,
)

pytestmark = pytest.mark.pyodide
# Without a GPU, painting is much of a long match's time.
SMALL = {"width": 320, "height": 568}
# Any seed passes. These end soon, where a chance one can take twenty hands.
SHORT_SEEDS = {
    "secret": "29",
    "traditional": "0",
    "jokers": "18",
    "cookout": "8",
    "tournament": "0",
    "solo": "27",
    "whiz": "18",
    "mirror": "79",
    "suicide": "4",
    "quick": "18",
}
# As `?seed=` does, without starting Python again for each game.
SET_SEED = f"async (seed) => {page_module('lib/address.js')}.address.seed = seed"


def expected(bids, tricks, score, bags):
    """One team's score and bags after a hand, worked out here without the game's own code."""
    target, taken = sum(bids), sum(tricks)
    extra = max(taken - target, 0)
    score += 10 * target + extra if taken >= target else -10 * target
    score += sum(
        -100 if won else 100 for tricks_bid, won in zip(bids, tricks, strict=True) if tricks_bid == 0
    )
    penalties, bags = divmod(bags + extra, 10)
    return score - 100 * penalties, bags


def rehearsed_win():
    """A seed on which the Playbook wins level 1 from South, with its bid and cards in each hand."""
    players = [player_named(name) for name in ("playbook", *["level:1"] * 3)]
    for seed in "abcdefghij":
        match = played_out(Match.start(seed), players)
        if match.winner == 0 and len(match.hands) <= 12:
            return seed, [
                (hand.bids[0], [card_name(trick.card_of(0)) for trick in hand.table.finished])
                for hand in match.hands
            ]
    raise LookupError("no short win in ten matches")


def carry_over(source, target):
    """From home to home, by Export and Import."""
    press(source, "settings")
    with source.expect_download() as download:
        press(source, "export")
    close_sheet(source)
    press(target, "settings")
    target.set_input_files("input[type=file]", download.value.path())
    press(target, "merge")
    press(target, "done")
    wait_for(target, "home")


def test_level_1_is_won_across_two_devices_scored_right_and_counted_once(new_page, host):
    seed, hands = rehearsed_win()
    phone, laptop = new_page(viewport=SMALL), new_page(viewport=SMALL)
    laptop.add_init_script("navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)")
    start_level(phone, host, seed=seed)
    visit(laptop, host)
    page, standing = phone, [(0, 0), (0, 0)]
    for number, moves in enumerate(hands, 1):
        assert laptop.evaluate("window.asked") is None
        reached = finish_hand(page, *moves)
        bids, tricks = numbers(page, "seat", "bid"), numbers(page, "seat", "tricks")
        standing = [expected(bids[team::2], tricks[team::2], *standing[team]) for team in (0, 1)]
        assert [*zip(numbers(page, "team", "score"), numbers(page, "team", "bags"), strict=True)] == standing
        assert reached == ("match-over" if number == len(hands) else "hand-over")
        if number == 1:
            act(phone, "home")
            carry_over(phone, laptop)
            page = laptop
            assert act(laptop, "play") == "hand-over"
        if reached == "hand-over":
            act(page, "next")
    assert standing[0][0] >= 500

    act(laptop, "home")
    carry_over(laptop, phone)
    expect(phone.locator('[data-action="play"]')).to_contain_text("level 2")
    assert phone.is_disabled('button[data-level="3"]')
    assert laptop.evaluate("window.asked") == 1
    for device in (phone, laptop):
        profile = Visit(saves(device)).profile
        assert (profile.total["hands"], len(profile.past), [*profile.under_way(LadderMatch)]) == (
            len(hands),
            1,
            [],
        )


def test_a_whole_match_of_each_named_game_is_played_offline(new_page, host):
    page = new_page(viewport=SMALL)
    store(page, host, ALL_OPEN)
    visit(page, host)
    wait_until_cached(page)
    host.stop()
    page.reload()
    for game in GAMES:
        wait_for(page, "home")
        page.evaluate(SET_SEED, SHORT_SEEDS[game])
        choose_game(page, game)
        page.click('button[data-level="15"]')
        wait_for(page, "your-blind", "your-bid", "your-pass", "your-play")
        # Bidding the most, against the best, loses soonest.
        while finish_hand(page, tricks=13) == "hand-over":
            act(page, "next")
        act(page, "home")
    past = Visit(saves(page)).profile.past
    assert [game_of(rules_from(match.record["rules"])) for match in reversed(past)] == [*GAMES]
