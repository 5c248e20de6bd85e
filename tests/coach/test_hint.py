import pytest
from spades.coach.play import Play
from spades.coach.reasons import FALLBACK, reason_for
from spades.coach.reasons.bids import Call, reason_for_bid

from spades.coach.count import suit_tricks, sure_tricks
from spades.coach.hint import hint
from spades.core.cards import SPADES, SUIT_WORDS, SUITS, in_suit, rank_of
from spades.core.packs import parse_card, parse_cards
from spades.core.seats import NORTH, SOUTH
from spades.core.view import ALL_CAREFUL
from spades.players.roster import player_named
from tests.coach.claims import matching
from tests.coach.hands import hand_with, souths_turns

EXPERT = player_named("expert")


def bidding_views(hands):
    return [view for _, view in souths_turns(hands) if view.bidding]


def test_a_hint_is_the_experts_move_and_seldom_lacks_a_reason():
    reasons = []
    for _, view in souths_turns(100):
        hinted = hint(view)
        assert hinted.choice == EXPERT.move(view, "").choice
        assert len(hinted.reason) <= 48
        assert (hinted.suits is not None) == view.bidding
        assert (hinted.nil_chance is not None) == (view.bidding and view.rules.nil_value > 0)
        reasons += [hinted.reason] * (len(view.choices) > 1)
    assert reasons.count(FALLBACK) < 0.03 * len(reasons)


@pytest.mark.parametrize(
    ("bids", "trick", "card", "reason"),
    [
        ((3, 3, 3, 0), "7H", "5H", "Vex is on Nil: stay under the 7"),
        ((3, 3, 0, 3), "7H 2H", "9H", "Ace is on Nil and winning: beat the 7"),
        ((0, 3, 3, 3), "10H", "9H", "On Nil: shed the 9 under the 10"),
        ((3, 3, 3, 3), "2H 4H 7H", "9H", "You need 6 more: the 9 is enough"),
        ((3, 3, 3, 3), "2H KH 7H", "3H", "Ace's king is winning: don't overtake"),
        ((3, 3, 3, 3), "4C", "2S", "You need 6 more: ruff low"),
        ((3, 3, 3, 3), "", "KD", "Force out the ace to set up your queen"),
    ],
)
def test_the_reason_is_the_one_that_a_teacher_would_give(bids, trick, card, reason):
    hand = hand_with("2D 3D 6D QD KD 3H 5H 9H AH 2S 5S 8S QS", bids, trick)
    assert reason_for(Play(hand.view(SOUTH), parse_card(card))) == reason


def test_the_suits_add_up_to_the_hinted_bid():
    for view in bidding_views(150):
        hinted = hint(view)
        for suit in SUITS:
            assert 0 <= hinted.suits[suit] <= len(in_suit(view.holding, suit))
        assert hinted.suits[SPADES] >= sure_tricks(view.holding)
        if hinted.choice and "match" not in hinted.reason:
            total = round(sum(hinted.suits), 1)
            assert total <= max(hinted.choice + 1, sure_tricks(view.holding))
            assert total >= hinted.choice - 0.5 or hinted.choice == 1


def test_the_suits_follow_the_cards():
    holding = parse_cards("2C 3C 4C 5C AD KD 7D 2H 3H 4H 2S 3S AS")
    for bid in (2, 3, 5):
        clubs, diamonds, hearts, spades = suit_tricks(holding, bid)
        assert max(clubs, hearts) <= 0.1 < 1 <= min(diamonds, spades)


@pytest.mark.parametrize(
    ("spades", "sure"), [("", 0), ("KS", 0), ("AS", 1), ("KS QS", 1), ("QS JS 9S", 0), ("AS QS JS 2S", 2)]
)
def test_sure_tricks(spades, sure):
    assert sure_tricks(parse_cards(f"AH KH {spades}")) == sure


def test_nil_has_no_chance_with_a_sure_trick():
    hand = hand_with("2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 5H QS KS", (1,) * 4).replayed(())
    assert hint(hand.view(SOUTH)).nil_chance == 0


def holds(view, strength):
    suits = [in_suit(view.holding, suit) for suit in SUITS]
    aces = sum(rank_of(card) == 14 for card in view.holding)
    kings = sum(rank_of(card) == 13 for cards in suits if len(cards) > 1 for card in cards)
    numbers = {"ace": aces, "guarded king": kings, "ace or guarded king": aces + kings}
    numbers |= {word[:-1]: len(cards) for word, cards in zip(SUIT_WORDS, suits, strict=True)}
    number, thing = strength.removesuffix("s").split(" ", 1)
    return numbers[thing] == int({"no": 0, "a": 1, "an": 1, "one": 1}.get(number, number))


def nil_at(call, percent):
    return call.bid == 0 and int(percent) == round(100 * call.nil_chance)


def spade_ranks(call):
    return list(map(rank_of, in_suit(call.view.holding, SPADES)))


BID_CLAIMS = {
    "Ace's <n> is cover: Nil has a chance of <n>%": lambda call, aces, percent: (
        call.view.bids[NORTH] == int(aces) and nil_at(call, percent)
    ),
    "No spades: Nil has a chance of <n>%": lambda call, percent: (
        not spade_ranks(call) and nil_at(call, percent)
    ),
    "No spade over the <n>: Nil has a chance of <n>%": lambda call, rank, percent: (
        max(spade_ranks(call)) == int(rank) and nil_at(call, percent)
    ),
    "Nil pays best here, with a chance of <n>%": nil_at,
    "A weak hand, and 1 is the lowest bid": lambda call: call.tricks < 1 == call.view.choices[0] == call.bid,
    "A weak hand, but Nil fails <n>% of the time": lambda call, percent: (
        call.tricks < 1 == call.bid and int(percent) == round(100 - 100 * call.nil_chance)
    ),
    "With Ace's <n>, this bids ten for 200": lambda call, aces: (
        call.view.rules.ten_for_200 and int(aces) == call.view.bids[NORTH] == 10 - call.bid
    ),
    "Ace is on Nil: you must take all <n> yourself": lambda call, bid: (
        call.view.bids[NORTH] == 0 and int(bid) == call.bid
    ),
    "<n> at a careful table, but <n> at this one": lambda call, usual, bid: (
        EXPERT.move(call.view._replace(care=ALL_CAREFUL), "").choice == int(usual) != int(bid) == call.bid
    ),
    "<n> tricks, with (.+)": lambda call, tricks, strengths: (
        float(tricks) == call.tricks and all(holds(call.view, one) for one in strengths.split(" and "))
    ),
}


def test_every_reason_for_a_bid_is_true_and_short_and_each_comes_up():
    seen = set()
    spadeless = hand_with("2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H", (1,) * 4).replayed(()).view(SOUTH)
    for view in (*bidding_views(200), spadeless):
        for bid in view.choices[:9]:
            call = Call(view, bid, bid + 0.4 if bid > 1 else 0.6, 0.77 if view.rules.nil_value else None)
            reason = reason_for_bid(call)
            phrase, words = matching(BID_CLAIMS, reason)
            assert BID_CLAIMS[phrase](call, *words), (reason, view)
            assert len(reason) <= 48, reason
            seen.add(phrase)
    assert seen == set(BID_CLAIMS)
