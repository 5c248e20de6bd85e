import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from spades.core.cards import SUIT_WORDS
from spades.core.games import GAMES
from spades.core.seats import SEAT_NAMES
from tests.app.visit import Visit, at_level


def test_a_hint_marks_a_legal_move_and_does_not_make_it():
    visit = at_level(5)
    for _ in range(2):
        before, hint = visit.sitting, visit.ask("hint")
        assert hint["key"] in visit.bids or hint["cards"][0] in before["turn"]["cards"]
        assert visit.sitting == before
        visit.move()


@pytest.mark.parametrize("game", GAMES)
def test_following_every_hint_costs_nothing_as_the_coach_learns_the_players_skill(game):
    visit = at_level(5, game=game)
    for _ in range(3):
        while visit.sitting["turn"]:
            visit.follow_hint()
        assert visit.ask("review")["decisions"] == []
        visit.do("next")
    assert visit.profile.skill > Visit().profile.skill


def test_the_first_help_says_that_it_gives_up_the_star():
    visit = at_level(5)
    assert [visit.ask("hint")["forfeit"] for _ in range(2)] == ["Help gives up the star.", None]


def test_a_hint_at_the_only_legal_move_is_no_help():
    visit = at_level(5, game="mirror")
    assert len(visit.bids) == 1
    assert visit.ask("hint")["forfeit"] is None
    while len(visit.move()["sitting"]["turn"]["cards"]) > 1:
        pass
    assert visit.ask("hint")["forfeit"] is None
    assert not visit.saved("ladder").helped


def test_warn_me_holds_a_blunder_back_and_counts_as_help():
    visit = at_level(5, warn=True)
    before = visit.sitting["table"]
    [step] = visit.do("bid", bid=13)["steps"]
    assert step["line"]["text"].endswith(" points. Help gives up the star.")
    assert (visit.sitting["table"], visit.saved("ladder").helped) == (before, True)
    assert visit.do(step["doubted"]["do"], bid=13, sure=True)["sitting"]["phase"] == "your-play"


def test_warn_me_is_silent_at_a_sound_move_and_in_a_counted_daily_deal():
    visit = at_level(5, warn=True)
    visit.do("bid", bid=at_level(5, warn=True).ask("hint")["key"])
    assert visit.phase == "your-play"
    visit.daily()
    assert visit.do("bid", bid=13)["sitting"]["phase"] == "your-play"


def test_a_beginners_first_hopeless_nil_asks_once():
    visit = Visit()
    visit.do("start", level=1, seed="readme")
    assert visit.do("bid", bid=0)["steps"][0]["doubted"] == {"do": "bid", "bid": 0}
    assert not visit.saved("ladder").helped
    assert visit.do("bid", bid=0)["sitting"]["phase"] == "your-play"
    assert at_level(1, "readme").do("bid", bid=0)["sitting"]["phase"] == "your-play"


def test_undo_stops_at_the_first_card_because_a_bid_stands():
    visit = at_level(5)
    first = visit.move()["sitting"]["table"]
    visit.moves(2)
    visit.do("undo")
    assert visit.do("undo")["sitting"]["table"] == first
    assert visit.refusal("undo") == "there is no card to take back"


def test_undo_passes_over_cards_that_played_themselves():
    visit, tables = at_level(5, autoPlay=True), []
    while visit.move()["sitting"]["turn"]:
        tables.append(visit.sitting["table"])
    visit = at_level(5, autoPlay=True)
    visit.moves(len(tables))
    assert len(tables) < 12
    assert [visit.do("undo")["sitting"]["table"] for _ in tables[1:]] == tables[-2::-1]


def test_the_tracker_shows_what_is_gone_and_who_is_out():
    visit = at_level(15)
    visit.moves(10)
    table, tracker = visit.saved("ladder").hand.table, visit.ask("tracker")
    places = [card["place"] for suit in tracker["suits"] for card in suit["cards"]]
    assert (places.count("gone"), places.count("yours")) == (len(table.played), 4)
    said = {(line.split()[0], suit) for line in tracker["voids"] for suit in SUIT_WORDS if suit in line}
    assert (
        said
        == {(SEAT_NAMES[seat], SUIT_WORDS[it]) for seat in (1, 2, 3) for it in table.voids[seat]}
        != set()
    )
    assert visit.ask("tracker", moment={"moves": 4, "scored": 0})["voids"] == []


def test_a_settled_hand_is_finished_in_one_tap_and_counts_as_usual():
    for seed in range(50):
        visit = at_level(15, str(seed))
        assert "not settled" in visit.refusal("finish")
        while visit.sitting["turn"] and not visit.sitting["may"]["finish"]:
            visit.move()
        if visit.sitting["turn"]:
            break
    assert visit.do("finish")["sitting"]["phase"] == "hand-over"
    assert visit.profile.total["hands"] == 1
    assert not visit.saved("ladder").helped


class UndoReloadAndReview(RuleBasedStateMachine):
    """A model that only remembers what it has seen: each list of the player's moves has one table."""

    @initialize(seed=st.text("abc", max_size=3), level=st.sampled_from([1, 7, 15]))
    def start(self, seed, level):
        self.visit, self.moves, self.seen, self.reviews = at_level(level, seed + "."), [], {}, {}

    @precondition(lambda self: self.visit.sitting["turn"])
    @rule(picks=st.lists(st.integers(0, 1), min_size=1, max_size=9))
    def move(self, picks):
        for pick in picks:
            if turn := self.visit.sitting["turn"]:
                self.moves.append((self.visit.bids[2:4] or turn["cards"])[-pick])
                self.visit.do("bid", bid=self.moves[-1]) if self.visit.bids else self.visit.do(
                    "play", card=self.moves[-1]
                )
                self.same_moves_give_the_same_table()

    @precondition(lambda self: self.visit.sitting["may"]["undo"])
    @rule()
    def undo(self):
        self.visit.do("undo")
        self.moves.pop()

    @precondition(lambda self: self.visit.phase == "hand-over")
    @rule()
    def next_hand(self):
        self.visit.do("next")

    @precondition(lambda self: self.visit.phase != "match-over")
    @rule()
    def reload(self):
        self.visit.reload()

    @precondition(lambda self: self.visit.sitting["may"]["review"])
    @rule(pick=st.integers(0, 5))
    def review(self, pick):
        hand = pick % (len(self.moves) // 14)
        review = self.visit.ask("review", hand=hand)
        own = [
            row["move"]["cards"][0]["card"]
            for step in review["replay"]["steps"][1:]
            for row in step["rows"]
            if row["seat"] == 0
        ]
        assert own == self.moves[hand * 14 + 1 : hand * 14 + 14]
        told = (review["replay"], review["decisions"])
        assert self.reviews.setdefault(hand, told) == told

    @invariant()
    def same_moves_give_the_same_table(self):
        table = self.visit.sitting["table"]
        assert self.seen.setdefault((table["caption"], *self.moves), table) == table


TestUndoReloadAndReview = UndoReloadAndReview.TestCase
TestUndoReloadAndReview.settings = settings(max_examples=20, stateful_step_count=30)
