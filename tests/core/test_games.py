"""The rules that the named games add."""

from random import Random

import pytest

from spades.core.cards import SPADES, card_name, card_words, in_suit
from spades.core.errors import IllegalMoveError, MalformedMoveError
from spades.core.match import Match
from spades.core.moves import GO_BLIND, LOOK, NIL, Move
from spades.core.packs import PACKS, parse_card
from spades.core.scoring import Standing, score_side, settle
from tests.core.hands import DEAL, ONE_SUIT_EACH, after, after_bids, dealt_to_south, play, rules, start
from tests.core.rules import any_rules

NOBODY = (False,) * 4


@pytest.mark.parametrize(
    ("name", "out", "top", "spades"),
    [
        ("standard", "LJ BJ", "AS KS", 13),
        ("jokers", "2C 2H", "BJ LJ AS KS", 15),
        ("joker-deuce", "2D 2H", "BJ LJ 2S AS", 15),
        ("joker-deuce-deuce", "2C 2H", "BJ LJ 2D 2S AS", 16),
    ],
)
def test_each_pack_has_its_own_52_cards(name, out, top, spades):
    pack = PACKS[name]
    assert len(pack.by_name) == len(pack.cards) == 52
    assert len(pack.suits[SPADES]) == spades
    assert [pack.above(parse_card(card, pack)) for card in top.split()] == [*range(len(top.split()))]
    for card in out.split():
        with pytest.raises(MalformedMoveError, match=f"{card} is not a card of the {name} pack"):
            parse_card(card, pack)


def test_a_promoted_deuce_keeps_its_name_and_is_no_diamond():
    trumps = PACKS["joker-deuce-deuce"].suits[SPADES][-4:]
    assert list(map(card_words, trumps)) == ["2 of spades", "2 of diamonds", "little joker", "big joker"]


@pytest.mark.parametrize(
    ("table", "bids", "tricks", "blind", "points"),
    [
        ("board=4", (1, 2), (2, 1), NOBODY, -40),
        ("board=4", (NIL, 2), (0, 5), NOBODY, 141),
        ("blind=nil", (NIL, 4), (1, 4), (True, False), -159),
        ("blind=nil", (4, NIL), (4, 0), (False, True), 240),
        ("blind=six", (3, 3), (5, 2), (True, True), 121),
        ("blind=six", (3, 3), (3, 2), (True, True), -60),
        ("first-hand=bids-itself", (None, None), (4, 3), NOBODY, 70),
        ("first-hand=bids-itself board=4", (None, None), (2, 1), NOBODY, -40),
        ("game=jokers", (None, None), (6, 5), NOBODY, 200),
        ("teams=solo", (NIL,), (2,), NOBODY, -98),
        ("set=zero", (3, 3), (2, 2), NOBODY, 0),
        ("set=zero", (NIL, 4), (1, 2), NOBODY, -100),
        ("bidding=team nil=off", (6, 4), (2, 5), NOBODY, 61),
        ("bidding=team nil=off failed-nil=bags", (6, 0), (2, 5), NOBODY, 61),
        ("bidding=team nil=off first-hand=bids-itself", (None, None), (2, 5), NOBODY, 70),
        ("blind=six-up", (4, 3), (4, 4), (True, True), 141),
        ("blind=six-up", (4, 3), (3, 3), (True, True), -70),
        ("blind=six-up blind-loss=double", (4, 3), (3, 3), (True, True), -140),
        ("blind=six blind-loss=double set=zero", (3, 3), (3, 2), (True, True), 0),
        ("blind=nil blind-loss=double", (NIL, 4), (0, 3), (True, False), 160),
        ("blind=six-up ten-for-200=on", (6, 5), (6, 5), (True, True), 220),
        ("nil=35 board=6", (NIL, 4), (0, 6), NOBODY, 95),
        ("bags=3", (1, 1), (4, 5), NOBODY, -33),
    ],
)
def test_worked_scores(table, bids, tricks, blind, points):
    assert score_side(rules(table), bids, tricks, 0, blind).points == points


def test_the_bag_penalty_can_be_any_number():
    score = score_side(rules("bags=5 bag-penalty=100"), (2, 2), (3, 2), 4)
    assert (score.points, score.bags_after) == (-59, 0)


def test_a_bag_that_scores_nothing_still_brings_the_penalty():
    score = score_side(rules("bag-points=0"), (2, 3), (4, 3), 9)
    assert (score.points, score.bags_after) == (-50, 1)


@pytest.mark.parametrize(
    ("table", "before", "won", "sets", "ending"),
    [
        ("boston=wins", ((0, 900), (0, 0)), (7, 0, 6, 0), (0, 0), (0, "boston")),
        ("boston=wins lose-on-sets=two", ((0, 0), (0, 0), (0, 1)), (0, 7, 0, 6), (1, 1), (1, "boston")),
        ("lose-on-sets=two", ((600, 0), (0, 0), (1, 0)), (2, 4, 3, 4), (2, 0), (1, "sets")),
        ("lose-on-sets=two", ((0, 0), (0, 0), (1, 0)), (3, 3, 3, 4), (1, 0), None),
        ("lose-on-sets=two-running", ((0, 0), (0, 0), (1, 1)), (3, 3, 3, 4), (0, 0), None),
        ("lose-on-sets=two-running", ((0, 0), (0, 0), (0, 1)), (4, 2, 4, 3), (0, 2), (0, "sets")),
        ("teams=solo lose-at=-200", ((-180, 0, 50, 50), (0,) * 4), (2, 5, 3, 3), (0, 0), (2, "lose-at")),
        ("lose-on-sets=three", ((0, 0), (0, 0), (1, 2)), (2, 4, 3, 4), (2, 2), None),
        ("lose-on-sets=three set=zero", ((0, 0), (0, 0), (2, 2)), (2, 4, 3, 4), (3, 2), (1, "sets")),
        ("tie=play-on", ((450, 449), (0, 0)), (3, 3, 3, 4), (0, 0), None),
        ("tie=play-on", ((450, 450), (0, 0)), (3, 3, 3, 4), (0, 0), (1, "play-to")),
        ("tie=play-on play-to=one-hand", ((1, 0), (0, 0)), (3, 3, 3, 4), (0, 0), None),
        ("tie=play-on play-to=one-hand", ((0, 0), (0, 0)), (3, 3, 3, 4), (0, 0), (1, "last-hand")),
        ("tie=play-on teams=solo lose-at=-200", ((-180, 0, 50, 50), (0,) * 4), (2, 5, 3, 3), (0, 0), None),
        ("tie=play-on lose-on-sets=two", ((122, 0), (0, 0), (1, 0)), (2, 4, 3, 4), (2, 0), (1, "sets")),
    ],
)
def test_a_match_ends_on_the_first_cause(table, before, won, sets, ending):
    result = settle(rules(table), 2, Standing(*before), (3,) * 4, NOBODY, won)
    assert (result.standing.sets, result.ending) == (sets, ending)


def test_with_both_teams_out_on_sets_the_higher_score_wins():
    before = Standing((0, 10), (0, 0), (1, 1))
    assert settle(rules("lose-on-sets=two"), 2, before, (4,) * 4, NOBODY, (3, 3, 3, 4)).ending == (1, "sets")


def test_a_tie_between_two_teams_out_on_sets_plays_on_if_ties_do():
    table, before = rules("lose-on-sets=two tie=play-on"), Standing((0, 0), (0, 0), (1, 1))
    tied = settle(table, 2, before, (4,) * 4, NOBODY, (3, 3, 3, 4))
    assert (tied.standing.sets, tied.ending) == ((2, 2), None)
    assert settle(table, 3, tied.standing, (3,) * 4, NOBODY, (3, 3, 3, 4)).ending == (1, "sets")


def test_forced_bids():
    spades = len(in_suit(DEAL[0], SPADES))
    assert start("game=whiz").view(0).choices == (NIL, spades)
    assert start("game=mirror").view(0).choices == (spades,)
    assert start("game=whiz", deal=ONE_SUIT_EACH, leader=1).view(1).choices == (NIL,)
    suicide = start("game=suicide")
    assert suicide.view(0).choices == (NIL, *range(4, 14))
    assert after(suicide, NIL, 5).view(2).choices == tuple(range(4, 14))
    assert after(suicide, NIL, 5, 4).view(3).choices == (NIL,)
    with pytest.raises(IllegalMoveError, match="in Suicide you must bid Nil, or 4 or more"):
        after(suicide, 3)


def test_only_a_side_100_behind_may_go_blind_and_before_any_card_is_seen():
    assert start("blind=nil", (0, 99)).phase == "bid"
    hand = start("blind=nil", (0, 100), leader=1)
    assert (hand.phase, hand.turn) == ("blind", 2)
    assert [after(hand, LOOK).view(seat).holding for seat in range(4)] == [()] * 4
    assert after(hand, LOOK).turn == 0
    assert start("blind=nil teams=solo", (0, 50, 120, 20), leader=1).turn == 3


def test_a_blind_bid_is_seen_by_all_and_takes_no_turn():
    hand = after(start("blind=nil", (0, 100)), GO_BLIND, 4)
    assert (hand.phase, hand.turn, hand.view(2).bids) == ("bid", 2, (NIL, None, None, None))
    six = after(start("blind=six", (0, 100)), LOOK, GO_BLIND)
    assert (six.turn, six.bids, six.blind) == (1, (3, None, 3, None), (True, False, True, False))
    assert list(after(six, 2, 2).bid_moves) == [1, 3]


def test_partners_exchange_two_cards_once_and_in_private():
    hand = after(start("pass=nil"), NIL, 3, NIL, 3)
    first, second = DEAL[0][-2:]
    half, there = after(hand, first), after(hand, first, second)
    assert (half.turn, len(half.holdings[0]), len(half.holdings[2]), half.view(2).received) == (0, 12, 13, ())
    assert (there.turn, len(there.holdings[2]), there.view(2).received) == (2, 15, (first, second))
    back = after(there, second, DEAL[2][0])
    assert (back.phase, back.turn, list(map(len, back.holdings))) == ("play", 0, [13] * 4)
    assert back.view(1).passed == back.view(1).received == ()
    assert after(start("game=traditional"), NIL, 3, 3, 3).phase == "play"


@pytest.mark.parametrize("size", [1, 4])
def test_a_pass_is_so_many_moves_by_each_partner(size):
    hand = after(start(f"pass=nil pass-cards={size}"), NIL, 3, 3, 3)
    there = after(hand, *DEAL[0][:size])
    assert (there.turn, len(there.holdings[2]), there.view(2).received) == (2, 13 + size, DEAL[0][:size])
    back = after(there, *DEAL[2][:size])
    assert (back.phase, list(map(len, back.holdings))) == ("play", [13] * 4)


def test_only_the_first_hand_bids_itself():
    assert [start("first-hand=bids-itself", number=number).phase for number in (1, 2)] == ["play", "bid"]


def test_the_first_trick_takes_the_lowest_clubs():
    deal = dealt_to_south("2D 3D 4D 5D 6D 7D 2H 3H 4H 2S 3S 4S 5S")
    hand = after_bids(deal, rules=rules("first-lead=low-club lead-spades=any-time"))
    assert card_name(hand.view(0).choices[-1]) == "4H"
    hand = play(hand, "2H")
    with pytest.raises(IllegalMoveError, match="your lowest club"):
        play(hand, "5C")
    assert play(hand, "2C 3C 4C").table.voids == ({0}, set(), set(), set())


@pytest.mark.parametrize("seed", range(4))
def test_any_rules_play_to_an_end_with_every_card_and_no_false_void(seed):
    random = Random(seed)
    for _ in range(10):
        match = Match.start(str(random.random()), any_rules(random))
        while match.winner is None and len(match.hands) < 12:
            hand = (match := match.next_hand() if match.hand.over else match).hand
            while not hand.over:
                hand = hand.after(Move(random.choice(hand.view(hand.turn).choices[:5])))
                voids = zip(hand.holdings, hand.table.voids, strict=True)
                assert not any(in_suit(holding, suit) for holding, suits in voids for suit in suits)
            assert sorted(hand.table.played) == list(hand.rules.pack.cards)
            assert hand.replayed(hand.moves) == hand
            match = match.with_hand(hand)
