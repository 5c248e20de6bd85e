from datetime import date

import pytest

from spades.app.features.daily import streak
from tests.app.visit import Visit, at_level, match_key


def played(visit, player="playbook", **arguments):
    visit.daily(**arguments)
    visit.finish_match(player)
    return visit


def test_a_days_deals_are_the_same_in_every_release_whatever_the_seed():
    dealt = Visit().daily(seed="other")["sitting"]["table"]["dealt"]
    assert " ".join(face["card"] for face in dealt) == "KC AC 6D KD AD 2H 6H 8H QH 2S 10S KS AS"
    assert Visit(today="2027-02-01").daily()["sitting"]["table"]["dealt"] != dealt


def test_it_is_level_15_bold_whatever_the_settings():
    visit = Visit()
    visit.do("set", name="tactics", value="classic")
    visit.daily()
    assert visit.saved("daily").lineup == ("level:15",) * 3


def test_the_expert_scores_exactly_par_over_four_hands():
    visit = played(Visit(), "expert")
    assert visit.profile.days[date(2027, 1, 31)].hands == ((0, 0),) * 4
    assert visit.sitting["summary"]["share"].splitlines() == [
        "Spades daily deal, 2027-01-31",
        "No points given away",
        "Clean · Clean · Clean · Clean",
        "Finished even with the Expert",
        "1 day in a row",
    ]


def test_it_is_explained_before_the_first_one_only():
    visit = Visit()
    assert visit.ask("daily")["daily"]["result"] is None
    assert visit.phase == "home"
    played(visit).today = "2027-02-01"
    assert visit.do("daily")["sitting"]["phase"] == "your-bid"


def test_an_earlier_day_is_practice_and_a_later_one_is_refused():
    visit = Visit()
    assert visit.ask("daily")["daily"]["past"][0] == ["2027-01-30", "Sat 30 Jan"]
    assert "still to come" in visit.refusal("daily", day="2027-02-01")
    dealt = visit.daily(day="2027-01-30")["sitting"]["table"]["dealt"]
    visit.do("hint")
    visit.finish_match()
    assert (visit.profile.days, visit.profile.total["hands"]) == ({}, 0)
    assert Visit(today="2027-01-30").daily()["sitting"]["table"]["dealt"] == dealt


def test_a_deal_begun_days_ago_no_longer_reopens_or_counts():
    visit = Visit()
    visit.daily()
    visit.move()
    visit.today = "2027-02-05"
    assert visit.reload()["sitting"] is None
    assert list(played(visit).profile.days) == [date(2027, 2, 5)]


def test_only_the_first_try_counts_and_it_has_no_help():
    visit = Visit()
    visit.daily()
    visit.moves(3)
    assert "without hints or undo" in visit.refusal("hint") == visit.refusal("undo")
    assert "can't be resigned" in visit.refusal("resign")
    first = played(visit, "random").profile
    visit.do("next")
    assert (
        visit.ask("daily")["daily"]["result"]["headline"]
        == f"Mistakes cost {first.days[date(2027, 1, 31)].cost} points"
    )
    visit.daily(again=True)
    visit.do("hint")
    second = played(visit, "expert").profile
    assert (second.days, second.total) == (first.days, first.total)
    assert visit.sitting["summary"]["note"].endswith("Your first try stands.")


def test_it_never_disturbs_a_ladder_match():
    visit = at_level(3)
    visit.moves(4)
    ladder = visit.stored[key := match_key(visit.stored)]
    assert played(visit).stored[key] == ladder


def test_a_deal_begun_before_midnight_counts_for_its_own_day():
    visit = Visit()
    visit.daily()
    visit.move()
    visit.today = "2027-02-01"
    assert visit.do("home")["home"]["daily"] == {"done": False, "begun": True, "streak": 0}
    played(visit)
    assert list(visit.profile.days) == [date(2027, 1, 31)]
    assert played(visit).reply["home"]["daily"] == {"done": True, "begun": False, "streak": 2}


@pytest.mark.parametrize(
    ("days", "run"), [([], 0), ([9], 1), ([7, 8], 2), ([7], 0), ([5, 7, 8, 9], 3), ([10], 0)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(days, run):
    assert streak({date(2027, 3, day) for day in days}, date(2027, 3, 9)) == run


def test_a_streak_stands_while_yesterdays_deal_can_still_save_it():
    visit = played(Visit())
    visit.today = "2027-02-01"
    visit.daily()
    visit.move()
    streaks = []
    for visit.today in ("2027-02-02", "2027-02-03"):
        streaks.append(visit.do("home")["home"]["daily"]["streak"])
    assert streaks == [1, 0]


def test_a_seed_in_the_address_cannot_show_a_daily_deal():
    daily = Visit().daily()["sitting"]["table"]["dealt"]
    seeded = [Visit().do("start", level=1, seed="daily:2027-01-31", entropy=it) for it in "ab"]
    assert seeded[0]["sitting"]["table"]["dealt"] == seeded[1]["sitting"]["table"]["dealt"] != daily
    assert seeded[0]["answer"] == {"seeded": True}


def test_a_second_try_left_unfinished_is_in_nobodys_way():
    visit = played(Visit())
    visit.daily(again=True)
    second_try = visit.move()["sitting"]
    visit.do("home")
    assert "daily" in visit.ask("daily")
    assert visit.daily(again=True)["sitting"] == second_try
    visit.today = "2027-02-01"
    assert visit.daily()["sitting"]["phase"] == "your-bid"


def test_the_statistics_and_the_recap_set_a_daily_deal_against_the_expert():
    visit = Visit()
    visit.daily()
    visit.finish_match("level:1")
    assert visit.sitting["summary"]["par"].startswith("In this hand you came out")
    gap = visit.profile.days[date.fromisoformat(visit.today)].gap
    [row] = visit.ask("stats")["past"]
    assert f" · {-gap} behind the Expert · " in row["note"]
    assert visit.ask("recap", match=row["id"])["cause"].endswith(f"You finished {-gap} behind the Expert.")
