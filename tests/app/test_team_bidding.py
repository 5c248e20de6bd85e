"""The table before the first card, under team bidding, blind targets, a table total and any size of pass."""

import re
from random import Random

import pytest

from spades.app.model.profile import Profile
from spades.app.text.moves import hinted, last_time
from spades.app.views.replay import replay_view
from spades.app.views.steps import move_steps
from spades.app.views.table import table_view
from spades.app.views.turn import turn_view
from spades.core.house import choices_of
from spades.core.moves import GO_BLIND, LOOK, NIL, Move
from spades.players.playbook.counting import count, count_words
from spades.players.roster import player_named
from tests.app.positions import sitting_after
from tests.app.visit import at_level
from tests.core.hands import played_out
from tests.core.rules import any_rules

COOKOUT, BEHIND = {"game": "cookout"}, (0, 150)


def question(sitting):
    return turn_view(sitting)["question"]


def after(sitting, move):
    """The sitting after the move, and the lines said on the way."""
    later = sitting.with_hand(sitting.hand.after(move))
    return later, [step["line"]["text"] for step in move_steps(sitting, later, Profile()) if step["line"]]


@pytest.mark.parametrize("level", [1, 15])
def test_everyone_talks_in_turn_and_says_the_number_that_is_recorded(level):
    visit = at_level(level, game="cookout")
    visit.finish_hand()
    steps = visit.do("next")["steps"]
    while visit.phase != "your-play":
        steps += visit.do("look")["steps"] if visit.phase == "your-blind" else visit.move()["steps"]
    lines = [step["line"] for step in steps if step["event"] == "bids" and step["line"]]
    bids = [seat["bid"] for seat in visit.sitting["table"]["seats"]]
    assert [line["speaker"] for line in lines] == [3, 1, 2]
    assert re.fullmatch(rf"We’ll go (board: )?{bids[1]}\.", lines[1]["text"])
    for line in lines[::2]:
        ways = [count_words(bids[line["speaker"]], why) for why in (None, "count-possible")]
        assert line["text"] in [f"I’ve got {way}." for way in ways]


def test_the_pad_says_what_ace_said_and_marks_the_sum_without_giving_up_the_star():
    sitting, said = after(sitting_after([], COOKOUT), Move(3, "count-possible"))
    assert said == ["I’ve got three and a possible."]
    asked = question(sitting)
    own = count(sitting.view)
    assert asked["note"] == f"Ace has three and a possible.\nYou have {count_words(own.choice, own.why)}."
    sums = [(key["label"], key["sum"]) for key in asked["keys"] if "sum" in key]
    assert sums == [(str(3 + own.choice), f"3+{own.choice}")]
    assert [key["label"] for key in asked["keys"] if key["allowed"]] == [*map(str, range(4, 14))]
    visit = at_level(15, game="cookout")
    visit.finish_hand()
    visit.do("next")
    visit.finish_hand()
    assert not visit.saved("ladder").helped


def test_a_count_is_no_nil_and_no_part_of_a_target():
    table = table_view(sitting_after([0, 5, 4], COOKOUT), Profile())
    assert [(seat["call"], seat["nil"]) for seat in table["seats"]] == [
        ("bid 5", None),
        (None, None),
        ("said 0", None),
        ("said 4", None),
    ]
    assert [team["status"] for team in table["teams"]] == ["bid 5", ""]
    assert table["facts"] == ["5 bid so far", "Board is 4"]
    playing = sitting_after([0, 5, 4, 6], COOKOUT)
    assert table_view(playing, Profile())["facts"] == ["Bids: 5 and 6"]
    hand = played_out(playing.hand)
    rows = replay_view(hand, "You")["steps"][0]["rows"]
    assert [(row["name"], row["move"]["word"], row["tally"]) for row in rows] == [
        ("Ace", "0", "count"),
        ("You", "5", "team bid"),
        ("Vex", "4", "count"),
        ("Duke", "6", "team bid"),
    ]


@pytest.mark.parametrize("rules", [COOKOUT, {"blind": "six-up"}, {"blind": "six-up", "bidding": "open"}])
def test_a_blind_seven_is_never_two_halves(rules):
    start = sitting_after([], rules, scores=BEHIND)
    commands = [key["command"] for key in question(start)["keys"]]
    assert commands == [*({"do": "blind", "target": it} for it in range(6, 14)), {"do": "look"}]
    sitting, said = after(start, Move(7))
    table = table_view(sitting, Profile())
    assert said == ["You bid Blind 7."]
    assert [seat["call"] for seat in table["seats"][::2]] == ["Blind 7"] * 2
    assert table["teams"][0]["status"] == "blind 7"
    assert (hinted(start.view, [7]), last_time(start.hand, [7])) == (
        "Hint: bid Blind 7.",
        "Last time you bid Blind 7.",
    )
    while sitting.hand.bidding:
        sitting, _ = after(sitting, Move(4))
    assert table_view(sitting, Profile())["facts"][0].startswith("Bids: Blind 7 and ")
    rows = replay_view(played_out(sitting.hand), "You")["steps"][0]["rows"]
    assert [row["move"]["word"] for row in rows if row["side"] == 0] == ["Blind 7"] * 2


@pytest.mark.parametrize(
    ("more", "six", "each"),
    [({}, "−60", "−10"), ({"blind-loss": "double"}, "−120", "−20"), ({"set": "zero"}, "0", "0")],
)
def test_a_blind_bid_wears_its_true_stakes(more, six, each):
    def asked(kind):
        return question(sitting_after([], {"blind": kind} | more, scores=BEHIND))

    assert asked("six")["keys"][0]["gamble"] == f"+120 or {six}"
    assert asked("six-up")["note"] == f"You’re 150 behind.\n+20 a trick, or {each} if set."
    assert [key["gamble"] for key in asked("six-up")["keys"][:2]] == ["+120", "+140"]


def test_the_last_bidder_is_told_why_the_low_keys_are_off():
    total = {"bidding": "open", "table-total": "12"}
    assert (
        question(sitting_after([2, 3, 2], total, leader=1))["note"] == "Ace bid 3.\n5 brings the table to 12."
    )
    team = sitting_after([1, 4, 0], COOKOUT | {"table-total": "13"}, leader=1)
    assert question(team)["note"] == "Ace has nothing.\n9 brings the table to 13."


@pytest.mark.parametrize(("size", "title"), [(1, "Pass one card"), (3, "Pass three cards")])
def test_a_pass_is_asked_for_and_told_in_its_own_size(size, title):
    rules = {"pass": "nil", "pass-cards": size}
    asked = question(sitting_after([NIL, 3, 3, 3], rules))
    assert (asked["title"], asked["cards"], "two" in asked["stakes"]) == (title, size, False)
    rivals = sitting_after([3, NIL, 3, 3, *[None] * (size - 1)], rules)
    _, said = after(rivals, Move(rivals.hand.holdings[1][0]))
    assert said == [f"Duke passes Vex {title.removeprefix('Pass ')}."]


def test_under_any_rules_what_the_table_shows_of_the_bids_is_true():
    for seed in range(150):
        random = Random(seed)
        rules = any_rules(random)
        scores = tuple(random.sample([0, 0, 600, 600], len(rules.sides.all)))
        sitting = sitting_after([], choices_of(rules), scores=scores, leader=seed % 4, seed=str(seed))
        while sitting.hand.phase != "play":
            hand = sitting.hand
            view = hand.view(hand.turn)
            move = player_named("playbook").move(view, "seed")
            if hand.phase == "blind":
                move = Move(random.choice([LOOK, view.choices[-1] if rules.blind == "six-up" else GO_BLIND]))
            if hand.turn == 0 and hand.phase == "bid":
                allowed = [key["command"]["bid"] for key in question(sitting)["keys"] if key["allowed"]]
                assert sorted(allowed) == [*view.choices]
            sitting, said = after(sitting, move)
            table = table_view(sitting, Profile())
            assert rules.nil_value or "Nil" not in f"{said} {table['teams']} {table['seats']}"
            for side, team in enumerate(table["teams"]):
                if shown := re.fullmatch(r"(?:bid|blind|need) (\d+)", team["status"]):
                    assert int(shown[1]) == rules.target(sitting.hand.bids, side)
