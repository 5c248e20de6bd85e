"""The score sheet, the card tracker and Help's worked scores."""

from random import Random

from spades.app.features.tracker import tracker_view
from spades.app.text.rules import scoring_cases
from spades.app.views.rules import rules_view
from spades.core.cards import SUIT_WORDS, card_name, in_suit
from spades.core.house import GAME_RULES, choices_of, sentences
from spades.core.match import Match
from spades.core.moves import Move
from spades.core.scoring import score_side
from spades.core.seats import SEAT_NAMES
from tests.app.visit import at_level
from tests.core.rules import any_rules


def cards_in(tracker, place):
    return {it["face"]["card"] for suit in tracker["suits"] for it in suit["cards"] if it["place"] == place}


def test_the_tracker_is_true_at_every_moment_of_any_game():
    places, voids = set(), set()
    for seed in range(40):
        random = Random(seed)
        hand = Match.start(str(seed), any_rules(random)).hand
        while not hand.over:
            tracker, names = tracker_view(hand.view(0)), [{*map(card_name, it)} for it in hand.holdings]
            assert sum(len(suit["cards"]) for suit in tracker["suits"]) == 52
            assert cards_in(tracker, "gone") == {*map(card_name, hand.table.played)}
            assert cards_in(tracker, "yours") == (set() if hand.phase == "blind" else names[0])
            assert hand.phase == "pass" or cards_in(tracker, "passed") <= names[2]
            for line in tracker["voids"]:
                holding = hand.holdings[SEAT_NAMES.index(line.split()[0])]
                assert not any(in_suit(holding, suit) for suit, word in enumerate(SUIT_WORDS) if word in line)
            places |= {place for place in tracker["places"] if cards_in(tracker, place)}
            voids.update(tracker["voids"])
            hand = hand.after(Move(random.choice(hand.view(hand.turn).choices[:3])))
    assert places == {"out", "yours", "passed", "gone"}
    assert {"Duke is out of clubs.", "Ace is out of diamonds and clubs."} <= voids


def test_neither_runs_ahead_of_the_step_on_show():
    visit, seen = at_level(15), set()
    while visit.sitting["turn"]:
        for table in [step["table"] for step in visit.move()["steps"]]:
            seen |= {play["card"] for play in table["trick"]["plays"]}
            assert cards_in(visit.ask("tracker", moment=table["moment"]), "gone") == seen
            hands = visit.ask("scores", moment=table["moment"])["hands"]
            totals = [line["score"] for line in hands[-1]["lines"]] if hands else [0, 0]
            assert totals == [team["score"] for team in table["teams"]]
    assert (len(seen), len(hands)) == (52, 1)


def examples(game):
    return {
        it.pop("case"): (*it.values(),) for it in map(dict, rules_view(GAME_RULES[game], "", "")["examples"])
    }


def test_help_says_every_rule_that_differs_from_the_plain_game_and_none_that_does_not_apply():
    for seed in range(200):
        rules = any_rules(Random(seed))
        said = rules_view(rules, "", "")["sentences"]
        assert said.items() <= sentences(rules).items()
        assert said.keys() >= choices_of(rules).keys() & sentences(rules).keys()
    assert "ten-for-200" not in rules_view(GAME_RULES["secret"], "", "")["sentences"]


def test_each_worked_score_is_the_case_that_it_is_named_for():
    for seed in range(300):
        rules = any_rules(Random(seed))
        seats = len(rules.sides.seats(0))
        for case, bids, tricks, bags in scoring_cases(rules):
            score = score_side(rules, bids[:seats], tricks[:seats], bags)
            over = {"Two": 2, "Three": 3, "One": -1, "Short": -1, "Ten": 0}.get(case.split()[0])
            assert over in (None, score.counted - score.target), (case, rules)
            assert bool(score.penalty) == case.startswith("Three")


def test_help_works_out_only_scores_that_the_game_can_have():
    assert examples("secret")["Three over, on 9 bags"] == ("2 + 2", "5 + 2", -57)
    assert examples("tournament") == {
        "Two tricks over": ("2 + 2", "4 + 2", 40),
        "One trick short": ("3 + 3", "2 + 3", -60),
        "Short of the board": ("1 + 2", "1 + 2", -40),
        "Ten for 200": ("5 + 5", "6 + 4", 200),
    }
    assert [*examples("solo").values()] == [
        ("2", "4", 22),
        ("3", "2", -30),
        ("2", "5", -77),
        ("Nil", "0", 100),
        ("Nil", "1", -99),
    ]
    assert examples("cookout")["One trick short"] == ("6", "2 + 3", -60)
    assert {bids for bids, _, _ in examples("suicide").values()} == {"Nil + 4"}
