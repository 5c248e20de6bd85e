import io
import json
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.players.roster import player_named
from spades.tools.engine.protocol import LONGEST_LINE, request_for
from spades.tools.engine.replies import replies
from spades.tools.engine.request import view_from
from tests.tools.hands import careless_hand

HAND = ["2C", "9C", "KC", "4D", "5D", "AD", "3H", "10H", "JH", "2S", "7S", "QS", "AS"]
BID = {"ask": "bid", "seat": 1, "leader": 0, "hand": HAND, "bids": None, "played": []}
PLAY = BID | {"ask": "play", "bids": [3, 4, 2, 3], "played": ["6H"], "scores": [0, 0], "bags": [0, 0]}
BLIND = BID | {"ask": "blind", "hand": [], "scores": [100, 0], "rules": {"game": "traditional"}}
PASS = BID | {"ask": "pass", "bids": [3, 0, 2, 3], "rules": {"pass": "nil"}}
PASSED = PASS | {"ask": "play", "played": ["6H"], "passed": ["3C", "KS"], "received": ["2C", "3H"]}
LOW_CLUB = PLAY | {"rules": {"first-lead": "low-club"}}
TEAM = BID | {
    "seat": 0,
    "bids": [None, None, 0, None],
    "rules": {"bidding": "team", "nil": "off", "board": 4},
}
SIX_UP = PLAY | {"rules": {"blind": "six-up"}, "blind": [True, False, True, False], "scores": [0, 100]}
TOTAL = BID | {"leader": 2, "bids": [1, None, 1, 1], "rules": {"bidding": "open", "table-total": 13}}
CARD = {"card": "3H", "why": "second-low", "say": "I play second hand low."}


def line(request, **changes):
    return json.dumps(request | changes, ensure_ascii=False).encode() + b"\n"


def answers(data, player="playbook", seed="0", ignore=lambda name: None):
    return [json.loads(reply) for reply in replies(player_named(player), seed, io.BytesIO(data), ignore)]


def without(*cards):
    return [card for card in HAND if card not in cards]


def test_it_bids_and_plays():
    bid, card = answers(line(BID) + line(PLAY))
    assert (bid["bid"], bid["why"], card) == (4, "bid-tricks", CARD)


@pytest.mark.parametrize("player", ["random", "playbook", "level:3:classic"])
def test_it_goes_blind_and_passes(player):
    back = line(PASS, seat=3, hand=[*HAND, "3C", "KS"])
    blind, given, returned, card = answers(line(BLIND) + line(PASS) + back + line(PASSED), player)
    assert type(blind["blind"]) is bool
    assert len(set(given["pass"]) & set(HAND)) == len(set(returned["pass"]) & {*HAND, "3C", "KS"}) == 2
    assert card["card"] in ("3H", "10H", "JH")


@pytest.mark.parametrize("size", [1, 3, 4])
def test_a_pass_lists_as_many_cards_as_the_rules_say(size):
    (reply,) = answers(line(PASS, rules={"pass": "nil", "pass-cards": size}), "random")
    assert len(reply["pass"]) == len(set(reply["pass"]) & set(HAND)) == size


def test_under_six_up_the_answer_is_a_target_or_false():
    request = line(BLIND, rules={"blind": "six-up"})
    said = {json.dumps(answers(request, "random", str(seed))[0]["blind"]) for seed in range(60)}
    assert said == {"false", *map(str, range(6, 14))}


def test_a_count_a_teams_bid_and_a_last_bid_are_asked_for_as_bids():
    def bids(request, **changes):
        return {answers(line(request, **changes), "random", str(seed))[0]["bid"] for seed in range(80)}

    assert bids(TEAM, seat=2, bids=None) == set(range(14))
    assert bids(TEAM) == set(range(4, 14))
    assert bids(TOTAL) == set(range(10, 14))


def test_a_field_that_it_does_not_know_is_reported():
    ignored = []
    assert answers(line(PLAY, comment="hello", Scores=[0, 0]), ignore=ignored.append) == [CARD]
    assert ignored == ["comment"]


def test_what_is_left_out_has_its_default():
    view = view_from(BID | {"leader": 1, "rules": {"game": "solo"}}, 1)
    assert (view.number, view.standing.scores, view.standing.bags) == (2, (0,) * 4, (0,) * 4)
    assert (any(view.blind), view.passed, view.received) == (False, (), ())
    six = view_from(BID | {"rules": {"blind": "six"}, "blind": [True, False, True, False]}, 1)
    assert six.bids == (3, None, 3, None)


def test_a_careless_move_has_no_reason_and_follows_the_seed():
    cards = [answers(line(PLAY), "random", str(seed))[0] for seed in (*range(12), 0)]
    assert {json.dumps(card) for card in cards} == {f'{{"card": "{name}"}}' for name in ("3H", "10H", "JH")}
    assert cards[0] == cards[-1]


def test_care_is_the_engines_own_unless_given():
    assert view_from(BID, 0.15).care == (0.15,) * 4
    assert view_from(BID | {"care": [1, 0.5, 0, 1]}, 0.15).care == (1, 0.5, 0, 1)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + line(PLAY),
        b"\xef\xbb\xbf\r\n" + line(PLAY).replace(b"\n", b"\r\n") + b"\r\n \t\n",
        line(PLAY).rstrip(),
        line(PLAY).rstrip().ljust(LONGEST_LINE) + b"\r\n",
        line(PLAY, hand=HAND[::-1], comment={"é": [1]}),
        line(PLAY, scores=None, bags=None, care=None, rules=None),
        line(PLAY, rules={"nil": 50}),
        line({f"{name.upper()} ": value for name, value in PLAY.items()}),
        line(PLAY, ask="Play", Seat=1, Bags=None),
        line(PLAY, id=7, player="me", players=["a", "b"], score=[9, 9], game="Tuesday's", seed=1, board=4),
        *(line(PLAY, hand=[*without("10H"), ten]) for ten in ("TH", "10h", "10♥", "t♥\ufe0f")),
    ],
    ids=count(),
)
def test_harmless_spellings(data):
    assert answers(data) == [CARD]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"hello\n", "not JSON"),
        (b"\xff\xfe{\x00}\x00\n", "not UTF-8"),
        (b"[]\n", "not a JSON object"),
        (b"[" * 60_000 + b"\n", "nested too deeply"),
        (b'{"seat": ' + b"9" * 5000 + b"}\n", "too long a number"),
        (line(PLAY).rstrip().ljust(LONGEST_LINE + 1) + b"\n", "over 64 KiB"),
        (line(PLAY, padding="x" * 300_000), "over 64 KiB"),
        (b"{}\n", "ask is missing"),
        (line(PLAY, seat=True), "seat: True is not one of 0, 1, 2, 3"),
        (line(PLAY, leader=4), "leader: 4 is not"),
        (line(PLAY, hand="2C 9C"), "hand: '2C 9C' is not a list"),
        (line(PLAY, hand=[*without("2C"), "1C"]), "'1C' is not a card"),
        (line(PLAY, bids=[3, None, 2, 3]), "all four bids"),
        (line(PLAY, bids=[3, 14, 2, 3]), "bids: 14 is not"),
        (line(PLAY, scores=[0]), "scores: [0] is not a list of 2"),
        (line(PLAY, bags=[10, 0]), "from 0 to 9"),
        (line(PLAY, care=[1, 1, 1, float("nan")]), "care: nan is not"),
        (
            line(PLAY, rules={"nil": "275"}),
            "the rule nil can't be '275': choose a whole number from 10 to 250",
        ),
        (line(PLAY, rules={"nil": "off"}, bids=[0, 4, 2, 3]), "don't allow"),
        (line(PLAY, played=["3H"]), "3H appears twice"),
        (line(PLAY, hand=without("2C")), "should hold 13 cards, not 12"),
        (line(PLAY, played=[]), "it is seat 0's turn"),
        (line(BID, played=["6H"]), "the bidding is over"),
        (line(BID, bids=[None, 3, None, None]), "has already bid"),
        (line(BID, bids=[3, None, 3, None], rules={"bidding": "open"}), "not seat 1's turn"),
        (line(PLAY, hand=without("2C"), played=["AH", "2C", "2H", "4H", "KH"]), "seat 1 did not follow suit"),
        (
            line(PLAY, hand=without("3H"), played=["2H", "3H", "3S", "4H", "5H"]),
            "seat 2 did not follow suit",
        ),
        (
            line(PLAY, leader=1, hand=without("AS"), played=["AS", "3S", "4S", "5S"]),
            "before spades were broken",
        ),
        (
            line(PLAY, leader=1, hand=without("AD"), played=["AD", "3C", "4C", "5C"]),
            "may still hold diamonds",
        ),
        (line(BID, hand=[*without("AS"), "BJ"]), "BJ is not a card of the standard pack"),
        (line(BID, rules={"pack": "jokers"}), "2C is not a card of the jokers pack"),
        (line(BID, rules={"game": "solo", "board": 4}), "teams=solo can't go with board=4"),
        (line(BID, rules={"game": "bridge"}), "'bridge' is not a game"),
        (line(PLAY, rules={"game": "solo"}), "scores: [0, 0] is not a list of 4"),
        (line(PLAY, rules={"lose-on-sets": "two"}, sets=[2, 0]), "sets: 2 is not"),
        (line(PLAY, Rules={"game": "solo"}), "scores: [0, 0] is not a list of 4"),
        (line(PLAY, Seat=2), "seat is given twice"),
        (line(PLAY, rule={"game": "solo"}), 'did you mean "rules"?'),
        (line(BID, score=[400, 0]), 'did you mean "scores"?'),
        (line(BID, recieved=[]), 'did you mean "received"?'),
        (line(BID, game="solo"), 'did you mean "rules": {"game": "solo"}?'),
        (line(TEAM, bids=None), "it must first hear seat 2"),
        (line(TEAM, seat=2, bids=[4, None, None, None]), "not seat 2's turn"),
        (line(TEAM, seat=3, bids=[3, None, 0, None]), "seat 0 can't have bid 3: a team must bid 4 or more"),
        (line(TOTAL, bids=[None, None, 1, 1]), "it must first hear seat 0"),
        (line(PLAY, rules=TOTAL["rules"]), "seat 3 can't have bid 3: the last bid must bring"),
        (line(SIX_UP, bids=[None, 4, 3, 3]), "bids must hold its target"),
        (line(SIX_UP, bids=[6, 4, 3, 3]), "bids must hold its target"),
        (line(SIX_UP, bids=[7, 4, 0, 3]), "bids must hold its target"),
        (line(SIX_UP, bids=[2, 4, 3, 3]), "its bid is 3 to 7, not 2"),
        (line(BLIND, rules={"blind": "nil", "blind-behind": 150}), "not 150 behind"),
        (line(PASSED, rules={"pass": "nil", "pass-cards": 1}), "passed: a pass is 1 card, not 2"),
        (line(PLAY, rules={"lose-on-sets": "three"}, sets=[3, 0]), "sets: 3 is not"),
        (line(PLAY, number=0), "number: 0 is not"),
        (line(BID, rules={"first-hand": "bids-itself"}), "hand 1 bids itself"),
        (line(PLAY, rules={"first-hand": "bids-itself"}), "hand 1 bids itself"),
        (line(PLAY, rules={"game": "mirror"}, bids=[3, 3, 2, 3]), "in Mirror you must bid 4"),
        (line(PLAY, rules={"game": "suicide"}, bids=[4, 4, 4, 0]), "seat 2 can't have bid 4"),
        (line(BID, rules={"game": "suicide"}, seat=2), "must first hear its partner's bid"),
        (line(BLIND, rules={}), "don't allow going blind"),
        (line(BLIND, scores=[99, 0]), "not 100 behind"),
        (line(BLIND, hand=HAND), "should hold 0 cards"),
        (line(BLIND, blind=[False, False, False, True]), "has already gone blind"),
        (line(BLIND, bids=[3, None, None, None]), "too late"),
        (line(PLAY, blind=[True, False, False, False]), "went blind, which these rules don't allow"),
        (line(PLAY, rules={"blind": "nil"}, blind=[True, False, False, False]), "its bid is 0, not 3"),
        (line(PLAY, rules={"blind": "six"}, blind=[True, False, False, False]), "went blind alone"),
        (line(PASS, seat=0), "seat 0 passes no cards"),
        (line(PASS, seat=3), "should hold 15 cards, not 13"),
        (line(PASS, received=["2C", "9C"]), "has received nothing yet"),
        (line(PASS, passed=["3C", "4C"]), "has already passed"),
        (line(PLAY, passed=["3C", "4C"]), "can't have exchanged cards"),
        (line(PASSED, passed=["3C"]), "passed: a pass is 2 cards, not 1"),
        (line(PASSED, passed=["3C", "3C"]), "3C appears twice"),
        (line(PASSED, passed=["3C", "AS"]), "passed AS, but its partner can't have had it"),
        (line(PASSED, passed=["3C", "6H"]), "passed 6H, but its partner can't have had it"),
        (line(PASSED, received=["2C", "KS"]), "received KS, but neither holds it"),
        (line(LOW_CLUB, hand=without("9C"), played=["3C", "9C", "4C", "5C"]), "must play your lowest club"),
        (line(LOW_CLUB, hand=without("2C"), played=["AC", "2C", "4C", "5C", "3C"]), "not its lowest club"),
    ],
    ids=count(),
)
def test_it_names_the_cause_and_reads_on(data, cause):
    refusal, card = answers(data + line(PLAY))
    assert list(refusal) == ["error"]
    assert cause in refusal["error"]
    assert card == CARD


def test_every_real_position_comes_through_whole():
    asked = set()
    for number in range(60):
        for position in careless_hand(number).positions():
            view = position.view(position.turn, (1, 0.5, 0.15, 1))
            if view.phase != "pass" or not view.passed:
                whole = view
            assert view_from(json.loads(json.dumps(request_for(view))), 1) == whole
            asked.add(view.phase)
    assert asked == {"blind", "bid", "pass", "play"}


def assert_one_reply_then_reads_on(data):
    *others, last = answers(data.replace(b"\n", b"") + b"\n" + line(PLAY))
    assert len(others) <= 1
    assert all(reply.keys() & {"blind", "bid", "pass", "card", "error"} for reply in others)
    assert last == CARD


@given(st.binary(), st.integers(0, len(line(PLAY))), st.integers(0, 200))
def test_whatever_the_bytes(noise, at, cut):
    assert_one_reply_then_reads_on(noise)
    assert_one_reply_then_reads_on(line(PLAY)[:at] + noise + line(PLAY)[at + cut :])


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(HAND),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(("nil", "x")), inner),
    max_leaves=8,
)


@settings(max_examples=40)
@given(_VALUES)
def test_whatever_a_field_holds(value):
    for request in (BLIND, BID, PASS, PASSED):
        for field in (*PASSED, "scores", "bags", "sets", "number", "blind", "care"):
            assert len(answers(json.dumps(request | {field: value}).encode())) == 1


def test_the_manuals_example_is_true():
    manual = (Path(__file__).parents[3] / "docs" / "commands.md").read_text(encoding="utf-8")
    bid_request, bid, play_request, card = manual.split("```json\n")[1].splitlines()[:4]
    assert answers(f"{bid_request}\n{play_request}".encode()) == [json.loads(bid), json.loads(card)]
