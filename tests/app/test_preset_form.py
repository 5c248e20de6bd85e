"""The free-play form: what it offers, what a choice does to the other rules, and what it refuses."""

from random import Random

import pytest

from spades.app.saves import links
from spades.core.games import GAMES
from spades.core.house import DEFAULTS, applies
from spades.core.rulebook import RULEBOOK
from tests.app.visit import Visit


def fields(form):
    return {field["rule"]: field for group in form["groups"] for field in group["fields"]}


def choosing(visit, *choices):
    """The form after each of these, as in "nil=50"."""
    for choice in choices:
        rule, value = choice.split("=")
        form = visit.ask("choose-rule", rule=rule, value=value)
    return form


@pytest.mark.parametrize("game", GAMES)
def test_a_named_game_shows_the_rules_that_apply_and_no_difference(game):
    form = Visit().ask("pick-game", game=game)
    assert (form["game"], form["differences"], form["mayReset"]) == (game, None, False)
    assert [*fields(form)] == [*RULEBOOK]
    for name, field in fields(form).items():
        assert [value for value, _ in field["options"]] == [*RULEBOOK[name].usual]
        assert (field["applies"], field["mark"]) == (applies(name, GAMES[game].choices), "")


def test_whatever_is_offered_can_be_chosen_and_every_difference_is_marked_and_listed():
    random, visit = Random(1), Visit()
    for game in GAMES:
        form = visit.ask("pick-game", game=game)
        for _ in range(25):
            before = fields(form)
            rule = random.choice([name for name, field in before.items() if field["applies"]])
            value, numbers = random.choice(before[rule]["options"])[0], RULEBOOK[rule].numbers
            if before[rule]["other"] and random.random() < 0.5:
                value = str(random.randint(numbers.low, numbers.high))
            form = choosing(visit, f"{rule}={value}")
            now, games = fields(form), DEFAULTS | GAMES[game].choices
            assert now[rule]["chosen"] == value
            assert value in RULEBOOK[rule].usual or now[rule]["other"]["value"] == value.replace("-", "−")
            different = [name for name, field in now.items() if field["chosen"] != games[name]]
            assert [name for name, field in now.items() if field["mark"]] == different
            listed = form["differences"]["lines"] if different else []
            assert [line.split(": ")[0] for line in listed] == [RULEBOOK[name].label for name in different]
            moved = [name for name in now if name != rule and now[name]["chosen"] != before[name]["chosen"]]
            assert bool(now[rule]["note"]) == bool(moved)
            assert all(RULEBOOK[name].label in now[rule]["note"] for name in moved)


def test_team_bidding_turns_nil_off_and_says_so_and_leaving_it_brings_nil_back():
    visit = Visit()
    form = choosing(visit, "bidding=team")
    assert fields(form)["bidding"]["note"] == "That also changed Nil: Not allowed"
    assert not fields(form)["nil"]["applies"]
    assert form["differences"] == {
        "title": "Changed from Secret bids",
        "lines": ["Bids: As a team", "Nil: Not allowed"],
    }
    assert choosing(visit, "bidding=hidden")["differences"] is None


def test_a_rule_that_is_hidden_keeps_no_odd_value():
    assert choosing(Visit(), "pass=nil", "pass-cards=4", "pass=off")["preset"]["rules"] == {}


@pytest.mark.parametrize(
    ("choice", "read"),
    [
        ("play-to= 250 ", "250"),
        ("play-to=1,250", "1250"),
        ("lose-at=−250", "-250"),
        ("lose-at=-250", "-250"),
        ("lose-at=250", "-250"),
        ("nil=Off", "off"),
    ],
)
def test_a_number_is_read_as_people_type_it(choice, read):
    assert [*choosing(Visit(), choice)["preset"]["rules"].values()] == [read]


@pytest.mark.parametrize(
    ("rule", "value", "bounds"),
    [
        ("play-to", "5000", "50 to 2,000"),
        ("play-to", "lots", "50 to 2,000"),
        ("nil", "12.5", "10 to 250"),
        ("lose-at", "20", "−1,000 to −50"),
    ],
)
def test_a_wrong_number_gets_the_range_and_changes_nothing(rule, value, bounds):
    visit = Visit()
    assert visit.refusal("choose-rule", rule=rule, value=value) == f"type a whole number from {bounds}"
    assert visit.stored == Visit().stored


def test_a_wrong_number_in_a_link_gets_the_range():
    link = links._packed("table", {"rivals": 8, "ace": 15, "rules": {"nil": "999"}})
    assert "a whole number from 10 to 250" in Visit().refusal("preset-form", fragment=link)
