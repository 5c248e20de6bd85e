"""The spotter finds each lapse, and passes the right move in the same position."""

import pytest

from spades.core.house import rules_from
from spades.core.moves import BID, NIL, NO_BIDS
from spades.core.packs import parse_card, parse_cards
from spades.core.table import Table
from spades.core.view import View
from spades.players.lapses import LAPSES, lapses_of
from spades.tools.arena.lapses import lapses_in
from tests.players.playbook.positions import bidding, ending, move, opening
from tests.tools.hands import careless_hand

HAND = "2C 5C 9C 4D 5D 8D 2S 7S 9S AH JH 4H 3H"
NO_HEARTS = "2C 3C 4C 5C 6C 9C 3D 4D 5D 6D 2S 7S 9S"


@pytest.mark.parametrize(
    ("view", "card", "kind"),
    [
        (opening(NO_HEARTS, "AH 2H"), "2S", "wastes_a_winner"),
        (opening(HAND, "KH 2H"), "AH", "wastes_a_winner"),
        (opening(HAND, "5H 6H 7H"), "AH", "wastes_a_winner"),
        (ending("AH 3H", "2C 3C 4C", "2H 5H 8H", won=(2, 4, 2, 3)), "3H", "gives_up_a_needed_trick"),
        (ending("4C AS", "9C 10C 2S 3S 4H 5H", won=(2, 4, 2, 3)), "4C", "gives_up_a_needed_trick"),
        (opening(HAND, "5H 6H 7H", bids=(3, 3, 0, 3)), "JH", "breaks_its_own_nil"),
        (opening(HAND, "5H 8H 7H", bids=(0, 3, 3, 3)), "3H", "abandons_partners_nil"),
        (opening(HAND, "5H 6H 7H", bids=(3, 0, 3, 3)), "JH", "rescues_a_rivals_nil"),
        (ending("AH 3H", "2C 3C 4C", "2H 5H 8H", won=(4, 2, 4, 1)), "3H", "ducks_the_setting_trick"),
    ],
)
def test_a_lapse(view, card, kind):
    assert lapses_of(view, parse_card(card)) == [kind]
    assert lapses_of(view, move(view).choice) == []


def test_nil_with_the_ace_of_spades():
    view = bidding(HAND.replace("9S", "AS"))
    assert (lapses_of(view, NIL), lapses_of(view, 1)) == (["bids_nil_with_a_sure_spade"], [])


@pytest.mark.parametrize(("spade", "sure"), [("AS", False), ("LJ", False), ("BJ", True)])
def test_with_jokers_the_ace_is_no_sure_spade(spade, sure):
    rules = rules_from({"pack": "jokers"})
    holding = parse_cards(f"3C 4C 5C 6C 3D 4D 5D 6D 3H 4H 5H 6H {spade}", rules.pack)
    view = View(0, 0, holding, NO_BIDS, Table.empty(0, rules), phase=BID)
    assert bool(lapses_of(view, NIL)) == sure


def test_a_careless_table_makes_every_lapse():
    hands = (careless_hand(number) for number in range(150))
    kinds = {lapse.kind for hand in hands for lapse in lapses_in(hand)}
    assert kinds >= {lapse.__name__ for lapse in LAPSES}
