import pytest

from spades.core.cards import card_name
from spades.core.errors import IllegalMoveError, MalformedMoveError
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import NIL, Move
from spades.core.packs import parse_cards
from spades.core.scoring import Standing
from tests.core.hands import ONE_SUIT_EACH, after_bids, dealt_to_south, play, played_out

# West 3C 6C 9C QC..., North 4C 7C 10C KC..., East 5C 8C JC AC...
MIXED = dealt_to_south("2C 2H 3H 4H 5H 6H 7H 8H 9H 10H JH 2S AS")


def choices(hand):
    return " ".join(map(card_name, hand.view(hand.turn).choices))


def test_no_spade_while_able_to_follow():
    hand = play(after_bids(MIXED, leader=3), "KH")
    with pytest.raises(IllegalMoveError, match="you hold a heart and must follow suit"):
        play(hand, "2S")


def test_a_void_seat_may_ruff_though_spades_are_unbroken():
    hand = play(after_bids(MIXED, leader=3), "4D")
    assert hand.view(0).choices == MIXED[0]


def test_spades_may_not_be_led_until_one_is_played():
    with pytest.raises(IllegalMoveError, match="spades are not broken"):
        play(after_bids(MIXED), "AS")
    broken = play(after_bids(MIXED, leader=3), "4D 2S 2D 3D")
    assert broken.turn == 0
    assert "AS" in choices(broken)


def test_a_hand_of_only_spades_may_lead_one_unbroken():
    assert after_bids(ONE_SUIT_EACH).view(0).choices == ONE_SUIT_EACH[0]


def test_a_house_may_allow_spade_leads_at_any_time():
    assert "AS" in choices(after_bids(MIXED, rules=rules_from({"lead-spades": "any-time"})))


def test_the_tricks_winner_leads_the_next():
    hand = play(after_bids(MIXED), "2C QC KC 5C")
    assert (hand.turn, hand.table.won) == (2, (0, 0, 1, 0))


def test_failing_to_follow_shows_a_void():
    assert play(after_bids(MIXED, leader=3), "4D 2H").table.voids == ({1}, set(), set(), set())


def test_a_card_must_be_held():
    with pytest.raises(IllegalMoveError, match="you don't hold the ace of clubs"):
        play(after_bids(MIXED), "AC")


@pytest.mark.parametrize("bid", [-1, 14, 2.0, True, "3", None])
def test_a_malformed_bid(bid):
    with pytest.raises(MalformedMoveError, match="is not a bid"):
        Hand.start(MIXED, 0).after(Move(bid))


@pytest.mark.parametrize("card", [-1, 52, 0.0, False, "2C"])
def test_a_malformed_card(card):
    with pytest.raises(MalformedMoveError, match="is not a card"):
        after_bids(MIXED).after(Move(card))


def test_a_house_may_forbid_nil():
    with pytest.raises(IllegalMoveError, match="Nil is not allowed"):
        Hand.start(MIXED, 0, rules=rules_from({"nil": "off"})).after(Move(NIL))


def test_no_seat_sees_another_bid_until_all_are_in():
    hand = Hand.start(MIXED, leader=1).replayed([Move(4), Move(2), Move(NIL)])
    assert hand.view(0).bids == (None, None, None, None)
    assert hand.view(2).bids == (None, None, 2, None)
    assert hand.after(Move(5)).view(0).bids == (5, 4, 2, NIL)


def test_open_bids_are_seen_in_turn():
    hand = Hand.start(MIXED, leader=1, rules=rules_from({"bidding": "open"})).replayed([Move(4), Move(2)])
    assert hand.view(3).bids == (None, 4, 2, None)


def test_a_view_holds_one_seats_cards():
    assert after_bids(MIXED).view(0).holding == parse_cards("2C 2H 3H 4H 5H 6H 7H 8H 9H 10H JH 2S AS")


def test_the_bag_penalty_applies_at_a_negative_score():
    hand = played_out(after_bids(ONE_SUIT_EACH, (6, 1, 6, 1), before=Standing((-300, 0), (9, 0))))
    assert hand.standing == Standing((-279, -20), (0, 0))


def test_nothing_is_played_after_the_last_trick():
    with pytest.raises(IllegalMoveError, match="the hand is over"):
        play(played_out(after_bids(MIXED)), "2C")
