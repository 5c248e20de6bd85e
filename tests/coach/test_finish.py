import pytest

from spades.coach.finish import can_finish, finishing
from spades.core.hand import Hand
from spades.core.packs import parse_card, parse_cards
from spades.core.player import Player
from spades.core.rules import Rules
from spades.core.seats import SOUTH, WEST
from spades.core.table import Table, Trick
from spades.core.turns import play_on
from spades.core.view import View
from spades.players.roster import player_named
from tests.coach.facts import Facts
from tests.coach.hands import hand_with, souths_turns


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
        ("AH 9S", "2H 3H 4H 2D 3D 2S", "", True),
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


def test_winners_are_not_sure_while_spades_cannot_be_drawn():
    hand = hand_with("AC AD AH 5S 6S 7S 8S 9S 10S JS QS KS AS", (13, 1, 1, 1))
    assert not can_finish(hand.view(SOUTH))
    anytime = Hand.start(hand.deal, hand.leader, rules=Rules(lead_spades_any_time=True)).replayed(hand.moves)
    assert can_finish(anytime.view(SOUTH))
    assert not can_finish(anytime.replayed(()).view(SOUTH))
    assert not can_finish(anytime.view(WEST))


def test_finishing_takes_every_trick_unless_the_cards_are_all_equal():
    players, claims = [Player("finishing", finishing), *[player_named("random")] * 3], 0
    for hand, view in souths_turns(600):
        if can_finish(view):
            facts = Facts(hand, view.holding[0])
            equal = all(map(facts.same, view.holding))
            won = play_on(hand, players, "").table.won[SOUTH] - hand.table.won[SOUTH]
            assert equal or won == len(view.holding)
            claims += not equal
    assert claims > 10
