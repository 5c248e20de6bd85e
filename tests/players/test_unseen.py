"""What a view proves of the unseen cards, against trying every deal through the real rules."""

from collections import Counter
from itertools import islice, permutations
from math import prod

import pytest

from spades.core.deal import deal_from
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.turns import play_on
from spades.players.deduction import Knowledge
from spades.players.ending.layouts import Layouts
from spades.players.roster import player_named
from spades.players.unseen import places_of, pockets_of, unseen_cards

TABLES = (
    {},
    {"game": "mirror"},
    {"game": "whiz"},
    {"first-lead": "low-club", "pack": "jokers"},
    {"game": "suicide", "pass": "nil", "pass-cards": "4"},
)


def position(choices, number, cards_left):
    rules = rules_from(choices)
    dealt = Hand.start(deal_from("unseen", number, rules.pack), number % 4, None, rules)
    return play_on(dealt, [player_named("level:3")] * 4, "").positions()[-cards_left]


def legal_layouts(hand):
    """Those under which every move so far was legal, and the seat would have seen just the same."""
    view = hand.view(hand.turn)
    real = [(card, seat) for seat in range(4) if seat != hand.turn for card in hand.holdings[seat]]
    for seats in set(permutations(seat for _, seat in real)):
        moved = {card: seat for (card, was), seat in zip(real, seats, strict=True) if seat != was}
        deal = tuple(
            tuple(sorted(card for was in range(4) for card in hand.deal[was] if moved.get(card, was) == seat))
            for seat in range(4)
        )
        try:
            if hand._replace(deal=deal).replayed(hand.moves).view(hand.turn) == view:
                yield sorted(zip([card for card, _ in real], seats, strict=True))
        except IllegalMoveError:
            continue


@pytest.mark.parametrize("choices", TABLES[:-1], ids=str)
def test_the_layouts_are_just_those_that_the_rules_allow(choices):
    for number in range(12):
        hand = position(choices, number, 7)
        view, legal = hand.view(hand.turn), sorted(legal_layouts(hand))
        assert sorted(Layouts(Knowledge(view))) == legal
        cards, pockets = unseen_cards(view), pockets_of(view)
        places = zip(cards, places_of(cards, pockets), strict=True)
        assert {(card, pockets[at].seat) for card, own in places for at in own} == set().union(*legal)


@pytest.mark.parametrize("choices", TABLES, ids=str)
def test_the_real_deal_is_always_among_the_layouts(choices):
    for number in range(10):
        hand = position(choices, number, 11)
        real = sorted((card, seat) for seat in range(4) if seat != hand.turn for card in hand.holdings[seat])
        assert real in Layouts(Knowledge(hand.view(hand.turn)))


def test_a_sample_of_many_layouts_follows_their_weights():
    views = (hand.view(hand.turn) for hand in (position({}, number, 12) for number in range(40)))
    layouts = next(each for each in (Layouts(Knowledge(view)) for view in views) if not each.few)
    holders = {card: [1 + 4 * (seat == card % 4) for seat in range(4)] for card in layouts.cards}
    exact = Counter()
    for layout in layouts:
        exact.update(dict.fromkeys(layout, prod(holders[card][seat] for card, seat in layout)))
    drawn = Counter(place for layout, _ in islice(layouts.weighted(holders), 400) for place in layout)
    shares = {place: count / drawn.total() for place, count in drawn.items()}
    assert shares == pytest.approx(
        {place: weight / exact.total() for place, weight in exact.items()}, abs=0.005
    )
