"""The page's side of the conversation: JSON through the entry point, and a dict for localStorage."""

import json

from spades.app import entry
from spades.app.saves.storage import load_profile
from spades.core.cards import card_name
from spades.core.moves import BID, BLIND, PASS, written
from spades.players.roster import player_named


def progress_with(won=(), **more):
    saved = {"version": 1, "won": list(won), "stars": [], "taught": [], "lastPlayed": None} | more
    return {"spades:progress": json.dumps(saved)}


ALL_OPEN = progress_with(range(1, 16))


class Visit:
    """The entry point holds one session, so only the latest visit may be used."""

    def __init__(self, stored=(), today="2027-01-31"):
        self.stored, self.today = dict(stored), today
        self.reload()

    def reload(self):
        return self.do("open", stored=self.stored)

    def attempt(self, command, **arguments):
        request = {"do": command, "today": self.today, "entropy": "0" * 32} | arguments
        self.reply = json.loads(entry.handle(json.dumps(request)))
        self.stored = {
            key: text for key, text in (self.stored | self.reply["store"]).items() if text is not None
        }
        return self.reply

    def do(self, command, **arguments):
        assert "error" not in self.attempt(command, **arguments), self.reply["error"]
        return self.reply

    def ask(self, command, **arguments):
        return self.do(command, **arguments)["answer"]

    def refusal(self, command, **arguments):
        return self.attempt(command, **arguments)["error"]

    @property
    def game(self):
        return self.reply["game"]

    @property
    def phase(self):
        return self.game["phase"] if self.game else "home"

    @property
    def profile(self):
        """As it is stored."""
        return load_profile(self.stored).profile

    def move(self, player="playbook"):
        """Makes the move that a computer player would make in South."""
        view = entry._session.state.game.view
        choice = player_named(player).move(view, "south").choice
        if view.phase == PASS:
            second = player_named(player).move(view.after_passing(choice), "south").choice
            return self.do("pass", cards=[card_name(choice), card_name(second)])
        if view.phase == BLIND:
            return self.do(written(BLIND, choice))
        if view.phase == BID:
            return self.do("bid", bid=choice, sure=True)
        return self.do("play", card=card_name(choice))

    def follow_hint(self):
        hint = self.ask("hint")
        if self.phase == "your-bid":
            return self.do("bid", bid=hint["key"], sure=True)
        if self.phase == "your-play":
            return self.do("play", card=hint["cards"][0])
        return self.do(hint["key"] or "pass", cards=hint["cards"])

    def daily(self, **arguments):
        """Past the sheet that explains the first one."""
        reply = self.do("daily", **arguments)
        explains = "daily" in (reply["answer"] or {}) and not reply["answer"]["daily"]["result"]
        return self.do("daily", again=True, **arguments) if explains else reply

    @property
    def bids(self):
        question = self.game["turn"]["question"] or {"keys": []}
        return [key["command"]["bid"] for key in question["keys"] if key["allowed"]]

    def moves(self, number):
        for _ in range(number):
            self.move()

    def finish_hand(self, player="playbook"):
        while self.game["turn"]:
            self.move(player)

    def finish_match(self, player="playbook"):
        self.finish_hand(player)
        while self.phase != "match-over":
            self.do("next")
            self.finish_hand(player)

    def work_out_par(self, **which):
        while not self.ask("par", **which)["done"]:
            pass
        return self.reply["answer"]


def at_level(level, seed="test", stored=ALL_OPEN, game="secret", **settings):
    visit = Visit(stored)
    for name, value in settings.items():
        visit.do("set", name=name, value=value)
    visit.do("start", level=level, seed=seed, game=game)
    return visit


def in_free_play(rules, rivals=15, ace=15, seed="test"):
    visit = Visit()
    visit.do("free", table={"rivals": rivals, "ace": ace, "rules": rules}, seed=seed)
    return visit
