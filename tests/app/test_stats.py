from datetime import date, timedelta

import pytest

from spades.app.ledger import Entry, Ledger
from spades.app.profile import Day, Profile
from spades.app.saves.storage import changes
from spades.app.stats import stats_view
from tests.app.visit import at_level

MADE = {"hands": 1, "bids": 1, "bids_made": 1, "bags": 2}
SET = {"hands": 1, "bids": 1}
BROKEN_NIL = MADE | {"bags": 0, "nils": 1}


def with_matches(*matches, table="3"):
    entries = {
        f"{order:012}": Entry(table, order, len(hands), "lost" if order else "won", tuple(hands))
        for order, hands in enumerate(matches)
    }
    return Profile(ledger=Ledger().joined(Ledger(entries)))


def test_the_figures_and_their_trends():
    priced = [SET | {"par_hands": 1, "over_par": gap} for gap in (-30, 10)]
    view = stats_view(with_matches([MADE] * 10, [SET] * 7 + priced + [BROKEN_NIL]))
    assert [(rate["figure"], rate["trend"]) for rate in view["rates"]] == [
        ("55%", [1.0, 0.1]),
        ("1.0", [2.0, 0.0]),
        ("0%", [0.0]),
        ("−10", [-10.0]),
    ]
    assert view["matches"] == [("Level 3", 2, 1)]


def test_every_point_of_a_trend_holds_ten_hands():
    assert stats_view(with_matches([MADE] * 20 + [SET] * 2))["rates"][0]["trend"] == [1.0, 0.8]


def test_a_hand_counts_once_however_often_it_is_undone_or_reloaded():
    visit = at_level(5)
    visit.moves(13)
    visit.do("undo")
    visit.finish_hand()
    assert visit.refusal("undo") == "the hand is over"
    visit.reload()
    visit.do("next")
    assert visit.profile.total["hands"] == 1


@pytest.mark.parametrize("leave", [{"command": "resign"}, {"command": "start", "level": 1, "replace": True}])
@pytest.mark.parametrize("moves", [0, 1])
def test_resigning_and_starting_over_are_both_a_loss_once_the_player_has_moved(leave, moves):
    visit = at_level(2)
    visit.moves(moves)
    visit.do(**leave)
    assert visit.ask("stats")["matches"] == [["Level 2", 1, 0]] * moves


def test_storage_stays_small_after_10_000_hands():
    hand = MADE | {"par_hands": 1, "over_par": -25, "times:bags": 1, "cost:bags": 12}
    days = {date(2027, 1, 1) + timedelta(n): Day((-100,) * 4, (20,) * 4) for n in range(1000)}
    profile = with_matches(*[[hand] * 10] * 1000)._replace(days=days)
    assert profile.total["hands"] == 10_000
    assert sum(map(len, changes(Profile(), profile).values())) < 150_000


def test_a_hand_that_bids_itself_is_no_bid_made():
    visit = at_level(8, game="jokers")
    visit.finish_hand()
    assert [visit.profile.total[name] for name in ("hands", "bids", "bids_made")] == [1, 0, 0]
