"""Each line of a summary and of the score sheet, held to the hand that it speaks of."""

import re
from random import Random

import pytest

from spades.app.text.headlines import hand_headline, match_headline, outlook, why_it_ended
from spades.app.text.scoring import score_sheet_notes
from spades.app.views.hand_score import hand_score
from spades.core.moves import NIL
from spades.core.rules import STANDARD
from tests.app.endings import any_ended, ended

HANDS = [any_ended(Random(seed)) for seed in range(1500)]
HANDS.append(ended(STANDARD, (NIL, 6, NIL, 6), (0, 7, 0, 6)))
NAMES = ["you", "duke", "ace", "vex"]


def seats_in(text):
    return [NAMES.index(name) for name in re.findall("|".join(NAMES), text.lower())]


def sides_in(hand, text):
    if hand.rules.solo:
        return seats_in(text)
    return {"we": [0], "our": [0], "they": [1], "them": [1], "both teams": [0, 1]}[text.lower()]


def took(hand, side):
    return sum(hand.table.won[seat] for seat in hand.rules.sides.seats(side))


def on_nil(hand, seat):
    return hand.bids[seat] == NIL and not hand.rules.team_bidding


def nils(hand, text, made, blind=None):
    return all(
        on_nil(hand, seat) and (not hand.table.won[seat]) == made and blind in (None, hand.blind[seat])
        for seat in seats_in(text)
    )


def every(hand, text, holds):
    return all(holds(hand.scores()[side]) for side in sides_in(hand, text))


def own_nils_made(hand):
    return (
        sum(nils(hand, name, True) for name in ("you", "ace"))
        if on_nil(hand, 0) and on_nil(hand, 2)
        else None
    )


def claim(hand, line):
    """The pattern that the line fits, if the line is true."""
    line, *and_set = re.split(", (?:and|but) we were set", line)
    assert not and_set or not hand.scores()[0].made
    for pattern, holds in CLAIMS.items():
        if found := re.fullmatch(pattern, line):
            assert holds(hand, *found.groups()), line
            return pattern
    raise AssertionError(f"nothing checks {line!r}")


CLAIMS = {
    r"(\w+) took (?:all )?(\d+)(?: of the 13)?": lambda h, who, n: took(h, *sides_in(h, who)) == int(n),
    r"(\w+) made (Blind )?Nil": lambda h, who, blind: nils(h, who, True, bool(blind)),
    r"(\S+) (Blind )?Nil was broken": lambda h, who, blind: nils(h, who, False, bool(blind)),
    r"(\S+) (?:Blind )?Nil was broken, but not (\S+)": lambda h, a, b: nils(h, a, False) and nils(h, b, True),
    r"(.+) (made|missed) their Nils": lambda h, who, verb: nils(h, who, verb == "made"),
    "We made both Nils": lambda h: own_nils_made(h) == 2,
    "One Nil made, one broken": lambda h: own_nils_made(h) == 1,
    "Both our Nils were broken": lambda h: own_nils_made(h) == 0,
    r"(.+) (?:was|were) set": lambda h, who: every(h, who, lambda score: not score.made),
    "We set (them)": lambda h, who: every(h, who, lambda score: not score.made),
    r"(\w+) bags caught up with (?:us|you)": lambda h, who: every(h, who, lambda score: score.penalty),
    r"Bags caught up with (\w+)": lambda h, who: every(h, who, lambda score: score.penalty),
    r"\w+ made (\w+) bid": lambda h, who: every(h, who, lambda score: score.made),
    r"Right on (\w+) bid": lambda h, who: every(h, who, lambda score: score.counted == score.target > 0),
}


def test_every_headline_is_true_and_none_hides_a_set():
    assert {claim(hand, hand_headline(hand)) for hand in HANDS} == CLAIMS.keys()
    for hand in HANDS:
        assert hand.scores()[0].made or re.search("set|all 13", hand_headline(hand))


def test_solo_never_speaks_of_a_team():
    for hand in (each for each in HANDS if each.rules.solo):
        lines = [
            hand_headline(hand),
            *score_sheet_notes(hand, 0),
            why_it_ended(hand, hand.ending) if hand.ending else "",
        ]
        assert not re.search(r"\b(we|us|our|they|them|teams?)\b", " ".join(lines), re.IGNORECASE)


def test_every_sum_adds_up_and_gives_each_nil_a_cell():
    for hand in HANDS:
        view = hand_score(hand)
        for side, shown in enumerate(view["sides"]):
            cells = [(row["label"], row["cells"][side]) for row in view["rows"] if row["cells"][side]]
            assert (
                sum(cell["points"] for _, cell in cells)
                == shown["points"]
                == shown["after"] - shown["before"]
            )
            seats = [seat for seat in hand.rules.sides.seats(side) if on_nil(hand, seat)]
            assert [cell["points"] > 0 for label, cell in cells if label == "Nil"] == [
                not hand.table.won[seat] for seat in seats
            ]


def test_the_score_sheet_names_every_nil_set_and_penalty_with_its_points():
    for hand in HANDS:
        for side, score in enumerate(hand.scores()):
            notes = " | ".join(score_sheet_notes(hand, side)).replace("−", "-")

            def points(words, notes=notes):
                return sum(map(int, re.findall(rf"(?:{words}) ([-+]\d+)", notes)))

            assert (points("made|broken"), points("penalty")) == (score.nil_points, score.penalty)
            assert points("set") == min(score.bid_points, 0)
            assert ("set" in notes) != score.made
            nil_bids = sum(on_nil(hand, seat) for seat in hand.rules.sides.seats(side))
            assert notes.count("Nil made") + notes.count("Nil broken") == nil_bids
            assert ("Nil" in notes) == bool(nil_bids)
            if stated := re.match(r"(bid|board|Blind) ([^,]+)", notes):
                assert sum(map(int, re.findall(r"\d+", stated[2]))) == score.target
                assert (stated[1] == "Blind") == (hand.rules.blind_target and hand.blind[side])
            assert re.findall(r"on (\d+) bag", notes) == [str(score.bags_after)] * bool(score.bags_after)


def test_every_ending_gives_its_true_cause():
    causes = set()
    for hand in (each for each in HANDS if each.ending):
        rules, (scores, _, sets), line = hand.rules, hand.standing, why_it_ended(hand, hand.ending)
        who, verb = re.match("(.+?) (ran|were set|fell|reached|was)", line).groups()
        holds = {
            "ran": [took(hand, side) == 13 for side in rules.sides.all],
            "were set": [count >= (3 if "three times" in line else 2) for count in sets],
            "fell": [score == min(scores) <= (rules.lose_at or -(10**6)) for score in scores],
            "reached": [score >= (rules.play_to or 10**6) for score in scores],
        }
        if verb == "was":
            assert hand.number == rules.hand_limit
        else:
            assert all(holds[verb][side] for side in sides_in(hand, who)), line
        assert "tie" not in line or scores.count(scores[hand.ending.winner]) > 1
        named = match_headline(rules, hand.ending.winner)
        assert rules.sides.of(seats_in(named)[0]) == hand.ending.winner
        causes.add(hand.ending.cause)
    assert causes == {"boston", "sets", "lose-at", "play-to", "last-hand"}


def column(hand, side=0):
    rows = hand_score(hand)["rows"]
    return [(row["label"], *row["cells"][side].values()) for row in rows if row["cells"][side]]


def test_a_double_nil_with_one_broken_shows_both():
    hand = ended("", (NIL, 5, NIL, 5), (0, 6, 2, 5))
    assert hand_headline(hand) == "One Nil made, one broken"
    assert column(hand) == [
        ("Nil", 100, "you made it"),
        ("Nil", -100, "Ace took 2"),
        ("Bags", 2, "now 2 of 10"),
    ]


def test_two_penalties_at_once_are_shown_term_by_term():
    assert column(ended("", (1, 3, NIL, 2), (13, 0, 0, 0), bags=(9, 0))) == [
        ("Bid", 10, "bid 1, took 13"),
        ("Nil", 100, "Ace made it"),
        ("Bags", 12, "up to 21"),
        ("10 bags", -200, "back to 1"),
    ]


@pytest.mark.parametrize(
    ("hand", "notes"),
    [
        (ended("", (5, 2, 2, 2), (5, 2, 4, 2), bags=(8, 0)), "bid 5 + 2, took 9 | bag penalty −100"),
        (ended("board=4", (1, 5, 2, 5), (2, 5, 1, 5)), "board 4, took 3 | set −40"),
        (ended("blind=six", (3, 3, 3, 3), (5, 3, 2, 3), blind=(0, 2)), "Blind 6, took 7 | on 1 bag"),
        (ended("blind=six-up", (4, 3, 3, 3), (4, 3, 4, 2), blind=(0, 2)), "Blind 7, took 8 | on 1 bag"),
        (ended("bidding=team nil=off", (6, 5, 0, 2), (2, 3, 5, 3)), "bid 6, took 7 | on 1 bag"),
        (ended("set=zero", (3, 3, 3, 3), (2, 5, 2, 4)), "bid 3 + 3, took 4 | set, no points"),
        (ended("game=jokers", (None,) * 4, (4, 3, 3, 3), number=1), "took 7"),
        (ended("game=jokers", (5, 2, 5, 2), (5, 2, 5, 1)), "10 for 200, took 10"),
        (ended("game=solo", (NIL, 4, 4, 3), (2, 4, 4, 3)), "bid Nil, took 2 | Nil broken −100 | on 2 bags"),
        (
            ended("game=traditional", (NIL, 4, 4, 4), (1, 5, 3, 4), blind=(0,)),
            "bid Nil + 4, Ace took 3 | your Blind Nil broken −200 | set −40 | on 1 bag",
        ),
    ],
)
def test_the_score_sheet_explains_each_games_scores(hand, notes):
    assert " | ".join(score_sheet_notes(hand, 0)) == notes


@pytest.mark.parametrize(
    ("hand", "why"),
    [
        (ended("lose-at=-200", (4, 3, 4, 3), (3, 4, 3, 3), (-150, 0)), "We fell to −230, and −200 ends it."),
        (ended("game=jokers", (3, 2, 3, 2), (0, 6, 0, 7)), "They ran a Boston: all 13 tricks."),
        (ended("game=tournament", (4, 3, 4, 3), (3, 4, 3, 3), (300, 0), sets=(1, 0)), "We were set twice."),
        (ended("lose-on-sets=three", (4, 3, 4, 3), (3, 4, 3, 3), sets=(2, 0)), "We were set three times."),
        (ended("play-to=one-hand tie=play-on", (3, 3, 3, 3), (4, 3, 3, 3)), "That hand broke the tie."),
        (
            ended("game=tournament tie=play-on", (4, 4, 4, 4), (4, 3, 3, 3), (0, 10), sets=(2, 1)),
            "Both teams were set twice, so the score decides.",
        ),
        (ended("", (3, 3, 3, 3), (4, 3, 3, 3), (449, 450)), "Both teams reached 500. A tie goes to you."),
    ],
)
def test_a_match_says_why_it_ended(hand, why):
    assert why_it_ended(hand, hand.ending) == why


def test_a_first_set_warns_of_the_second():
    bids, won = (3, 4, 3, 4), (4, 3, 3, 3)
    assert outlook(ended("game=tournament", bids, won)) == "If they’re set again, they lose the match."
    assert outlook(ended("", bids, won)) is None


def test_under_three_sets_it_is_the_second_that_warns():
    def after(sets):
        return outlook(ended("lose-on-sets=three", (3, 4, 3, 4), (4, 3, 3, 3), sets=sets))

    assert (after((2, 0)), after((0, 1))) == (None, "If they’re set again, they lose the match.")


def test_a_tie_that_plays_on_says_so():
    hand = ended("tie=play-on", (3, 3, 3, 3), (4, 3, 3, 3), (449, 450))
    assert outlook(hand) == "The top score is tied, so the match plays on."


def test_a_set_that_costs_nothing_is_still_called_a_set():
    assert column(ended("set=zero", (3, 3, 3, 3), (2, 5, 2, 4))) == [("Bid", 0, "bid 6, took 4: set")]


def test_a_tally_is_over_a_bid_only_where_that_is_the_seats_own():
    for hand in HANDS:
        for seat in (it for side in hand_score(hand)["sides"] for it in side["seats"]):
            shared = hand.rules.team_bidding or (hand.rules.blind_target and hand.blind[seat["seat"]])
            own = not shared and hand.bids[seat["seat"]] is not None
            assert ("/" in seat["tally"], " bid " in seat["spoken"]) == (own, own)
