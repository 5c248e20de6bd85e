import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.core.house import GAMES, choices_of, clash_in
from spades.core.rulebook import RULEBOOK
from tests.app.visit import Visit, at_level, in_free_play
from tests.core.rules import any_rules


@settings(max_examples=40)
@given(
    st.randoms(use_true_random=True),
    st.integers(1, 16),
    st.integers(1, 16),
    st.sampled_from(["playbook", "random"]),
)
def test_any_table_plays_adds_up_and_reloads(random, rivals, ace, player):
    rules = choices_of(any_rules(random))
    visit = in_free_play(rules, rivals, ace, seed=f"{rules}")
    assert visit.game["rules"]["facts"].items() >= rules.items()
    for _ in range(3):
        assert visit.move(player)["game"] == visit.reload()["game"]
    visit.finish_hand(player)
    summary = visit.game["summary"]
    for side, shown in enumerate(summary["sides"]):
        points = sum(row["cells"][side]["points"] for row in summary["rows"] if row["cells"][side])
        assert points == shown["points"] == shown["after"] - shown["before"]
    assert visit.ask("review")["replay"]["steps"][-1]["title"] == "Trick 13"


def table_with(rules):
    return {"rivals": 8, "ace": 15, "rules": rules}


@pytest.mark.parametrize("game", GAMES)
def test_the_form_offers_every_value_of_every_rule_but_never_a_clash(game):
    form = Visit().ask("table-form", table=table_with({"game": game}))
    fields = {field["rule"]: field for group in form["groups"] for field in group["fields"]}
    offered = {rule: {it["value"] for it in field["options"]} for rule, field in fields.items()}
    assert offered == {name: set(rule.usual) for name, rule in RULEBOOK.items()}
    assert [it["title"] for it in form["named"] if it["chosen"]] == [GAMES[game].title]
    for rule, field in fields.items():
        assert bool(field["note"]) != all(it["allowed"] for it in field["options"])
        for option in field["options"]:
            assert option["allowed"] == (not clash_in(GAMES[game].choices | {rule: option["value"]}))


def test_a_table_is_kept_under_a_name_and_sent_as_a_link():
    visit, table, name = Visit(), table_with({"pack": "jokers", "board": "4"}), "<b>Gran’s</b>"
    form = visit.ask("save-table", table=table, name=f" {name} ")
    assert "another table has that name" in visit.refusal("save-table", table=table_with({}), name=name)
    assert "a name first" in visit.refusal("save-table", table=table, name=" ")
    assert "at most 40" in visit.refusal("save-table", table=table, name="x" * 41)
    visit.reload()
    assert visit.ask("table-form")["named"][-1] == {
        "title": name,
        "table": table,
        "saved": True,
        "chosen": False,
    }
    assert not visit.ask("delete-table", table=table, name=name)["named"][-1]["saved"]
    assert Visit().ask("table-form", fragment=f"#{form['link'].upper()}.")["table"] == table
    assert "cut short" in Visit().refusal("table-form", fragment=form["link"][:-9])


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
    assert visit.saved("free").lineup == ("expert", "level:1", "expert")
    assert visit.do("start", level=2)["game"] == ladder
    assert visit.do("free")["game"] == free == visit.reload()["game"]


def test_play_again_keeps_the_table_even_after_another_was_considered():
    visit = in_free_play({"play-to": "one-hand"}, rivals=16, ace=5)
    visit.move()
    assert "replaces" in visit.ask("free", table={"rivals": 1, "ace": 1, "rules": {}})
    visit.finish_hand()
    facts = visit.do("next")["game"]["rules"]["facts"]
    assert (facts["play-to"], facts["rivals"], facts["ace"]) == ("one-hand", "expert", "bold")
