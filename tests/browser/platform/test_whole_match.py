from tests.browser.playing import (
    act,
    bid,
    cards,
    finish_hand,
    numbers,
    play_card,
    position,
    start_level,
    wait_for,
    wait_until_cached,
)

SEED = "whole-match"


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


def sure_tricks(hand):
    return max(sum(card[0] in "AK" for card in hand), 1)


def test_a_whole_match_is_scored_right_and_the_next_one_goes_on_offline(page, host):
    start_level(page, host, seed=SEED)
    standing, reached = [(0, 0), (0, 0)], None
    while reached != "match-over":
        if reached:
            assert max(standing)[0] < 500
            act(page, "next")
        reached = finish_hand(page, sure_tricks(cards(page)))
        bids, tricks = numbers(page, "seat", "bid"), numbers(page, "seat", "tricks")
        standing = [expected(bids[team::2], tricks[team::2], *standing[team]) for team in (0, 1)]
        assert sum(tricks) == 13
        assert (
            list(zip(numbers(page, "team", "score"), numbers(page, "team", "bags"), strict=True)) == standing
        )
    assert max(standing)[0] >= 500

    # Whether this seed wins depends on the computer players, which may change.
    won = standing[0][0] >= standing[1][0]
    act(page, "home")
    assert page.is_enabled('button[data-level="2"]') == won

    page.click('button[data-level="1"]')
    wait_for(page, "your-bid")
    bid(page)
    for _ in range(5):
        play_card(page)
    before = position(page)
    wait_until_cached(page)
    host.stop()
    page.reload()
    wait_for(page, "your-play")
    assert position(page) == before
    assert finish_hand(page) == "hand-over"
    assert sum(numbers(page, "seat", "tricks")) == 13
