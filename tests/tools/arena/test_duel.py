import gc
import sys
from statistics import mean, stdev

import pytest

from spades.core.house import GAME_RULES, rules_from
from spades.core.moves import Move
from spades.core.player import Player
from spades.players.roster import player_named
from spades.tools.arena.duel import LONGEST_MATCH, Terms, duel
from spades.tools.arena.pairs import names_in
from spades.tools.arena.report import result_of, table_of
from spades.tools.arena.tally import WHOLE_WIN, Tally
from spades.tools.arena.workers import tallies

PLAYBOOK, LEVEL_4, RANDOM = ((player_named(name),) * 2 for name in ("playbook", "level:4", "random"))


def always_bidding(bid):
    return (Player(f"bids {bid}", lambda view, _: Move(bid if view.bidding else view.choices[0])),) * 2


def test_duplicate_deals_cancel_the_luck():
    tally = duel(LEVEL_4, LEVEL_4, range(10), Terms())
    assert (tally.totals["hands"], tally.margin, tally.error, tally.win_rate) == (20, 0, 0, 0.5)


def test_single_hands_price_a_bag_at_minus_nine():
    tally = duel(always_bidding(1), always_bidding(7), range(5), Terms())
    result = result_of("a", "b", Terms(), tally)
    a, b = result["a"], result["b"]
    # Both play alike, so each takes 13 tricks from a deal's two sides.
    assert (a["mean_bid"], a["set_rate"], a["bags"], a["points"]) == (2, 0, 4.5, 20 - 9 * 4.5)
    assert (b["mean_bid"], b["set_rate"], b["bags"], b["points"]) == (14, 1, 0, -140)
    assert (result["lead"], result["win_rate"]) == (119.5, 1)


def test_in_solo_a_takes_each_seat_against_three_of_b():
    terms = Terms(rules=GAME_RULES["solo"])
    result = result_of("a", "b", terms, duel(always_bidding(1), always_bidding(13), range(5), terms))
    a, b = result["a"], result["b"]
    assert (result["hands"], a["mean_bid"], b["mean_bid"], b["set_rate"], b["points"]) == (20, 1, 13, 1, -130)
    assert (result["lead"], result["win_rate"]) == (pytest.approx(a["points"] + 130), 1)


@pytest.mark.parametrize("game", GAME_RULES)
@pytest.mark.parametrize("matches", [False, True])
def test_equal_players_come_out_level_in_every_game(game, matches):
    rules = GAME_RULES[game]
    tally = duel(PLAYBOOK, PLAYBOOK, range(1 if matches else 4), Terms(matches=matches, rules=rules))
    assert (tally.margin, tally.win_rate) == (0, 1 / len(rules.sides.all))


def test_one_single_hand_in_four_bids_itself():
    tally = duel(
        always_bidding(13),
        always_bidding(13),
        range(4),
        Terms(rules=rules_from({"first-hand": "bids-itself"})),
    )
    assert (tally.sides[0]["sets"], tally.sides[0]["hands"]) == (6, 8)


def test_nils_are_counted():
    side = duel(always_bidding(0), PLAYBOOK, range(10), Terms()).sides[0]
    failed = side["nils_bid"] - side["nils_made"]
    assert side["nils_bid"] == 40
    assert side["points"] == 100 * (side["nils_made"] - failed) - 9 * side["bags"]


def test_a_count_is_neither_a_nil_nor_part_of_the_bid():
    pair = (always_bidding(5)[0], always_bidding(0)[0])
    side = duel(pair, pair, range(2), Terms(rules=rules_from({"bidding": "team", "nil": "off"}))).sides[0]
    assert (side["bid"], side["nils_bid"]) == (5 * side["hands"], 0)


def test_the_error_is_that_of_the_mean_over_deals():
    margins = [duel(PLAYBOOK, LEVEL_4, [number], Terms()).margin for number in range(20)]
    tally = duel(PLAYBOOK, LEVEL_4, range(20), Terms())
    assert (tally.margin, tally.error) == pytest.approx((mean(margins), stdev(margins) / 20**0.5))


def test_the_interval_is_wilsons():
    tally = Tally()
    tally.totals["games"], tally.sides[0]["wins"] = 100, 80 * WHOLE_WIN
    assert tally.win_interval == pytest.approx((0.7112, 0.8666), abs=1e-4)


def test_matches_follow_the_rules_in_force():
    terms = Terms(matches=True, rules=rules_from({"play-to": "four-hands"}))
    tally = duel(PLAYBOOK, RANDOM, range(2), terms)
    assert (tally.totals["hands"], tally.finished, tally.win_rate) == (16, 4, 1)


def test_a_match_that_never_ends_is_reported_as_unfinished():
    terms = Terms(matches=True)
    result = result_of("a", "b", terms, duel(always_bidding(7), always_bidding(7), [0], terms))
    assert (result["unfinished"], result["hands"], result["win_rate"]) == (2, 2 * LONGEST_MATCH, None)
    assert "2 unfinished" in table_of(result)


@pytest.mark.parametrize("cores", [1, 3])
def test_a_seed_gives_one_result_on_any_number_of_cores(cores):
    shared, alone = Tally(), duel(PLAYBOOK, LEVEL_4, range(7), Terms(seed=5))
    for tally in tallies("playbook", "level:4", 7, Terms(seed=5), cores):
        shared.add(tally)
    for side in (*shared.sides, *alone.sides):
        del side["nanoseconds"]
    assert shared == alone
    assert alone.margin != duel(PLAYBOOK, LEVEL_4, range(7), Terms(seed=6)).margin


@pytest.mark.parametrize(
    ("pair", "names"),
    [
        ("playbook", ("playbook", "playbook")),
        ("expert+level:3", ("expert", "level:3")),
        ("playbook+cmd:./c++/bot", ("playbook", "cmd:./c++/bot")),
        ("cmd:./c++/bot", ("cmd:./c++/bot", "cmd:./c++/bot")),
        ("cmd:./c++/bot+random", ("cmd:./c++/bot", "random")),
        ("cmd:one+cmd:two", ("cmd:one", "cmd:two")),
    ],
)
def test_pairs_by_name(pair, names):
    assert names_in(pair) == names


def test_nothing_is_kept_from_hand_to_hand():
    def blocks_after(rounds):
        tally = duel(PLAYBOOK, LEVEL_4, rounds, Terms())
        gc.collect()
        return sys.getallocatedblocks(), tally

    (few, _), (many, _) = blocks_after(range(20)), blocks_after(range(20, 120))
    assert many - few < 100
