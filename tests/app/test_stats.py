import json
import re
from datetime import date, timedelta

import pytest

from spades.app.features.statistics import stats_view
from spades.app.model.days import DailyHand, Day
from spades.app.model.ledger import CountedHand, Entry, Ledger
from spades.app.model.profile import Profile
from spades.app.saves.storage import changes
from tests.app.visit import at_level, in_free_play

MADE = {"hands": 1, "bids": 1, "bids_made": 1, "bags": 2}
SET = {"hands": 1, "bids": 1}
BROKEN_NIL = MADE | {"bags": 0, "nils": 1}


def counted(hands):
    return tuple(CountedHand(number, "abcdef", date(2027, 1, 1), it) for number, it in enumerate(hands))


def with_matches(*matches, category="secret-3"):
    entries = {
        f"{order:012}": Entry(category, order, len(hands), "lost" if order else "won", counted(hands))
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
    assert [it["trendLabels"] for it in view["rates"]] == [["100%", "10%"], ["2.0", "0.0"], ["0%"], ["−10"]]
    assert view["matches"] == [("Secret bids, level 3", 2, 1)]


@pytest.mark.parametrize(
    ("gaps", "figure", "did"),
    [
        ((-200, -100, -60), "−120", "better by 120 points a hand"),
        ((3, 0, 0), "+1", "worse by 1 point a hand"),
        ((-1, 0, 0), "+0", "just as well"),
    ],
)
def test_the_figure_against_the_expert_says_who_did_better(gaps, figure, did):
    hands = [SET | {"par_hands": 1, "over_par": gap} for gap in gaps]
    rate = stats_view(with_matches(hands))["rates"][-1]
    assert (rate["figure"], rate["note"]) == (figure, f"With your cards it did {did}, over 3 hands")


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
    assert visit.ask("stats")["matches"] == [["Secret bids, level 2", 1, 0]] * moves


def test_10_000_hands_take_under_a_tenth_of_what_a_browser_allows():
    hand = MADE | {"par_hands": 1, "over_par": -25, "times:bags": 1, "cost:bags": 12}
    days = {date(2027, 1, 1) + timedelta(n): Day((DailyHand(-100, 20),) * 4) for n in range(1000)}
    profile = with_matches(*[[hand] * 10] * 1000)._replace(days=days)
    assert profile.total["hands"] == 10_000
    assert sum(map(len, changes(Profile(), profile).values())) < 400_000


def test_a_first_win_is_a_number():
    assert json.dumps(stats_view(with_matches([{}]))["matches"]) == '[["Secret bids, level 3", 1, 1]]'


def test_no_level_is_shown_until_the_rating_is_settled():
    hand = MADE | {"card_cost": 100, "stakes": 150}
    early, settled = (stats_view(with_matches([hand] * hands))["rating"] for hands in (1, 40))
    assert (early["label"], early["trend"]) == ("Your rating", [])
    more = int(re.fullmatch(r"(\d+) hands to go", early["figure"])[1])
    assert stats_view(with_matches([hand] * more))["rating"]["figure"] == "1 hand to go"
    assert stats_view(with_matches([hand] * (more + 1)))["rating"]["figure"].startswith("Level")
    assert settled["figure"].startswith("Level")


def test_a_hand_whose_summary_was_left_early_gets_its_par_later():
    visit = in_free_play({"play-to": "one-hand"})
    visit.finish_hand()
    visit.do("start", level=1)
    visit.do("free", preset={"rivals": 15, "ace": 15, "rules": {}})
    visit.finish_hand()
    visit.do("next")
    visit.reload()
    assert [visit.ask("par-backlog")["hands"] for _ in range(3)] == [1, 0, 0]
    assert visit.profile.total["par_hands"] == 2


def test_a_hand_that_bids_itself_is_no_bid_made():
    visit = at_level(8, game="jokers")
    visit.finish_hand()
    assert [visit.profile.total[name] for name in ("hands", "bids", "bids_made")] == [1, 0, 0]
