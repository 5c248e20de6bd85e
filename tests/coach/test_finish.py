import pytest

from spades.coach.finish import can_finish, finishing
from spades.core.packs import parse_card, parse_cards
from spades.core.player import Player
from spades.core.seats import SOUTH
from spades.core.table import Table, Trick
from spades.core.turns import play_on
from spades.core.view import View
from spades.players.roster import player_named
from tests.coach.facts import Facts
from tests.coach.hands import souths_turns


def ending(mine, others, trick=""):
    cards = list(map(parse_card, trick.split()))
    under_way = Trick(-len(cards) % 4, (), -len(cards) % 4)
    for card in cards:
        under_way = under_way.after(card)
    table = Table(under_way, unplayed=parse_cards(f"{mine} {others}"))
    return View(SOUTH, SOUTH, parse_cards(mine), (3,) * 4, table)


@pytest.mark.parametrize(
    ("mine", "others", "trick", "finishes"),
    [
        ("AH 9D", "2H 3H 4H 2D 3D 4C", "", True),
        ("AH 9D", "2H 3H 4H 2D 3D 2S", "", False),
        ("AH 9S", "2H 3H 4H 2D 3D 2S", "", False),
        ("AH 9S", "2H 3H 4H 2D 3S 2S", "", False),
        ("AH 9D", "2H 3H 4H 2D 10D 4C", "", False),
        ("AH 9D", "3H 4H 2D 3D 4C", "2H", False),
        ("5H 9H", "2H 10H 2D 3D 4S", "4H", True),
        ("5H 9H", "2H 10H 2D 3D 4S", "7H", False),
        ("5H 9H", "2H 7H 2D 3D 4S 5S", "", False),
        ("5H 6H 2D", "2H 7H 8H 3D 4D 5D 4S 5S", "3H", False),
    ],
)
def test_which_endings_can_be_finished(mine, others, trick, finishes):
    assert can_finish(ending(mine, others, trick)) == finishes


def test_winners_are_not_finished_where_playing_on_could_dodge_a_bag():
    sure = ending("AH AS", "2H 3H 4H 2D 3D 2S")

    def finishes(won):
        return can_finish(sure._replace(table=sure.table._replace(won=won, finished=(Trick(0, (), 0),) * 11)))

    assert finishes((2, 3, 2, 4))
    assert not finishes((2, 3, 3, 3))


def test_finishing_takes_every_trick_unless_the_cards_are_all_equal():
    players, claims = [Player("finishing", finishing), *[player_named("random")] * 3], 0
    for hand, view in souths_turns(900):
        if can_finish(view):
            facts = Facts(hand, view.holding[0])
            equal = all(map(facts.same, view.holding))
            won = play_on(hand, players, "").table.won[SOUTH] - hand.table.won[SOUTH]
            assert equal or won == len(view.holding)
            claims += not equal
    assert claims > 10
