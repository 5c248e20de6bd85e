"""Every reason for a bid is true of its position, for any legal bid."""

import re
from itertools import permutations

from spades.coach.bids import count_line, reason_between_bids, reason_for_bid
from spades.core.cards import SPADES, in_suit, rank_of, suit_of
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES
from spades.core.moves import NIL, Move
from spades.core.scoring import score_side
from spades.core.seats import NORTH, SOUTH, US, WEST, with_seat
from spades.players.deduction import sure_spades
from spades.players.expert.forecast import forecast
from tests.coach.facts import seat
from tests.coach.hands import cards_in, hand_with, side_aces_in, sources_are_held, souths_turns
from tests.coach.phrases import matching


def near(percent, chance):
    return abs(int(percent) - 100 * chance) <= 1


def made(view, bid, percent):
    return near(percent, forecast(view)[int(bid)].makes[US])


def nil_at(view, percent):
    return near(percent, forecast(view)[NIL].nils[SOUTH])


def score(view, bid):
    """For making the bid, with any bid not yet heard taken as 1."""
    bids = [
        1 if it is None else it for it in view.rules.sides.entries(with_seat(view.bids, SOUTH, int(bid)), US)
    ]
    return score_side(view.rules, bids, (26, 0), 0)


def pays_more(view, bid, higher, percent, points, bags, lower):
    fewer = forecast(view)[int(lower)].bags[US] - forecast(view)[bid].bags[US]
    gain = points is None or int(points) == score(view, bid).bid_points - score(view, lower).bid_points
    return (
        int(lower) < int(higher) == bid
        and made(view, bid, percent)
        and gain
        and abs(float(bags or fewer) - fewer) < 0.11
    )


EFFECTS = {
    "A bid of <n> is made <n>% of the time, "
    "against <n>% for <n>.": lambda view, bid, own, percent, other_percent, other: (
        bid == int(own) < int(other) and made(view, bid, percent) and made(view, other, other_percent)
    ),
    "A bid of <n> is made <n>% of the time, (?:for <n> more points|for a chance of "
    "more points)(?: and <n> fewer bags)? than <n>.": pays_more,
    "Nil comes home <n>% of the time for <n> points, which "
    "pays better than bidding <n>.": lambda view, bid, percent, stake, _: (
        bid == NIL and nil_at(view, percent) and int(stake) == view.rules.nil_value
    ),
    "Nil comes home <n>% of the time, and costs <n> "
    "when it fails, so bid <n>.": lambda view, bid, percent, stake, own: (
        bid == int(own) and nil_at(view, percent) and int(stake) == view.rules.nil_value
    ),
    "Nil comes home <n>% of the time.": lambda view, bid, percent: bid == NIL and nil_at(view, percent),
    "The rules leave you no other bid(?:: Nil comes home|, and "
    "it is made) <n>% of the time.": lambda view, bid, percent: (
        view.choices == (bid,) and (made(view, bid, percent) if bid else nil_at(view, percent))
    ),
    "This is ten for 200, and it is made <n>% of the time.": lambda view, bid, percent: (
        (score(view, bid).target, score(view, bid).bid_points) == (10, 200) and made(view, bid, percent)
    ),
    "The board of <n> is your target anyway, and it "
    "is made <n>% of the time.": lambda view, bid, board, percent: (
        score(view, bid).target == int(board) == view.rules.board and made(view, bid, percent)
    ),
    "No lower bid brings the table to <n>, and it "
    "is made <n>% of the time.": lambda view, bid, total, percent: (
        int(total) == view.rules.table_total and bid - 1 not in view.choices and made(view, bid, percent)
    ),
}


def tricks_named(hand, *texts):
    text = ", ".join(filter(None, texts))
    numbers = re.findall(r"(\w+) (?:long spade|more from small cards|\w+ cut)", text)
    return len(cards_in(hand, text)) + side_aces_in(text) + sum(1 if it == "a" else int(it) for it in numbers)


def adds_up(hand, bid, aces, counted, hoped=None, left_out=None):
    """One source is named for each trick bid, and all are held."""
    own = bid - int(aces or 0)
    heard = aces == (str(hand.bids[NORTH]) if hand.rules.team_bidding else None)
    held = sources_are_held(hand, ", ".join(filter(None, (counted, hoped, left_out))))
    return heard and held and tricks_named(hand, counted, hoped) == own


def danger(hand, card):
    [card] = cards_in(hand, f"the {card}")
    return card in hand.holdings[SOUTH] and rank_of(card) >= 6 and card


def top_spade_is(hand, rank):
    return max(map(rank_of, in_suit(hand.holdings[SOUTH], SPADES)), default=0) == int(rank or 0)


def lowest_cards(hand):
    return [card for suit in range(SPADES) for card in in_suit(hand.holdings[SOUTH], suit)[:1]]


def left_out_because(hand, bid, aces, counted, card, long_suit, higher, _, later):
    [own] = cards_in(hand, f"the {card}")
    held = in_suit(hand.holdings[SOUTH], suit_of(own))
    over = [it for it in hand.rules.pack.suits[suit_of(own)] if it > own and it not in held]
    true = len(held) >= 5 if long_suit else own < held[-1] if later else len(over) == int(higher or 0)
    return true and adds_up(hand, bid, aces, counted, None, f"the {card}")


FACTS = {
    "(?:Count|To Ace’s <n>, add) <text>, but not the <card>, (?:(since so long a "
    "suit is soon cut)|with <n> higher <suit> out|"
    "which may be cut|(since a later round may be cut)).": left_out_because,
    "(?:Count|To Ace’s <n>, add) <text>, (?:and hope for <text>|(?:but not|and keep|and you may need) "
    "([^,]+?)(?: in reserve| too)?|and nothing else).": adds_up,
    "You have no likely trick(?: to add to Ace’s <n>)?, so hope for <text>.": adds_up,
    "Rely on Ace’s <n>, and (?:keep <text> in "
    "reserve|add nothing of your own).": lambda hand, bid, aces, spare: (
        hand.rules.team_bidding
        and bid <= int(aces) == hand.bids[NORTH]
        and sources_are_held(hand, spare or "")
    ),
    "Your spades are sure to take a trick.": lambda hand, _: sure_spades(
        hand.holdings[SOUTH], hand.rules.pack
    ),
    "You hold <n> spades, and it is hard to lose them all.": lambda hand, _, count: (
        len(in_suit(hand.holdings[SOUTH], SPADES)) == int(count) > 3
    ),
    "You have no (?:spades|spade over the <n>), though the <card> has no lower card to guard it.": (
        lambda hand, _, top, card: (
            top_spade_is(hand, top) and cards_in(hand, f"the {card}")[0] in lowest_cards(hand)
        )
    ),
    "You have no (?:spades|spade over the <n>), and a low card to duck "
    "with in each side suit that you hold.": (
        lambda hand, _, top: top_spade_is(hand, top) and max(map(rank_of, lowest_cards(hand))) <= 7
    ),
    "You have no (?:spades|spade over the <n>), and <n> lower cards guard your <card>.": (
        lambda hand, _, top, guards, card: (
            top_spade_is(hand, top)
            and in_suit(hand.holdings[SOUTH], suit_of(own := danger(hand, card))).index(own) == int(guards)
        )
    ),
    "The main danger is the <card>, and you can pass it.": lambda hand, _, card: (
        danger(hand, card) and hand.rules.passing == "nil"
    ),
    "The main danger is the <card>, which only a higher spade can beat.": lambda hand, _, card: (
        suit_of(danger(hand, card)) == SPADES
    ),
    r"The main danger is the <card>, with (no|\d) lower "
    r"<suit> to guard it.": lambda hand, _, card, guards, suit: (
        (own := danger(hand, card))
        and in_suit(hand.holdings[SOUTH], suit_of(own)).index(own) == int(guards.replace("no", "0"))
    ),
}


TABLES = {
    "The others bid only <n> in all": lambda view, total: sum(view.bids[1:]) == int(total) <= 8,
    "The others bid <n> in all": lambda view, total: sum(view.bids[1:]) == int(total) >= 10,
    "<seat> and <seat> bid (only )?<n> in all": lambda view, one, other, only, total: (
        view.bids[seat(one)] + view.bids[seat(other)] == int(total)
        and (int(total) <= 5 if only else int(total) >= 7)
    ),
}


def after_aces_count(count):
    rules = GAME_RULES["cookout"]
    return Hand.start(deal_from("count", 1, rules.pack), SOUTH, rules=rules, number=2).after(Move(count))


def bidding_turns():
    yield from ((hand, view) for hand, view in souths_turns(110) if view.bidding)
    low = hand_with("2C 3C 4C 5C 6C 2D 3D 4D 5D 2H 3H 4H 5H", (1,) * 4).replayed(())
    yield from ((hand, hand.view(SOUTH)) for hand in (low, after_aces_count(6)))
    for bid in (2, 4):
        hand = Hand.start(deal_from("heard", 1), WEST, rules=GAME_RULES["traditional"]).replayed(
            [Move(bid)] * 3
        )
        yield hand, hand.view(SOUTH)


def test_every_reason_for_a_bid_is_true_and_each_comes_up():
    seen = set()
    for hand, view in bidding_turns():
        bids = view.choices[:8]
        reasons = [(bid, reason_for_bid(view, bid)) for bid in bids]
        reasons += [(pair[0], reason_between_bids(view, *pair)) for pair in permutations(bids[:4], 2)]
        for bid, (effect, whole) in reasons:
            table, _, count = whole.rpartition(": ")
            fact = count[0].upper() + count[1:]
            if table:
                phrase, words = matching(TABLES, table)
                assert TABLES[phrase](view, *words), (whole, view)
                seen.add(phrase)
            for claims, line, about in ((EFFECTS, effect, view), (FACTS, fact, hand)):
                phrase, words = matching(claims, line)
                assert claims[phrase](about, bid, *words), (line, bid, view)
                seen.add(phrase)
    assert seen == {*EFFECTS, *FACTS, *TABLES}


def test_a_count_names_the_cards_counted_and_the_one_that_was_not():
    view = hand_with("2C 5C QC 2D 6D AD 3H 5H 9H AH 2S 3S 4S", (1,) * 4).replayed(()).view(SOUTH)
    assert count_line(view, 2) == "Count two side aces, but not the queen of clubs, with 2 higher clubs out."


def test_a_second_long_spade_is_another():
    view = hand_with("2C 5C 6C 2D 6D 7D 3H 5H 2S 3S 5S 7S AS", (1,) * 4).replayed(()).view(SOUTH)
    assert "a long spade, and keep another long spade in reserve" in count_line(view, 2)


def test_a_teams_bid_starts_from_aces_count():
    assert count_line(after_aces_count(3).view(SOUTH), 5).startswith("To Ace’s 3, add ")
