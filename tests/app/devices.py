"""Visits that are open side by side, each with storage that may be full."""

import json
from itertools import count
from random import Random

from spades.app import entry
from tests.app.visit import Visit

_NUMBERS = count()


def free_table(length, **rules):
    return {"rivals": 1, "ace": 1, "rules": {"play-to": length, **rules}}


class Device(Visit):
    def __init__(self, stored=(), chance=None, full=False):
        self.session, self.chance = entry.Session(), chance or Random(next(_NUMBERS))
        self.full, self.disk = full, dict(stored)
        super().__init__(stored)

    def attempt(self, command, **arguments):
        """As on the page, storage takes all that is owed to it or nothing, and a reload forgets the debt."""
        entry._session = self.session
        if command == "open":
            self.stored = arguments["stored"] = self.disk
        reply = super().attempt(command, **{"entropy": f"{self.chance.getrandbits(128):032x}"} | arguments)
        self.disk = self.disk if self.full else self.stored
        return reply

    def move(self, player="playbook"):
        entry._session = self.session
        return super().move(player)

    def play_hands(self, number, player="playbook"):
        for _ in range(number):
            if not self.sitting["turn"]:
                self.do("next")
            self.finish_hand(player)

    def preview(self, other):
        return self.ask("preview-import", text=other.ask("export")["text"])

    def take_from(self, other, **answers):
        """What Import says that it changed."""
        return self.ask("import", text=other.ask("export")["text"], mode="merge", **answers)["changes"]

    @property
    def hands(self):
        return self.profile.total["hands"]


def with_totals(hands, first_block=0, last_nils=0):
    """A device with only the totals that version 1 kept. Each block of ten hands has figures of its own."""
    sizes = [min(10, hands - start) for start in range(0, hands, 10)]
    blank = dict.fromkeys(("nils", "nils_made", "par_hands", "over_par"), 0)
    blocks = [
        blank | {"hands": size, "bids": size, "bids_made": size, "bags": first_block + place + size}
        for place, size in enumerate(sizes)
    ]
    blocks[-1]["nils"] = last_nils
    total = {name: sum(block[name] for block in blocks) for name in blocks[0]}
    stats = {"version": 1, "total": total, "trend": blocks, "matches": {}, "mistakes": {}}
    return Device({"spades:stats": json.dumps(stats)})
