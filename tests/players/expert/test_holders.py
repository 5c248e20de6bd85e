from math import log
from statistics import fmean

import pytest

from spades.core.errors import SpadesError
from spades.core.packs import parse_card
from spades.players.expert.holders import fitted, holders
from spades.players.unseen import unseen_cards
from tests.players.expert.views import playing_view, varied_turns

HOLDING = "2H 10H AH 2C 3C 4C 5C 2D 3D 4D 2S 3S 4S"


@pytest.fixture(scope="module")
def guesses():
    """A hand in play, a view of it on turn or off, and the chances in that view."""
    turns = [(hand, view) for hand, view, _, _ in varied_turns()[::5] if hand.phase in ("bid", "play")]
    views = [(hand, hand.view(seat, view.care)) for hand, view in turns for seat in {hand.turn, 0}]
    return [(hand, view, holders(view)) for hand, view in views]


def test_each_unseen_card_is_somewhere_and_each_hand_is_full(guesses):
    for hand, view, chances in guesses:
        assert [*chances] == unseen_cards(view)
        assert [*map(sum, chances.values())] == pytest.approx([1] * len(chances))
        sizes = [len(cards) * (seat != view.seat) for seat, cards in enumerate(hand.holdings)]
        assert [sum(each[seat] for each in chances.values()) for seat in range(4)] == pytest.approx(
            sizes, abs=0.01
        )


def test_the_real_holder_is_never_ruled_out_and_a_void_always_is(guesses):
    for hand, view, chances in guesses:
        for card, by_seat in chances.items():
            assert all(by_seat[seat] > 0 for seat in range(4) if card in hand.holdings[seat])
            assert all(by_seat[seat] == 0 for seat in range(4) if card // 32 in view.table.voids[seat])


def test_it_guesses_better_than_dealing_the_unseen_cards_evenly(guesses):
    def log_loss(hand, chances):
        return -fmean(
            log(chances[card][seat]) for seat in range(4) for card in hand.holdings[seat] if card in chances
        )

    gains = [
        log_loss(hand, fitted(view, {card: [1] * 4 for card in chances})) - log_loss(hand, chances)
        for hand, view, chances in guesses
        if chances and min(view.care) > 0  # A random seat's bid says nothing of its cards.
    ]
    assert fmean(gains) > 0.03


def test_the_ace_of_spades_is_likelier_with_a_high_bid_than_with_a_nil():
    _, west, north, east = holders(playing_view(HOLDING, (2, 6, 2, 0), ""))[parse_card("AS")]
    assert west > north > east
    assert west > 0.6


def test_while_cards_are_passed_those_given_are_the_partners():
    passing = [view for _, view, _, _ in varied_turns() if view.phase == "pass" and view.passed]
    assert passing
    for view in passing:
        assert [holders(view)[card][view.partner] for card in view.passed] == [1] * len(view.passed)


def test_before_the_cards_are_seen_any_seat_may_hold_any():
    view = next(view for _, view, _, _ in varied_turns() if view.phase == "blind")
    assert [*holders(view).values()] == [(0.25,) * 4] * 52


def test_a_position_that_no_deal_fits_is_refused():
    view = playing_view(HOLDING, (3, 3, 3, 3), "")
    with pytest.raises(SpadesError, match="no deal fits"):
        holders(view._replace(table=view.table._replace(voids=(frozenset({0}),) * 4)))
