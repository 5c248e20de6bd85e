import pytest

from spades.core.house import rules_from
from spades.core.moves import NIL
from spades.core.rules import STANDARD
from spades.core.scoring import Standing, ending_at, score_side

CASES = {
    "made, two over": ((2, 2), (4, 2), 0, 42, 2),
    "one short": ((3, 3), (2, 3), 5, -60, 5),
    "bag penalty": ((2, 2), (3, 4), 9, -57, 2),
    "Nil made": ((NIL, 4), (0, 5), 0, 141, 1),
    "Nil made, partner short": ((NIL, 4), (0, 3), 0, 60, 0),
    "the failed Nil's trick makes the target": ((NIL, 4), (1, 3), 0, -60, 0),
    "target 0": ((NIL, NIL), (0, 2), 0, 2, 2),
    "two penalties at once": ((NIL, 1), (0, 13), 9, -78, 1),
    "a target over 13 is always missed": ((7, 7), (7, 6), 0, -140, 0),
}


@pytest.mark.parametrize(("bids", "tricks", "bags", "points", "bags_after"), CASES.values(), ids=CASES)
def test_the_ladders_scoring(bids, tricks, bags, points, bags_after):
    score = score_side(STANDARD, bids, tricks, bags)
    assert (score.points, score.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("choices", "bids", "tricks", "bags", "points", "bags_after"),
    [
        ({"nil": "50"}, (NIL, 4), (0, 4), 0, 90, 0),
        ({"nil": "50"}, (NIL, 4), (1, 3), 0, -10, 0),
        ({"bags": "5"}, (2, 2), (3, 3), 4, -8, 1),
        ({"bags": "off"}, (1, 1), (6, 7), 0, 31, 0),
        ({"failed-nil": "bags"}, (NIL, 4), (1, 3), 0, -139, 1),
        ({"failed-nil": "bags"}, (NIL, 4), (2, 5), 0, -57, 3),
        ({"ten-for-200": "on"}, (5, 5), (6, 5), 0, 201, 1),
        ({"ten-for-200": "on"}, (5, 5), (5, 4), 0, -100, 0),
        ({"ten-for-200": "on"}, (5, 4), (5, 5), 0, 91, 1),
    ],
)
def test_house_rules(choices, bids, tricks, bags, points, bags_after):
    score = score_side(rules_from(choices), bids, tricks, bags)
    assert (score.points, score.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("choices", "scores", "hands", "winner"),
    [
        ({}, (499, 499), 9, None),
        ({}, (500, 499), 9, 0),
        ({}, (510, 540), 9, 1),
        ({}, (540, 510), 9, 0),
        ({}, (520, 520), 9, 0),
        ({}, (-5000, 0), 99, None),
        ({"play-to": "200"}, (10, 200), 3, 1),
        ({"lose-at": "-200"}, (-199, 10), 3, None),
        ({"lose-at": "-200"}, (-200, 10), 3, 1),
        ({"play-to": "one-hand"}, (-40, -50), 1, 0),
        ({"play-to": "four-hands"}, (600, 0), 3, None),
    ],
)
def test_who_wins_the_match(choices, scores, hands, winner):
    ending = ending_at(rules_from(choices), Standing(scores, (0, 0)), hands)
    assert (ending and ending.winner) == winner
