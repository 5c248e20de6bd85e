import pytest

from spades.app.model.profile import Profile
from spades.app.model.sitting import FreeMatch
from spades.app.views.hand_score import hand_score
from spades.app.views.table import table_view
from spades.core.match import Match
from spades.core.moves import NIL, Move
from spades.core.scoring import Standing
from tests.app.positions import sitting_after
from tests.app.visit import Visit, at_level, in_free_play
from tests.core.hands import ONE_SUIT_EACH, after_bids, played_out


@pytest.mark.parametrize(
    ("command", "arguments", "cause"),
    [
        ("play", {"card": "banana"}, "'banana' is not a card"),
        ("bid", {"bid": 14}, "14 is not a bid"),
        ("bid", {"bid": "3"}, "bid: '3' is not a whole number"),
        ("pass", {}, "cards is missing"),
        ("dance", {}, "'dance' is not one of"),
        ("bid", {"bid": 3}, "the bids are in"),
        ("next", {}, "still being played"),
        ("review", {}, "no hand is finished"),
    ],
)
def test_a_refused_command_names_its_cause_and_changes_nothing(command, arguments, cause):
    visit = at_level(1)
    before = visit.move()["sitting"]
    reply = visit.attempt(command, **arguments)
    assert cause in reply["error"]
    assert (reply["sitting"], reply["store"]) == (before, {})


def test_moves_are_refused_at_home():
    assert Visit().refusal("play", card="AS") == "no match is on the table"


def test_a_full_trick_is_shown_before_it_is_counted():
    visit = at_level(1)
    visit.move()
    steps = visit.move()["steps"]
    assert [step["event"] for step in steps[:5]] == ["card"] * 4 + ["trick"]
    full, counted = (step["table"] for step in steps[3:5])
    assert full["trick"] == counted["lastTrick"]
    assert [sum(seat["tricks"] for seat in table["seats"]) for table in (full, counted)] == [0, 1]


@pytest.mark.parametrize(("setting", "speakers"), [("off", set()), ("ace", {2}), ("everyone", {1, 2, 3})])
def test_who_shouts(setting, speakers):
    visit = at_level(15, shouts=setting)
    steps = [step for _ in range(5) for step in visit.move()["steps"]]
    assert {step["line"]["speaker"] for step in steps if step["line"]} == speakers


def test_rivals_explain_only_after_the_hand_unless_everyone_shouts():
    def reasons(visit):
        return {play["seat"]: play["why"] for play in visit.sitting["table"]["lastTrick"]["plays"]}

    visit = at_level(15)
    visit.moves(2)
    assert reasons(visit)[1] == reasons(visit)[3] == "Rivals explain only after the hand."
    assert reasons(visit)[2] != reasons(visit)[1]
    visit.do("set", name="shouts", value="everyone")
    assert "Rivals explain" not in reasons(visit)[1]


def test_a_careless_card_is_admitted():
    visit = at_level(1)
    visit.finish_hand()
    whys = [row["why"] for step in visit.ask("review")["replay"]["steps"] for row in step["rows"]]
    assert whys.count("It was a careless move, made without a thought.") > 15
    assert "There was no other choice." in whys[-4:]
    assert not any("careless" in (why or "") for why in whys[-4:])


def test_the_only_legal_card_can_play_itself():
    visit = at_level(8, autoPlay=True)
    visit.move()
    while visit.sitting["turn"]:
        assert len(visit.sitting["turn"]["cards"]) > 1
        visit.move()
    assert visit.phase == "hand-over"


@pytest.mark.parametrize(
    ("scores", "bags", "tricks", "status", "warning"),
    [
        (0, 0, 0, "need 4", None),
        (459, 0, 0, "need 4", None),
        (460, 0, 0, "need 4", "match point"),
        (0, 9, 0, "need 4", "next bag −100"),
        (0, 8, 5, "made", "next bag −100"),
        (460, 8, 6, "made", "bags −100"),
    ],
)
def test_what_is_at_stake_is_flagged(scores, bags, tricks, status, warning):
    hand = after_bids(ONE_SUIT_EACH, (2, 5, 2, 4), before=Standing((scores, 0), (bags, 0)))
    for _ in range(4 * tricks):
        hand = hand.after(Move(hand.view(hand.turn).choices[0]))
    us, them = table_view(FreeMatch(Match("", (hand,)), ("playbook",) * 3), Profile())["teams"]
    assert (us["status"], us["warning"]) == (status, warning)
    assert them["status"] == ("set" if tricks > 4 else "need 9")


def test_more_than_13_tricks_bid_is_said_as_a_person_would():
    facts = [table_view(sitting_after(bids), Profile())["facts"] for bids in ((3, 3, 3, 4), (3, 3, 4, 4))]
    assert facts == [["13 of 13 bid"], ["14 tricks bid"]]


def test_a_hand_without_bids_gives_its_board():
    [line] = (step["line"]["text"] for step in at_level(1, game="jokers").reply["steps"] if step["line"])
    assert line == "No bids this hand: what a side takes is its bid. Fewer than 4 is a set."


def test_a_summary_shows_each_term_of_the_sum():
    hand = played_out(after_bids(ONE_SUIT_EACH, (1, 3, NIL, 2), before=Standing((100, 50), (9, 0))))
    summary = hand_score(hand)
    assert {row["label"]: row["cells"][0] for row in summary["rows"]} == {
        "Bid": {"points": 10, "note": "bid 1, took 13"},
        "Bags": {"points": 12, "note": "up to 21"},
        "10 bags": {"points": -200, "note": "back to 1"},
        "Nil": {"points": 100, "note": "Ace made it"},
    }
    assert [(it["points"], it["after"]) for it in summary["sides"]] == [(-78, 22), (-50, 0)]
    assert summary["headline"] == "We took all 13"


def test_the_suit_due_in_a_trick_of_lowest_clubs_is_clubs_whatever_was_led():
    visit = in_free_play({"first-lead": "low-club"}, seed="s215")
    visit.finish_hand()
    visit.do("next")
    visit.move()
    table = visit.sitting["table"]
    assert table["trick"]["plays"][0]["face"]["suit"] != "C"
    assert (table["suitDue"], visit.sitting["turn"]["cards"]) == ("C", ["2C"])
