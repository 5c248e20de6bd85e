"""Whatever a release stored opens, whole, however the migration goes."""

import json
from datetime import date

import pytest

from spades.app.model.ledger import Entry, Ledger
from spades.app.model.sitting import FreeMatch
from spades.app.saves.exports import read_export
from spades.app.saves.links import read_hand_link, read_preset_link
from spades.app.saves.past import opened
from spades.app.saves.versions import VERSION
from spades.core.house import game_of
from tests.app.devices import Device
from tests.app.samples import sample, storage
from tests.app.visit import Visit

VERSIONS = range(1, VERSION + 1)
OLDER = VERSIONS[:-1]


def test_version_1_opens_whole():
    visit = Visit(storage(1))
    profile = visit.profile
    ladder, free, daily = map(visit.saved, ("ladder", "free", "daily"))
    assert profile.progress.won == profile.progress.stars == {("secret", 1)}
    assert profile.progress.tips == {"bags", "bid", "broken", "follow", "nil", "trump"}
    assert profile.settings.changed == {"fourColour": True}
    assert profile.draft.preset[:2] == (16, 9)
    assert [profile.total[it] for it in ("hands", "won:secret-1", "cost:overbid", "over_par")] == [
        21,
        1,
        80,
        -19,
    ]
    assert profile.days == {date(2027, 1, 30): (((0, None), (9, None), (5, None), (0, None)),)}
    assert free.match.rules.nil_value == 50
    assert (str(daily.day), daily.first_try) == ("2027-01-31", True)
    assert ladder.hand.before.scores == (53, 41)
    assert ladder.pars == {0: (65, 40)}
    assert visit.sitting["table"]["holding"] == ["2C", "4C", "8C", "8D", "3H"]
    assert read_hand_link(sample("link-1.txt")) == (ladder.match.hands[0], ladder.lineup)


def test_version_2_opens_whole():
    visit = Visit(storage(2))
    profile = visit.profile
    assert visit.phase == "hand-over"
    assert profile.progress.won == profile.progress.stars == {("quick", 1)}
    assert profile.settings.changed == {"name": "Zoë", "game": "jokers"}
    assert [profile.total[it] for it in ("hands", "won:quick-1", "played:daily")] == [11, 1, 1]
    assert [day.hands for day in profile.days.values()] == [((7, 45), (0, 0), (-2, 22), (-1, 0))]
    assert [opened(past).hand.standing.scores for past in profile.past] == [(155, 123), (249, 24)]
    assert visit.saved("free").hand.standing.scores == (235, 141)
    jokers = visit.saved("ladder", "jokers").hand
    assert (game_of(jokers.rules), jokers.before.scores, len(jokers.moves)) == ("jokers", (70, 60), 19)


@pytest.mark.parametrize("version", VERSIONS[1:])
def test_the_links_open(version):
    visit = Visit(storage(version))
    assert read_hand_link(sample(f"link-{version}.txt"))[0] == visit.saved("free").hand
    assert read_preset_link(sample(f"table-link-{version}.txt")) == visit.profile.presets["Sunday"]


@pytest.mark.parametrize("version", VERSIONS)
def test_an_export_holds_the_same_as_the_storage_and_both_move_to_todays_keys(version):
    visit = Visit(storage(version))
    assert visit.reply["notices"] == []
    assert all(key.startswith(f"spades:v{VERSION}:") for key in visit.stored)
    assert visit.reload()["store"] == {}
    assert read_export(sample(f"export-{version}.json")) == visit.profile


def test_version_2s_one_list_of_marks_is_sorted_out():
    taught = ["bid", "hopeless-nil", "lesson:bags", "puzzle:441228", "puzzle:abc:2", "careful-ace:abc:3"]
    saved = {"version": 1, "won": [], "stars": [], "taught": taught, "lastPlayed": None}
    progress = Visit({"spades:progress": json.dumps(saved)}).profile.progress
    assert progress[2:] == ({"bags"}, {"441228", "abc:2"}, {"bid", "hopeless-nil"}, "abc:2")


def test_version_2s_summed_matches_and_its_copies_of_version_1s_totals_count_once():
    old = json.loads(storage(1)["spades:stats"])
    matches = {"abc": "3 740012004 5 won 5,4", "def": "free 740012005 2  1,1 1"}
    ledger = {"version": 1, "columns": ["hands", "bags"], "matches": matches, "old": [old]}
    total = Visit({"spades:ledger": json.dumps(ledger), "spades:stats": json.dumps(old)}).profile.total
    assert [total[it] for it in ("hands", "bags", "won:secret-3", "played:free")] == [28, 38, 1, 0]


@pytest.mark.parametrize("version", OLDER)
def test_a_migration_that_is_cut_off_at_any_point_loses_nothing(version):
    whole = Visit(storage(version))
    # As the page makes them: the writes, and then the removals.
    changes = sorted(whole.reply["store"].items(), key=lambda change: change[1] is None)
    for done in range(1, len(changes)):
        cut_off = {key: text for key, text in (storage(version) | dict(changes[:done])).items() if text}
        assert Visit(cut_off).profile == whole.profile


@pytest.mark.parametrize("version", OLDER)
def test_a_migration_that_meets_full_storage_plays_on_and_is_finished_later(version):
    device = Device(full=True, stored=storage(version))
    hands = device.hands
    device.do("start", level=1, replace=True)
    device.finish_hand()
    assert device.disk == storage(version)
    device.full = False
    device.do("home")
    device.reload()
    assert device.hands == hands + 1


def test_what_a_tab_of_an_older_release_saves_afterwards_is_merged_in():
    visit = Visit(storage(1))
    visit.do("start", level=1, game="whiz", entropy="new")
    visit.finish_hand()
    both = Visit(visit.stored | storage(2))
    assert both.profile.total["hands"] == 21 + 1 + 11
    assert both.profile.progress.won == {("secret", 1), ("quick", 1)}
    assert len(both.profile.under_way(FreeMatch)) == 2
    assert both.sitting == visit.sitting


def test_two_matches_that_version_1_dealt_from_one_seed_both_open():
    stored = storage(1)
    ladder, free = (json.loads(stored[f"spades:{kind}"]) for kind in ("ladder", "free"))
    stored["spades:free"] = json.dumps(free | {"seed": ladder["seed"]})
    stored["spades:progress"] = json.dumps(json.loads(stored["spades:progress"]) | {"lastPlayed": "free"})
    visit = Visit(stored)
    assert len(visit.profile.sittings) == 3
    assert visit.profile.resumed == visit.saved("free")


def test_a_par_counts_once_whichever_release_worked_it_out_for_a_hand_of_version_1():
    old = {"version": 1, "columns": ["par_hands", "over_par"], "matches": {"abc": "3 7 1  1,9"}, "old": []}
    theirs = Visit({"spades:ledger": json.dumps(old)}).profile.ledger
    ours = Ledger({"abc": Entry("secret-3", reached=1)}).with_gap_to_par("abc", 0, 9, date(2027, 1, 31))
    assert ours.joined(theirs).entries["abc"].total == {"par_hands": 1, "over_par": 9}


def test_a_part_that_no_older_version_had_is_set_aside():
    assert "A copy is kept" in Visit({"spades:v2:other": "{}"}).reply["notices"][0]
