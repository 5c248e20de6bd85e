"""Several devices, with files carried between them: nothing is lost, and nothing counts twice."""

from random import Random

import pytest

from spades.app.model import ledger
from spades.app.model.sitting import Saved
from spades.app.saves import past
from tests.app.devices import Device, free_table, with_totals
from tests.app.samples import EXPORT, LINK, STORAGE


def test_hands_played_apart_add_up():
    phone, laptop = Device(), Device()
    phone.do("free", preset=free_table("four-hands"))
    phone.play_hands(3)
    laptop.do("start", level=1)
    laptop.play_hands(4)
    for _ in range(2):
        phone.take_from(laptop)
        laptop.take_from(phone)
        assert phone.hands == laptop.hands == 7


def test_a_match_finished_elsewhere_does_not_come_back():
    phone, laptop = Device(), Device()
    phone.do("free", preset=free_table("four-hands"))
    phone.play_hands(1)
    laptop.take_from(phone)
    laptop.do("free")
    laptop.finish_match()
    assert "Free play: ended on the other device" in phone.take_from(laptop)
    assert (phone.profile.under_way(Saved), phone.hands, phone.profile.total["played:free"]) == ([], 4, 1)
    assert [it.id for it in phone.profile.past] == [it.id for it in laptop.profile.past]


@pytest.mark.parametrize(("hands_since", "lives"), [(0, False), (1, True)])
def test_resigning_ends_only_the_copies_that_went_no_further(hands_since, lives):
    phone, laptop = Device(), Device()
    phone.do("start", level=1)
    phone.play_hands(1)
    laptop.take_from(phone)
    phone.do("resign")
    laptop.do("start", level=1)
    laptop.play_hands(hands_since)
    phone.take_from(laptop)
    laptop.take_from(phone)
    for device in (phone, laptop):
        assert (len(device.profile.under_way(Saved)), device.profile.total["played:secret-1"]) == (
            lives,
            not lives,
        )


@pytest.mark.parametrize("seed", range(3))
def test_the_files_match_waits_behind_the_one_begun_here(seed):
    phone, laptop = Device(chance=Random(seed)), Device(chance=Random(seed + 9))
    phone.do("start", level=1)
    phone.play_hands(2)
    laptop.do("start", level=1)
    laptop.move()
    own, theirs = phone.profile.resumed, laptop.profile.resumed
    assert any("waiting until yours ends" in line for line in phone.take_from(laptop))
    phone.do("start", level=1, game="quick")
    phone.move()
    phone.reload()
    phone.do("start", level=1)
    assert phone.profile.resumed == own
    phone.do("resign")
    phone.do("start", level=1)
    assert phone.profile.resumed == theirs


def test_a_setting_that_was_never_changed_here_takes_the_files_value():
    old, new = Device(), Device()
    for name, value in {"name": "Gran", "cloth": "green", "pace": "fast", "game": "solo"}.items():
        old.do("set", name=name, value=value)
    for name, value in (("game", "whiz"), ("pace", "slow"), ("pace", "normal")):
        new.do("set", name=name, value=value)
    assert new.take_from(old) == ["Settings: 2 as in the file"]
    assert new.profile.settings.changed == {
        "name": "Gran",
        "cloth": "green",
        "pace": "normal",
        "game": "whiz",
    }


def test_the_match_that_waited_follows_when_this_devices_is_over():
    phone, laptop = Device(), Device()
    for device in (phone, laptop):
        device.do("free", preset=free_table("one-hand"))
        device.move()
    phone.take_from(laptop)
    phone.do("free")
    phone.finish_hand()
    assert phone.sitting["summary"]["next"] == "Your other match"
    phone.do("next")
    assert phone.profile.resumed == laptop.profile.resumed


def test_a_first_try_at_the_daily_deal_stays_one_and_the_better_result_stands():
    phone, laptop = Device(), Device()
    phone.daily()
    phone.move("expert")
    laptop.daily()
    laptop.finish_match("random")
    phone.take_from(laptop)
    phone.daily()
    assert "without hints" in phone.refusal("hint")
    phone.finish_match("expert")
    [loss] = laptop.preview(phone)["merge"]["losses"]
    assert loss == "The daily result of 31 Jan 2027, as this device has it: the file has a better one."
    laptop.take_from(phone)
    assert phone.hands == laptop.hands == 8
    assert [day.hands for it in (phone, laptop) for day in it.profile.days.values()] == [((0, 0),) * 4] * 2


def test_a_hand_that_storage_refused_counts_once_when_it_is_played_again():
    phone = Device()
    phone.do("start", level=1)
    phone.moves(5)
    phone.full = True
    phone.finish_hand()
    phone.reload()
    phone.full = False
    phone.finish_hand()
    assert phone.hands == 1


def test_statistics_that_two_devices_shared_in_the_first_release_count_once():
    phone, laptop = Device(STORAGE), Device()
    laptop.do("import", text=EXPORT, mode="merge")
    for device in (phone, laptop):
        device.do("start", level=2)
        device.finish_hand()
    phone.take_from(laptop)
    laptop.take_from(phone)
    assert phone.hands == laptop.hands == 21 + 2


@pytest.mark.parametrize(
    ("ours", "theirs", "possible", "shared", "in_all"),
    [
        ((2, 5), (25,), range(3), 0, 27),
        ((28,), (29,), range(20, 29), 24, 33),
        ((24,), (29,), range(20, 25), 24, 29),
    ],
)
def test_the_player_is_asked_once_how_many_hands_two_totals_share(ours, theirs, possible, shared, in_all):
    phone, laptop = with_totals(*ours), with_totals(*theirs)
    [question] = phone.preview(laptop)["questions"]
    assert [int(it) for it, _ in question["answers"]] == [*possible]
    assert dict(question["answers"])[str(shared)].endswith(f": {in_all} hands in all")
    phone.take_from(laptop, shared={question["pair"]: shared})
    assert phone.preview(laptop)["questions"] == laptop.preview(phone)["questions"] == []
    laptop.take_from(phone)
    assert phone.hands == laptop.hands == phone.profile.total["bids"] == in_all


def test_totals_that_were_joined_unasked_lose_no_hand_and_statistics_ask():
    device = with_totals(28, last_nils=1)
    device.take_from(with_totals(29))
    [question] = device.ask("stats")["questions"]
    assert device.hands == 37
    assert device.ask("stats", shared={question["pair"]: 24})["questions"] == []
    assert device.hands == 33


def test_totals_that_look_like_an_earlier_copy_count_once_until_the_player_says_otherwise():
    device = with_totals(24)
    device.take_from(with_totals(28))
    [question] = device.ask("stats")["questions"]
    assert device.hands == 28
    device.do("stats", shared={question["pair"]: 21})
    assert device.hands == 31


def test_totals_whose_blocks_settle_it_are_not_asked_about():
    phone, laptop = with_totals(20), with_totals(25)
    assert phone.preview(laptop)["questions"] == []
    phone.take_from(laptop)
    assert phone.hands == 25


def test_a_match_played_on_in_two_ways_keeps_every_hand_and_says_which_copy_goes():
    phone, laptop = Device(), Device()
    phone.do("start", level=1)
    phone.play_hands(1)
    laptop.take_from(phone)
    laptop.do("start", level=1)
    laptop.play_hands(3)
    assert phone.preview(laptop)["merge"]["losses"] == []
    phone.play_hands(2, "level:1")
    [ours], [theirs] = (a.preview(b)["merge"]["losses"] for a, b in ((phone, laptop), (laptop, phone)))
    assert ours.startswith("Secret bids, level 1, as this device has it (hand 3: ")
    assert theirs.startswith("Secret bids, level 1, as the file has it (hand 3: ")
    phone.take_from(laptop)
    laptop.take_from(phone)
    assert phone.hands == laptop.hands == 6
    assert phone.saved("ladder") == laptop.saved("ladder")


def with_past_matches(number, today):
    device = Device()
    device.today = today
    for _ in range(number):
        device.do("free", preset=free_table("one-hand"))
        device.finish_hand()
    return device


def test_newer_matches_push_out_no_recap_unless_there_is_no_room_and_then_it_is_said(monkeypatch):
    monkeypatch.setattr(past, "MATCHES_KEPT", 3)
    phone, laptop = with_past_matches(2, "2027-01-01"), with_past_matches(3, "2027-02-01")
    with monkeypatch.context() as cramped:
        cramped.setattr(past, "CHARACTERS_KEPT", len(laptop.stored["spades:v3:past"]))
        [loss] = phone.preview(laptop)["merge"]["losses"]
        assert loss.startswith("The recaps of this device’s 2 oldest, up to 1 Jan 2027")
    assert phone.preview(laptop)["merge"]["losses"] == []
    phone.take_from(laptop)
    phone.do("free", preset=free_table("one-hand"))
    phone.finish_hand()
    assert len(phone.profile.past) == 5


def test_replacing_says_how_many_past_matches_go():
    phone = with_past_matches(2, "2027-01-01")
    assert "Past matches: 2 of this device’s dropped" in phone.preview(Device())["replace"]["changes"]


def test_a_practice_deal_and_a_friends_hand_travel_and_are_listed():
    phone, laptop = Device(), Device()
    laptop.do("daily", day="2027-01-20")
    laptop.move()
    laptop.do("friend", fragment=LINK)
    titles = ["Your friend’s hand", "Practice, 20 Jan"]
    assert [line.partition(": from the file")[0] for line in phone.take_from(laptop)[:2]] == titles
    assert phone.profile.sittings == laptop.profile.sittings
    assert phone.preview(Device())["replace"]["changes"][:2] == [f"{it}: dropped" for it in titles]


def test_a_match_is_not_said_to_wait_for_yours_when_you_have_none():
    phone, laptop = Device(), Device()
    for device in (phone, laptop):
        device.do("start", level=1)
        device.move()
    phone.take_from(laptop)
    assert "waiting until the file’s other one ends" in Device().take_from(phone)[1]


def test_two_tables_of_one_name_stay_two_however_often_they_travel():
    phone, laptop = Device(), Device()
    for device, game in ((phone, "solo"), (laptop, "whiz")):
        device.do("pick-game", game=game)
        device.do("save-preset", name="Club")
    for _ in range(2):
        phone.take_from(laptop)
        laptop.take_from(phone)
    assert [*phone.profile.presets] == [*laptop.profile.presets] == ["Club", "Club (2)"]


def test_hands_that_are_joined_and_then_summed_are_not_said_to_go(monkeypatch):
    phone, laptop = Device(), Device()
    phone.do("free", preset=free_table("one-hand"))
    phone.move()
    laptop.take_from(phone)
    laptop.do("free")
    for device in (phone, laptop):
        device.finish_hand()
        device.do("next")
        device.finish_hand()
    monkeypatch.setattr(ledger, "RECENT_HANDS", 2)
    assert phone.preview(laptop)["merge"]["losses"] == []
    phone.take_from(laptop)
    assert [it.summed["hands"] for it in phone.profile.ledger.entries.values() if it.summed] == [2]
