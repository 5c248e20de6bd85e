from hypothesis import given, settings
from hypothesis import strategies as st

from tests.app.visit import at_level, in_free_play
from tests.core.rules import RELEASED_RULES

RULES = st.fixed_dictionaries(
    {rule: st.sampled_from(list(values)) for rule, values in RELEASED_RULES.items()}
)


@settings(max_examples=40)
@given(RULES, st.integers(1, 16), st.integers(1, 16), st.sampled_from(["playbook", "random"]))
def test_any_table_plays_adds_up_and_reloads(rules, rivals, ace, player):
    visit = in_free_play(rules, rivals, ace, seed=f"{rules}")
    assert visit.game["rules"]["facts"].items() >= rules.items()
    assert (0 in visit.game["turn"]["bids"]) == (rules["nil"] != "off")
    visit.moves(3)
    assert visit.game == visit.reload()["game"]
    visit.finish_hand(player)
    summary = visit.game["summary"]
    for team in (0, 1):
        points = sum(row["cells"][team]["points"] for row in summary["rows"] if row["cells"][team])
        assert points == summary["points"][team] == summary["after"][team] - summary["before"][team]
    assert len(visit.ask("review")["tricks"]) == 13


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
    assert visit.do("next")["game"]["rules"]["facts"]["play-to"] == "one-hand"


def test_a_free_match_is_kept_beside_the_ladders():
    visit = at_level(2)
    ladder = visit.move()["game"]
    visit.do("free", table={"rivals": 16, "ace": 1, "rules": {}})
    free = visit.move()["game"]
    assert visit.profile.match_of("free").computers == ("expert", "level:1", "expert")
    assert visit.do("start", level=2)["game"] == ladder
    assert visit.do("free")["game"] == free == visit.reload()["game"]


def test_play_again_keeps_the_table_even_after_another_was_considered():
    visit = in_free_play({"play-to": "one-hand"}, rivals=16, ace=5)
    visit.move()
    assert "replaces" in visit.ask("free", table={"rivals": 1, "ace": 1, "rules": {}})
    visit.finish_hand()
    facts = visit.do("next")["game"]["rules"]["facts"]
    assert (facts["play-to"], facts["rivals"], facts["ace"]) == ("one-hand", "expert", "bold")
