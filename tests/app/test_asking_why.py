"""Why?, Read the table, the plan, a second guess and Show me."""

from itertools import count

import pytest

from spades.core.games import GAMES
from tests.app.setups import POSITION, enter
from tests.app.visit import Visit, at_level


def name_of(move):
    return move if isinstance(move, str) else move["card"]


def test_why_puts_the_hinted_move_first_and_a_bid_has_its_spread():
    visit = at_level(15)
    hint, why = visit.ask("hint"), visit.ask("why")
    assert hint["why"]
    assert why["spread"] == hint["spread"]
    assert sum(why["spread"]) == pytest.approx(100, abs=4)
    assert why["moves"][0]["move"] == str(hint["key"] or "Nil")
    while visit.move()["sitting"]["turn"]:
        hint, why = visit.ask("hint"), visit.ask("why")
        assert (hint["why"], why["spread"]) == (bool(why["moves"]), None)
        assert [name_of(it["move"]) for it in why["moves"] if it["best"]] == hint["cards"] * hint["why"]
        assert all(len(it["figures"]) == len(why["stakes"]) for it in why["moves"])


@pytest.mark.parametrize("command", ["why", "plan", "likely"])
def test_what_the_expert_thinks_is_help(command):
    visit = at_level(15)
    visit.move()
    while not (visit.ask(command) and len(visit.sitting["turn"]["cards"]) > 1):
        visit.move()
    assert visit.saved("ladder").helped


def test_what_is_certain_is_no_help_and_says_what_a_guess_would_cost():
    visit = at_level(15)
    visit.moves(9)
    reading = visit.ask("certain")
    assert reading["certain"]
    assert (reading["mayGuess"], reading["forfeit"]) == (True, "Help gives up the star.")
    assert not visit.saved("ladder").helped


@pytest.mark.parametrize("place", ["daily", "puzzle"])
def test_where_help_is_not_allowed_only_what_is_certain_is_told(place):
    visit = at_level(15)
    if place == "daily":
        visit.daily()
        while visit.phase != "your-play":
            visit.move()
    else:
        visit.do("puzzle", theme="cutting")
    reading = visit.ask("certain")
    assert reading["certain"]
    assert not reading["mayGuess"]
    for command in "likely", "plan", "why":
        assert "without hints" in visit.refusal(command)


def test_nothing_runs_ahead_of_the_animation():
    visit, told = at_level(15), []
    for _ in range(8):
        moment = visit.move()["sitting"]["table"]["moment"]
        told.append(
            (moment, visit.ask("certain")["certain"], visit.ask("likely"), visit.ask("plan")["sentences"])
        )
    assert told[0][1:] != told[-1][1:]
    for moment, certain, likely, plan in told:
        assert visit.ask("certain", moment=moment)["certain"] == certain
        assert visit.ask("likely", moment=moment) == likely
        assert visit.ask("plan", moment=moment)["sentences"] == plan


def test_a_plan_asked_for_too_soon_costs_nothing():
    visit = at_level(15)
    assert "once that has begun" in visit.refusal("plan")
    assert not visit.saved("ladder").helped


def test_a_second_guess_is_judged_as_the_review_judges(reviewed):
    decisions = reviewed.ask("review")["decisions"]
    assert len(decisions) > 1
    for decision in decisions:
        position = decision["position"]
        bids = {name: bid for bid, name in position["bids"]}
        played, better = (
            {"card": move["cards"][0]["card"]} if move["cards"] else {"bid": bids[move["word"]]}
            for move in (decision["played"], decision["better"])
        )
        assert reviewed.ask("guess", move=decision["move"], **better) == {"right": True, "risk": None}
        assert reviewed.ask("guess", move=decision["move"], **played) == {
            "right": False,
            "risk": decision["risk"],
        }
        weighed = reviewed.ask("why-then", move=decision["move"])["moves"]
        assert [it["cost"] for it in weighed if it["played"]] == [decision["cost"]]


def test_a_question_about_the_wrong_move_is_refused(reviewed):
    for command in "why-then", "show-me":
        for move in -1, 1, 999:
            assert reviewed.refusal(command, move=move) == "that move was not yours"
    last = max(it for it in range(56) if "error" not in reviewed.attempt("why-then", move=it))
    assert "no fault" in reviewed.refusal("show-me", move=last)
    fault = next(it for it in reviewed.ask("review")["decisions"] if it["position"]["cards"])
    held = {it["card"] for it in fault["position"]["holding"]}
    absent = next(card for card in reviewed.ask("review")["replay"]["faces"] if card not in held)
    assert reviewed.refusal("guess", move=fault["move"], card=absent)


def test_a_review_shows_no_secret_bid_that_the_player_had_not_seen(reviewed):
    reviewed.do("next")
    reviewed.do("bid", bid=13)
    reviewed.finish_hand()
    [bid] = (it for it in reviewed.ask("review")["decisions"] if it["when"] == "Your bid")
    assert [seat["tally"] for seat in bid["position"]["seats"]] == [None] * 4


@pytest.mark.parametrize("game", GAMES)
def test_show_me_runs_from_the_move_to_the_trick_that_it_speaks_of(game):
    visit = at_level(5, game=game)
    while not (visit.sitting["may"]["review"] and (decisions := visit.ask("review")["decisions"])):
        if not visit.sitting["turn"]:
            visit.do("next")
        visit.finish_hand("random")
    decision, stored, tried = decisions[0], visit.stored, 0
    while not (found := (answer := visit.ask("show-me", move=decision["move"], tried=tried))["found"]):
        tried += 1
    assert tried < answer["slices"]
    assert (found["deal"] == "This is the real deal.") == (tried == 0)
    for line in "played", "better":
        playout = found[line]
        assert playout["move"].endswith(decision[line]["word"])
        [winner] = (row for row in playout["steps"][-1]["rows"] if row["wins"])
        assert playout["outcome"].startswith(winner["name"])
        assert winner["move"]["word"] in playout["outcome"]
        if decision["position"]["cards"]:
            assert playout["steps"][0]["title"] == decision["when"]
    assert visit.stored == stored


def test_the_trick_that_solves_a_puzzle_stays_on_the_table():
    visit = at_level(1)
    visit.do("puzzle", theme="bags")
    while len(visit.sitting["table"]["trick"]["plays"]) < 3:
        leave = dict(visit.sitting["ribbon"]["leave"]["command"])
        visit.do(leave.pop("do"), **leave)
    before = [play["card"] for play in visit.sitting["table"]["trick"]["plays"]]
    card = next(
        it
        for it in visit.sitting["turn"]["cards"]
        if visit.do("play", card=it)["sitting"]["phase"] == "hand-over"
    )
    assert [play["card"] for play in visit.sitting["table"]["trick"]["plays"]] == [*before, card]
    assert [step["event"] for step in visit.reply["steps"]] == ["card"]


def test_a_hand_that_was_set_up_has_the_whole_coach_and_its_deal_is_not_called_real():
    visit = Visit()
    enter(visit, POSITION)
    visit.do("setup-play")
    assert visit.ask("plan")["sentences"]
    assert visit.ask("certain")["mayGuess"]
    assert bool(visit.ask("why")["moves"]) == visit.ask("hint")["why"]
    for _ in "the hand", "a second try at it":
        visit.finish_hand("random")
        move = visit.ask("review")["decisions"][0]["move"]
        answers = (visit.ask("show-me", move=move, tried=tried)["found"] for tried in count())
        assert "made up" in next(filter(None, answers))["deal"]
        visit.do("practise", move=move)
