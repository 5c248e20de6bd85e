from spades.core.cards import card_name
from spades.core.match import Match
from spades.players.roster import player_named
from tests.benchmarks.bench_playbook import played_out
from tests.browser.playing import (
    act,
    bid,
    finish_hand,
    numbers,
    play_card,
    position,
    start_level,
    wait_for,
    wait_until_cached,
)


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


def test_level_1_is_won_and_scored_right_and_level_2_goes_on_offline(page, host):
    seed, hands = rehearsed_win()
    start_level(page, host, seed=seed)
    standing, reached = [(0, 0), (0, 0)], None
    for moves in hands:
        if reached:
            assert reached == "hand-over"
            act(page, "next")
        reached = finish_hand(page, *moves)
        bids, tricks = numbers(page, "seat", "bid"), numbers(page, "seat", "tricks")
        standing = [expected(bids[team::2], tricks[team::2], *standing[team]) for team in (0, 1)]
        assert sum(tricks) == 13
        assert (
            list(zip(numbers(page, "team", "score"), numbers(page, "team", "bags"), strict=True)) == standing
        )
    assert reached == "match-over"
    assert standing[0][0] >= 500

    act(page, "home")
    assert page.is_disabled('button[data-level="3"]')
    page.click('button[data-level="2"]')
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
