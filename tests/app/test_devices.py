"""Several devices, with files carried between them: nothing is lost, and nothing counts twice."""

from datetime import date, timedelta
from random import Random

import pytest

from spades.app.merging import merged
from tests.app.devices import Device, free_table
from tests.app.test_saves import SAMPLES, STORAGE


def test_hands_played_apart_add_up():
    phone, laptop = Device(), Device()
    phone.do("free", table=free_table("four-hands"))
    phone.play_hands(3)
    laptop.do("start", level=1)
    laptop.play_hands(4)
    for _ in range(2):
        phone.take_from(laptop)
        laptop.take_from(phone)
        assert phone.hands == laptop.hands == 7


def test_a_match_finished_elsewhere_does_not_come_back():
    phone, laptop = Device(), Device()
    phone.do("free", table=free_table("four-hands"))
    phone.play_hands(1)
    laptop.take_from(phone)
    laptop.do("free")
    laptop.finish_match()
    assert "Free play: ended on the other device" in phone.take_from(laptop)
    assert (phone.profile.under_way, phone.hands, phone.profile.total["played:free"]) == ([], 4, 1)
    assert [past.id for past in phone.profile.past] == [past.id for past in laptop.profile.past]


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
        assert (len(device.profile.under_way), device.profile.total["played:1"]) == (lives, not lives)


def test_the_files_match_waits_behind_the_one_begun_here():
    phone, laptop = Device(), Device()
    phone.do("start", level=1)
    phone.play_hands(2)
    laptop.do("start", level=1)
    laptop.move()
    own, theirs = phone.profile.resumed, laptop.profile.resumed
    assert any("waiting until yours ends" in line for line in phone.take_from(laptop))
    phone.reload()
    phone.do("start", level=1)
    assert phone.profile.resumed == own
    phone.do("resign")
    phone.do("start", level=1)
    assert phone.profile.resumed == theirs


def test_settings_travel_only_to_a_device_that_is_new():
    old, used, new = Device(), Device(), Device()
    old.do("set", name="pace", value="fast")
    used.do("set", name="sound", value=False)
    assert (used.take_from(old), new.take_from(old)) == ([], ["Settings: as in the file"])
    assert (used.profile.settings.chosen["pace"], new.profile.settings) == ("normal", old.profile.settings)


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
    laptop.take_from(phone)
    assert phone.hands == laptop.hands == 8
    assert [day.gaps for it in (phone, laptop) for day in it.profile.days.values()] == [(0, 0, 0, 0)] * 2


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
    laptop.do("import", text=(SAMPLES / "export-1.json").read_text(), mode="merge")
    for device in (phone, laptop):
        device.do("start", level=2)
        device.finish_hand()
    phone.take_from(laptop)
    laptop.take_from(phone)
    assert phone.hands == laptop.hands == 22


class Watched(Device):
    """Also notes, apart from the game, which hands it has heard of and how their matches ended."""

    def __init__(self, chance):
        self.heard, self.saved = set(), set()
        super().__init__(chance=chance)

    def attempt(self, command, **arguments):
        before = self.session.state.profile.under_way
        self.heard = set(self.saved) if command == "open" else self.heard
        reply, game = super().attempt(command, **arguments), self.session.state.game
        if game and game.counted and game.hand.over and command in ("bid", "play"):
            self.heard |= {("hand", game.id, game.hands_over), ("over" * game.over, game.id, 0)}
        if command == "resign" or arguments.get("replace"):
            left = {it.id for it in self.session.state.profile.matches}
            gone = (it for it in before if it.id not in left and it.begun and it.counted)
            self.heard |= {("resigned", it.id, it.hands_over) for it in gone}
        self.saved = self.saved if self.full else set(self.heard)
        return reply

    def take_from(self, other):
        self.heard |= other.heard
        return super().take_from(other)

    def check(self):
        total, hands = self.session.state.profile.total, {it[1:] for it in self.heard if it[0] == "hand"}
        ended = {
            match
            for event, match, reached in self.heard
            if event == "over" or (event == "resigned" and (match, reached + 1) not in hands)
        }
        assert total["hands"] == len(hands)
        assert sum(count for name, count in total.items() if name.startswith("played:")) == len(ended)


def wander(chance, device, others):
    step = chance.choices(
        ["play", "start", "import", "reload", "storage", "date", "resign"], [9, 3, 6, 2, 2, 2, 1]
    )[0]
    if step == "start" or (step == "play" and device.phase in ("home", "match-over")):
        under_way = device.session.state.profile.under_way
        if under_way and chance.random() < 0.7:
            game = chance.choice(under_way)
            device.do("start" if game.level else game.kind, level=game.level, replace=True)
        elif (length := chance.choice(["one-hand", "four-hands", "four-hands", None, None])) is not None:
            device.do("free", table=free_table(length), replace=True)
        else:
            device.do(chance.choice(["start", "daily"]), level=1, replace=True, again=True)
    if step == "play" and device.phase not in ("home", "match-over"):
        device.play_hands(1) if chance.random() < 0.7 or not device.game["turn"] else device.move()
    elif step == "import":
        device.take_from(chance.choice(others))
    elif step == "reload":
        device.reload()
    elif step == "storage":
        device.full = not device.full
    elif step == "date":
        device.today = str(date.fromisoformat(device.today) + timedelta(chance.choice([-2, -1, 1, 1, 3])))
    elif step == "resign" and device.game and device.game["may"]["resign"]:
        device.do("resign")


@pytest.mark.parametrize("seed", range(4))
def test_three_devices_count_each_hand_exactly_once(seed):
    chance = Random(seed)
    devices = [Watched(chance) for _ in range(3)]
    for _ in range(70):
        wander(chance, device := chance.choice(devices), devices)
        device.check()
    first, second, third = (device.session.state.profile for device in devices)
    one_way, another = (
        merged(merged(first, second), third),
        merged(third, merged(merged(second, first), second)),
    )
    assert one_way.total["hands"] > 8
    assert (one_way.total, one_way.days, one_way.progress.won) == (
        another.total,
        another.days,
        another.progress.won,
    )
    for device, other in [
        *zip(devices[1:], devices, strict=False),
        *zip(devices, devices[2:] * 2, strict=False),
    ]:
        device.take_from(other)
    for device in devices:
        device.full = False
        device.do("home")
        device.reload()
        device.check()
        assert device.profile.total == one_way.total
