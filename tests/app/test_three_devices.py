"""Three devices that play, import, reload and run out of room in any order count each hand exactly once."""

from datetime import date, timedelta
from itertools import count
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from spades.app.model.sitting import Contest, LadderMatch
from spades.app.saves.merging import merged
from tests.app.devices import Device, free_table

_PLAYINGS = count()


class Watched(Device):
    """Also notes, apart from the game, which hands it has heard of and how their matches ended."""

    def __init__(self, seed):
        self.heard, self.on_disk = set(), set()
        super().__init__(chance=Random(seed))

    @property
    def under_way(self):
        return self.session.state.profile.under_way(Contest)

    def attempt(self, command, **arguments):
        before = self.under_way
        self.heard = set(self.on_disk) if command == "open" else self.heard
        reply, match = super().attempt(command, **arguments), self.session.state.sitting
        if match and match.on_record and match.hand.over and command in ("bid", "play"):
            self.heard.add(("over" if match.over else "hand", match.id, match.hands_over, next(_PLAYINGS)))
        if command == "resign" or arguments.get("replace"):
            left = {it.id for it in self.session.state.profile.sittings}
            gone = (it for it in before if it.id not in left and it.begun and it.on_record)
            self.heard |= {("resigned", it.id, it.hands_over, None) for it in gone}
        self.on_disk = self.on_disk if self.full else set(self.heard)
        return reply

    def take_from(self, other):
        self.heard |= other.heard
        return super().take_from(other)

    def check(self):
        total, hands = self.session.state.profile.total, [it for it in self.heard if it[0] != "resigned"]
        reached = {it[1:3] for it in hands}
        ended = {
            match
            for event, match, number, _ in self.heard
            if event == "over" or (event == "resigned" and (match, number + 1) not in reached)
        }
        assert total["hands"] == len(hands)
        assert sum(count for name, count in total.items() if name.startswith("played:")) == len(ended)


SEAT = st.integers(0, 2)


class ThreeDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = [Watched(seed) for seed in range(3)]
        # They begin with a match in common, since that is where a hand could be lost or counted twice.
        self.start(0, "four-hands")
        self.play(0, whole_hand=True)
        self.carry(0, 1)

    @rule(which=SEAT, kind=st.sampled_from(["one-hand", "four-hands", "start", "daily"]))
    def start(self, which, kind):
        if kind in ("start", "daily"):
            self.devices[which].do(kind, level=1, replace=True, again=True)
        else:
            self.devices[which].do("free", preset=free_table(kind), replace=True)

    @rule(which=SEAT, whole_hand=st.booleans())
    def play(self, which, whole_hand):
        device = self.devices[which]
        if device.phase in ("home", "match-over") and device.under_way:
            match = device.under_way[0]
            name = "start" if isinstance(match, LadderMatch) else match.category
            device.do(name, level=1, replace=True, again=True)
        if device.phase not in ("home", "match-over"):
            device.play_hands(1) if whole_hand or not device.sitting["turn"] else device.move()

    @rule(source=SEAT, target_device=SEAT)
    def carry(self, source, target_device):
        self.devices[target_device].take_from(self.devices[source])

    @rule(which=SEAT)
    def reload(self, which):
        self.devices[which].reload()

    @rule(which=SEAT)
    def fill_or_free_storage(self, which):
        self.devices[which].full = not self.devices[which].full

    @rule(which=SEAT, days=st.sampled_from([-2, -1, 1, 3]))
    def change_the_date(self, which, days):
        self.devices[which].today = str(date.fromisoformat(self.devices[which].today) + timedelta(days))

    @rule(which=SEAT)
    def resign(self, which):
        if (game := self.devices[which].sitting) and game["may"]["resign"]:
            self.devices[which].do("resign")

    @invariant()
    def each_hand_and_match_counts_once(self):
        for device in self.devices:
            device.check()

    def teardown(self):
        first, second, third = (device.session.state.profile for device in self.devices)
        one_way, another = (
            merged(merged(first, second), third),
            merged(third, merged(merged(second, first), second)),
        )
        assert (one_way.total, one_way.days, one_way.progress.won) == (
            another.total,
            another.days,
            another.progress.won,
        )
        for source, target in ((0, 1), (1, 2), (2, 0), (2, 1)):
            self.carry(source, target)
        for device in self.devices:
            device.full = False
            device.do("home")
            device.reload()
            device.check()
            assert device.profile.total == one_way.total


TestThreeDevices = ThreeDevices.TestCase
TestThreeDevices.settings = settings(max_examples=8, stateful_step_count=50)
