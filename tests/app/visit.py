"""The page's side of the conversation: JSON through the entry point, and a dict for localStorage."""

import json

from spades.app import entry
from spades.app.model.sitting import DailyDeal, FreeMatch, LadderMatch
from spades.app.saves.storage import open_storage
from spades.core.cards import card_name
from spades.core.moves import BID, BLIND, PASS, written
from spades.players.roster import player_named

PROGRESS, QUEUE, MATCH = "spades:v3:progress", "spades:v3:queue", "spades:v3:match:"
KINDS = {"ladder": LadderMatch, "free": FreeMatch, "daily": DailyDeal}


def progress_with(won=(), stars=(), **more):
    saved = {
        "won": {"secret": [*won]},
        "stars": {"secret": [*stars]},
        "lessons": [],
        "puzzles": [],
        "tips": [],
    }
    return {PROGRESS: json.dumps(saved | more)}


def match_key(stored):
    """The key of the match played last."""
    return MATCH + json.loads(stored[QUEUE])["order"][0]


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
    def sitting(self):
        return self.reply["sitting"]

    @property
    def phase(self):
        return self.sitting["phase"] if self.sitting else "home"

    @property
    def profile(self):
        """As it is stored."""
        return open_storage(self.stored).profile

    def saved(self, kind, game=None):
        """The stored match of this kind that is under way, if there is one."""
        return next((it for it in self.profile.under_way(KINDS[kind]) if not game or it.game == game), None)

    def move(self, player="playbook"):
        """Makes the move that a computer player would make in South."""
        view = entry._session.state.sitting.view
        choice = player_named(player).move(view, "south").choice
        if view.phase == PASS:
            cards = [choice]
            while len(cards) < view.rules.pass_cards:
                view = view.after_passing(cards[-1])
                cards.append(player_named(player).move(view, "south").choice)
            return self.do("pass", cards=[*map(card_name, cards)])
        if view.phase == BLIND:
            return self.choose_blind(written(BLIND, choice))
        if view.phase == BID:
            return self.do("bid", bid=choice, sure=True)
        return self.do("play", card=card_name(choice))

    def choose_blind(self, choice):
        return self.do("blind", target=choice) if isinstance(choice, int) else self.do(choice)

    def follow_hint(self):
        hint = self.ask("hint")
        if self.phase == "your-bid":
            return self.do("bid", bid=hint["key"], sure=True)
        if self.phase == "your-play":
            return self.do("play", card=hint["cards"][0])
        return self.choose_blind(hint["key"]) if hint["key"] else self.do("pass", cards=hint["cards"])

    def daily(self, **arguments):
        """Past the sheet that explains the first one."""
        reply = self.do("daily", **arguments)
        explains = "daily" in (reply["answer"] or {}) and not reply["answer"]["daily"]["result"]
        return self.do("daily", again=True, **arguments) if explains else reply

    @property
    def bids(self):
        question = self.sitting["turn"]["question"] or {"keys": []}
        return [key["command"]["bid"] for key in question["keys"] if key["allowed"]]

    def moves(self, number):
        for _ in range(number):
            self.move()

    def finish_hand(self, player="playbook"):
        while self.sitting["turn"]:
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
    visit.do("free", preset={"rivals": rivals, "ace": ace, "rules": rules}, seed=seed)
    return visit
