from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.app.visit import at_level


def test_a_hint_marks_a_legal_move_and_does_not_make_it():
    visit = at_level(5)
    for offered in ("bids", "cards"):
        before = visit.game
        assert visit.ask("hint")["choice"] in before["turn"][offered]
        assert visit.game == before
        visit.move()


def test_following_every_hint_costs_nothing():
    visit = at_level(5)
    while visit.game["turn"]:
        choice = visit.ask("hint")["choice"]
        visit.do("bid", bid=choice) if visit.phase == "your-bid" else visit.do("play", card=choice)
    assert visit.ask("review")["decisions"] == []


def test_undo_stops_at_the_first_card_because_a_bid_stands():
    visit = at_level(5)
    first = visit.move()["game"]["table"]
    visit.moves(2)
    visit.do("undo")
    assert visit.do("undo")["game"]["table"] == first
    assert visit.refusal("undo") == "there is no card to take back"


def test_undo_passes_over_cards_that_played_themselves():
    visit, tables = at_level(5, autoPlay=True), []
    while visit.move()["game"]["turn"]:
        tables.append(visit.game["table"])
    visit = at_level(5, autoPlay=True)
    visit.moves(len(tables))
    assert len(tables) < 12
    assert [visit.do("undo")["game"]["table"] for _ in tables[1:]] == tables[-2::-1]


def test_the_tracker_shows_what_is_gone_and_who_is_out():
    visit = at_level(15)
    visit.moves(10)
    table, tracker = visit.profile.match_of("ladder").hand.table, visit.ask("tracker")
    places = [card["place"] for suit in tracker.values() for card in suit["cards"]]
    assert (places.count("gone"), places.count("yours")) == (len(table.played), 4)
    shown_out = {(seat, "CDHS"[suit]) for seat in (1, 2, 3) for suit in table.voids[seat]}
    assert {(seat, suit) for suit in tracker for seat in tracker[suit]["void"]} == shown_out != set()


def test_a_settled_hand_is_finished_in_one_tap_and_counts_as_usual():
    for seed in range(50):
        visit = at_level(15, str(seed))
        assert "not settled" in visit.refusal("finish")
        while visit.game["turn"] and not visit.game["may"]["finish"]:
            visit.move()
        if visit.game["turn"]:
            break
    assert visit.do("finish")["game"]["phase"] == "hand-over"
    assert visit.profile.total["hands"] == 1
    assert not visit.profile.match_of("ladder").helped


class UndoReloadAndReview(RuleBasedStateMachine):
    """A model that only remembers what it has seen: each list of the player's moves has one table."""

    @initialize(seed=st.text("abc", max_size=3), level=st.sampled_from([1, 7, 15]))
    def start(self, seed, level):
        self.visit, self.moves, self.seen, self.reviews = at_level(level, seed + "."), [], {}, {}

    @precondition(lambda self: self.visit.game["turn"])
    @rule(picks=st.lists(st.integers(0, 1), min_size=1, max_size=9))
    def move(self, picks):
        for pick in picks:
            if turn := self.visit.game["turn"]:
                self.moves.append((turn["bids"][3:5] or turn["cards"])[-pick])
                self.visit.do("bid", bid=self.moves[-1]) if turn["bids"] else self.visit.do(
                    "play", card=self.moves[-1]
                )
                self.same_moves_give_the_same_table()

    @precondition(lambda self: self.visit.game["may"]["undo"])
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

    @precondition(lambda self: self.visit.game["may"]["review"])
    @rule(pick=st.integers(0, 5))
    def review(self, pick):
        hand = pick % (len(self.moves) // 14)
        review = self.visit.ask("review", hand=hand)
        own = [play["card"] for trick in review["tricks"] for play in trick["plays"] if play["seat"] == 0]
        assert own == self.moves[hand * 14 + 1 : hand * 14 + 14]
        told = (review["tricks"], review["decisions"])
        assert self.reviews.setdefault(hand, told) == told

    @invariant()
    def same_moves_give_the_same_table(self):
        table = self.visit.game["table"]
        assert self.seen.setdefault((table["caption"], *self.moves), table) == table


TestUndoReloadAndReview = UndoReloadAndReview.TestCase
TestUndoReloadAndReview.settings = settings(max_examples=20, stateful_step_count=30)
