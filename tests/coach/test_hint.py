import pytest

from spades.coach.bids import Call, reason_for_bid
from spades.coach.count import suit_tricks
from spades.coach.hint import hint
from spades.core.cards import SPADES, SUIT_WORDS, SUITS, in_suit, rank_of, rank_word, suit_of
from spades.core.packs import STANDARD_PACK, parse_card, parse_cards
from spades.core.seats import NORTH, SOUTH
from spades.players.deduction import sure_spades
from spades.players.expert.candidate import Candidate
from spades.players.expert.judgement import judge
from spades.players.expert.reasons import FALLBACK, advice_for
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
        assert EXPERT.move(view, "").choice in hinted.choices
        assert len(hinted.reason) <= 64
        assert (hinted.suits is not None) == view.bidding
        assert (hinted.nil_chance is not None) == (view.bidding and 0 in view.choices)
        reasons += [hinted.reason] * (len(view.choices) > 1)
    assert reasons.count(FALLBACK) < 0.03 * len(reasons)


@pytest.mark.parametrize(
    ("bids", "trick", "card", "reason"),
    [
        ((3, 3, 3, 0), "7H", "5H", "Vex is on Nil: stay under the 7"),
        ((3, 3, 0, 3), "7H 2H", "9H", "Ace is on Nil and winning: beat the 7"),
        ((0, 3, 3, 3), "10H", "9H", "On Nil: slip the 9 under the 10"),
        ((3, 3, 3, 3), "2H 4H 7H", "9H", "You need 6 more: the 9 is enough"),
        ((3, 3, 3, 3), "2H KH 7H", "3H", "Ace is winning: don't overtake"),
        ((3, 3, 3, 3), "4C", "2S", "You need 6 more: cut low"),
        ((3, 3, 3, 3), "", "KD", "Force out the ace to set up your queen"),
    ],
)
def test_the_reason_is_the_one_that_a_teacher_would_give(bids, trick, card, reason):
    hand = hand_with("2D 3D 6D QD KD 3H 5H 9H AH 2S 5S 8S QS", bids, trick)
    assert advice_for(Candidate(hand.view(SOUTH), parse_card(card))) == reason


def test_the_count_rests_on_the_cards_alone_and_a_bid_far_from_it_says_why():
    for view in bidding_views(150):
        hinted, pack = hint(view), view.rules.pack
        assert hinted.suits == hint(view._replace(care=(0.3,) * 4)).suits
        for suit in SUITS:
            assert 0 <= hinted.suits[suit] <= len(in_suit(view.holding, suit))
        assert hinted.suits[SPADES] >= sure_spades(view.holding, pack)
        if "tricks, with" in hinted.reason:
            assert -1.05 < hinted.choice - sum(hinted.suits) < 0.25


def test_the_suits_follow_the_cards():
    clubs, diamonds, hearts, spades = suit_tricks(
        parse_cards("2C 3C 4C 5C AD KD 7D 2H 3H 4H 2S 3S AS"), STANDARD_PACK
    )
    assert max(clubs, hearts) <= 0.1 < 1 <= min(diamonds, spades)


@pytest.mark.parametrize(
    ("spades", "sure"), [("", 0), ("KS", 0), ("AS", 1), ("KS QS", 1), ("QS JS 9S", 0), ("AS QS JS 2S", 2)]
)
def test_sure_tricks(spades, sure):
    assert sure_spades(parse_cards(f"AH KH {spades}"), STANDARD_PACK) == sure


def test_nil_has_no_chance_with_a_sure_trick():
    hand = hand_with("2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 5H QS KS", (1,) * 4).replayed(())
    assert hint(hand.view(SOUTH)).nil_chance == 0


def holds(view, strength):
    suits = [in_suit(view.holding, suit) for suit in SUITS]
    plain = [it for it in view.holding if suit_of(it) != SPADES or view.rules.pack == STANDARD_PACK]
    aces = sum(rank_of(card) == 14 for card in plain)
    kings = sum(rank_of(card) == 13 and len(suits[suit_of(card)]) > 1 for card in plain)
    jokers = sum("joker" in rank_word(card) for card in view.holding)
    if strength == "few high cards":
        return not (aces or kings or jokers)
    numbers = {"ace": aces, "guarded king": kings, "joker": jokers}
    numbers |= {word[:-1]: len(cards) for word, cards in zip(SUIT_WORDS, suits, strict=True)}
    number, thing = strength.removesuffix("s").split(" ", 1)
    return numbers[thing] == int({"no": 0, "a": 1, "an": 1, "one": 1}.get(number, number))


def nil_at(call, percent):
    return call.bid == 0 and int(percent) == round(100 * call.nil_chance)


def spade_ranks(call):
    return list(map(rank_of, in_suit(call.view.holding, SPADES)))


def aces_bid(call):
    return None if call.view.rules.solo else call.view.bids[NORTH]


def bid_with(call, care):
    return judge(call.view._replace(care=care)).choice_for_points


BID_CLAIMS = {
    "The rules leave you no other bid": lambda call: call.view.choices == (call.bid,),
    "Ace bid <n> and can cover: Nil is <n>% likely": lambda call, aces, percent: (
        aces_bid(call) == int(aces) and nil_at(call, percent)
    ),
    "No spades: Nil is <n>% likely": lambda call, percent: not spade_ranks(call) and nil_at(call, percent),
    "No spade over the <n>: Nil is <n>% likely": lambda call, rank, percent: (
        max(spade_ranks(call)) == int(rank) and nil_at(call, percent)
    ),
    "Nil pays best here, and is <n>% likely": nil_at,
    "You can’t bid less than <n>": lambda call, bid: int(bid) == call.view.choices[0] == call.bid,
    "Nil would fail <n>% of the time, so bid <n>": lambda call, percent, bid: (
        int(bid) == call.bid == call.view.choices[1] and int(percent) == round(100 - 100 * call.nil_chance)
    ),
    "Ace bid <n>, so this makes ten for 200": lambda call, aces: (
        call.view.rules.ten_for_200 and int(aces) == aces_bid(call) == 10 - call.bid
    ),
    "The board is 4, so you need that many anyway": lambda call: (
        aces_bid(call) + call.bid <= call.view.rules.board == 4
    ),
    "Ace is on Nil: you must take all <n> yourself": lambda call, bid: (
        aces_bid(call) == 0 and int(bid) == call.bid
    ),
    "<n> tricks, but leave room for a slip": lambda call, tricks: (
        call.bid < float(tricks) and bid_with(call, (1.0, *call.view.care[1:])) > call.bid
    ),
    "<n> tricks, but careless play (will give you more|may cost some)": lambda call, tricks, way: (
        min(call.view.care[1:]) < 1
        and (call.bid > float(tricks))
        == (call.bid > bid_with(call, (call.view.care[0], 1.0, 1.0, 1.0)))
        == ("more" in way)
    ),
    "<n> tricks, but a set costs more than a bag": lambda call, tricks: (
        call.bid < float(tricks) == call.tricks
    ),
    "<n> tricks, but it pays to stretch to <n>": lambda call, tricks, bid: (
        call.tricks == float(tricks) < int(bid) == call.bid
    ),
    "<n> tricks, with (.+)": lambda call, tricks, strengths: (
        float(tricks) == call.tricks and all(holds(call.view, one) for one in strengths.split(" and "))
    ),
}


def test_every_reason_for_a_bid_is_true_and_short_and_each_comes_up():
    seen = set()
    spadeless = hand_with("2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H", (1,) * 4).replayed(()).view(SOUTH)
    views = [it._replace(care=(care, *it.care[1:])) for it in bidding_views(120) for care in (0.3, 1.0)]
    for view in (*views, spadeless):
        tricks = round(sum(suit_tricks(view.holding, view.rules.pack)), 1)
        for bid in view.choices[:9]:
            call = Call(view, bid, tricks, 0.77 if 0 in view.choices else None)
            reason = reason_for_bid(call)
            phrase, words = matching(BID_CLAIMS, reason)
            assert BID_CLAIMS[phrase](call, *words), (reason, view)
            assert len(reason) <= 52, reason
            seen.add(phrase)
    assert seen == set(BID_CLAIMS)
