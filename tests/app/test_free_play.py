from hypothesis import assume, given, settings
from hypothesis import strategies as st

from spades.app.features.free_play import rematch
from spades.app.play.state import State
from spades.core.house import choices_of
from tests.app.visit import Visit, at_level, in_free_play
from tests.core.rules import any_rules

ENDLESS = {"bids": "mirror", "pack": "joker-deuce-deuce"}


@settings(max_examples=40)
@given(
    st.randoms(use_true_random=True),
    st.integers(1, 16),
    st.integers(1, 16),
    st.sampled_from(["playbook", "random"]),
)
def test_any_table_plays_adds_up_and_reloads(random, rivals, ace, player):
    rules = choices_of(any_rules(random))
    visit = Visit()
    reply = visit.attempt("free", preset={"rivals": rivals, "ace": ace, "rules": rules}, seed=f"{rules}")
    assume(not reply.get("error", "").startswith("with these rules and players"))
    assert visit.sitting["rules"]["facts"].items() >= rules.items()
    for _ in range(3):
        assert visit.move(player)["sitting"] == visit.reload()["sitting"]
    visit.finish_hand(player)
    summary = visit.sitting["summary"]
    for side, shown in enumerate(summary["sides"]):
        points = sum(row["cells"][side]["points"] for row in summary["rows"] if row["cells"][side])
        assert points == shown["points"] == shown["after"] - shown["before"]
    assert visit.ask("review")["replay"]["steps"][-1]["title"] == "Trick 13"


def test_a_table_that_would_never_end_is_refused_with_the_reason_and_a_remedy():
    visit = Visit()
    for rule, value in ENDLESS.items():
        visit.do("choose-rule", rule=rule, value=value)
    for refusal in (visit.refusal("check-preset"), visit.refusal("free")):
        assert "might never end: set a score to lose at" in refusal
    assert visit.saved("free") is None
    visit.do("choose-rule", rule="lose-at", value="-200")
    assert visit.do("free", preset=visit.ask("check-preset")["preset"])["sitting"]["phase"] == "your-bid"


def test_an_endless_match_that_is_stored_is_continued_and_rematched(monkeypatch):
    with monkeypatch.context() as before_the_check:
        before_the_check.setattr("spades.app.features.free_play.endless.check_ends", lambda _: None)
        visit = in_free_play(ENDLESS)
    game = visit.move()["sitting"]
    visit.do("home")
    assert visit.do("free")["sitting"] == game
    assert rematch(State(visit.profile), visit.saved("free")).match.rules == visit.saved("free").match.rules


def test_open_bids_show_in_turn_from_the_leader():
    visit = in_free_play({"bidding": "open"})
    visit.finish_hand()
    steps = visit.do("next")["steps"]
    shown = [[seat["bid"] is not None for seat in step["table"]["seats"]] for step in steps]
    assert shown == [[False] + [True] * n + [False] * (3 - n) for n in range(4)]


def test_a_single_hand_ends_the_match_and_opens_no_level():
    visit = in_free_play({"play-to": "one-hand"}, rivals=1)
    visit.finish_hand("expert")
    assert visit.phase == "match-over"
    assert visit.profile.progress.won == set()
    assert visit.do("next")["sitting"]["rules"]["facts"]["play-to"] == "one-hand"


def test_a_free_match_is_kept_beside_the_ladders():
    visit = at_level(2)
    ladder = visit.move()["sitting"]
    visit.do("free", preset={"rivals": 16, "ace": 1, "rules": {}})
    free = visit.move()["sitting"]
    assert visit.saved("free").lineup == ("expert", "level:1", "expert")
    assert visit.do("start", level=2)["sitting"] == ladder
    assert visit.do("free")["sitting"] == free == visit.reload()["sitting"]


def test_play_again_keeps_the_table_even_after_another_was_considered():
    visit = in_free_play({"play-to": "one-hand"}, rivals=16, ace=5)
    visit.move()
    assert "replaces" in visit.ask("free", preset={"rivals": 1, "ace": 1, "rules": {}})
    visit.finish_hand()
    facts = visit.do("next")["sitting"]["rules"]["facts"]
    assert (facts["play-to"], facts["rivals"], facts["ace"]) == ("one-hand", "expert", "bold")
