"""Every fact is true of its position, for any two legal cards and not only the Expert's choice."""

from itertools import permutations

import pytest

from spades.coach.facts import fact_for
from spades.coach.facts.pair import Pair
from spades.coach.stakes import OUR_BAGS, OUR_BID, OWN_NIL, PARTNERS_NIL, RIVALS_NIL
from spades.core.cards import card_name
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import PLAY, Move
from spades.core.packs import parse_card
from spades.core.seats import EAST, NORTH, SOUTH
from spades.core.turns import play_on
from spades.players.roster import player_named
from tests.coach.claims import CLAIMS, is_true
from tests.coach.facts import Facts
from tests.coach.hands import hand_with, souths_turns

LONGEST_FACT = 110


def described(hand, *cards):
    holding, trick = (" ".join(map(card_name, some)) for some in (hand.holdings[0], hand.table.trick.cards))
    return f"{[*map(card_name, cards)]} from {holding} on [{trick}], bids {hand.bids}, won {hand.table.won}"


def stakes_in(facts):
    """Each with the rival whose Nil it is."""
    yield from ((OUR_BID, None), (OWN_NIL if facts.on_nil(SOUTH) else OUR_BAGS, None))
    yield from [(PARTNERS_NIL, None)] * (not facts.solo and facts.on_nil(NORTH))
    yield from ((RIVALS_NIL, rival) for rival in facts.rivals if facts.on_nil(rival))


def after_aces_nil_has_failed():
    """At a table where its tricks don't count, Ace is winning a second one."""
    rules = rules_from({"failed-nil": "bags"})
    for number in range(50):
        start = Hand.start(deal_from("failed", number), SOUTH, rules=rules).replayed(map(Move, (5, 1, 0, 1)))
        for at in play_on(start, [player_named("random")] * 4, "").positions()[8:]:
            facts = at.turn == SOUTH and Facts(at, at.holdings[SOUTH][0])
            if (
                facts
                and facts.winner == NORTH
                and at.table.won[NORTH]
                and 0 < len(facts.winners) < len(facts.legal)
            ):
                return at, at.view(SOUTH)
    raise AssertionError("no such position came up")


def once_duke_has_no_spades():
    """Two spades of South's would win, and only Ace could beat either."""
    deal = (
        "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 7S 9S JS",
        "5C 6C 7C 8C 5D 6D 7D 8D 9D 5H 6H 7H 8H",
        "9C 10C JC 10D JD QD 9H 10H JH 3S 8S 10S QS",
        "QC KC AC KD AD QH KH AH 4S 5S 6S KS AS",
    )
    holdings = tuple(tuple(sorted(map(parse_card, cards.split()))) for cards in deal)
    moves = (3, 3, 3, 3, *map(parse_card, ["AS", "2S", "5C", "3S", "4S"]))
    hand = Hand.start(holdings, EAST, rules=rules_from({"lead-spades": "any-time"})).replayed(
        map(Move, moves)
    )
    return hand, hand.view(SOUTH)


def test_every_fact_is_true_tells_the_two_cards_apart_and_comes_up():
    seen, wrong = set(), {}
    for hand, view in (*souths_turns(110), after_aces_nil_has_failed(), once_duke_has_no_spades()):
        cards = [Facts(hand, card) for card in view.choices[-7:]] if view.phase == PLAY else []
        for stake, rival in stakes_in(cards[0]) if cards else ():
            pairs = [
                (better, other) for better, other in permutations(cards, 2) if not better.same(other.card)
            ]
            facts = {(b, o): fact_for(stake, Pair(view, b.card, o.card, rival)) for b, o in pairs}
            for (better, other), fact in facts.items():
                if fact:
                    phrase, holds = is_true(fact, better, other)
                    seen.add(phrase)
                    if not holds or fact == facts[other, better] or len(fact) > LONGEST_FACT:
                        wrong[phrase] = f"{fact}: {described(hand, better.card, other.card)}"
    assert not wrong
    assert seen == set(CLAIMS)


@pytest.mark.parametrize(
    ("bids", "trick", "stake", "cards", "fact"),
    [
        ((3, 3, 3, 0), "7H", RIVALS_NIL, "5H 9H", "Vex is winning this trick, so stay under the 7"),
        ((3, 3, 0, 3), "7H 2H", PARTNERS_NIL, "9H 5H", "Ace is winning this trick, so go over the 7"),
        (
            (3, 3, 3, 3),
            "2H 4H 7H",
            OUR_BID,
            "9H AH",
            "the 9 is enough to win, so keep the ace for another trick",
        ),
        (
            (3, 3, 3, 3),
            "2H KH 7H",
            OUR_BID,
            "3H AH",
            "Ace is already winning, so save the ace for another trick",
        ),
        (
            (3, 3, 3, 3),
            "4C",
            OUR_BID,
            "2S QS",
            "cut with the 2, and keep the queen for another trick",
        ),
        ((3, 3, 3, 3), "", OUR_BID, "KD 2D", "the king forces out the ace, and sets up your queen"),
    ],
)
def test_the_fact_is_the_one_that_a_teacher_would_give(bids, trick, stake, cards, fact):
    view = hand_with("2D 3D 6D QD KD 3H 5H 9H AH 2S 5S 8S QS", bids, trick).view(SOUTH)
    assert fact_for(stake, Pair(view, *map(parse_card, cards.split()), EAST)) == fact


def test_playing_one_spade_under_aces_cut_saves_the_other_and_not_your_spades():
    view = hand_with("2D 3D 6D QD KD 3H 4H 5H 9H KH AH 6S QS", (3,) * 4, "2C 9S 4C").view(SOUTH)
    fact = fact_for(OUR_BID, Pair(view, parse_card("6S"), parse_card("QS")))
    assert fact == "Ace is already winning, so save the queen for another trick"
