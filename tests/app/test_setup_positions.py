"""Which positions Set up a hand accepts, and what it says of those that it refuses."""

import pytest

from spades.app.features.setup.position import after_card, position_of
from spades.app.model.setup import Setup
from spades.coach.layouts import hands_that_fit
from spades.core.cards import SPADES, suit_of
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import PLAY, Move
from spades.core.scoring import Standing
from spades.core.seats import SOUTH
from tests.app.setups import BIDS, CARDS, entries_of

SCORES = [(0, 0, 0, 0), (20, 150, 0, 0), (150, 20, 0, 0)]


def random_hand(game, number):
    rules, chance = rules_from({"game": game}), Chance.named(game, number)
    level = Standing.level(rules)
    before = level._replace(scores=SCORES[number % 3][: len(level.scores)])
    deal = deal_from("setup", number, rules.pack)
    hand = Hand.start(deal, number % 4, before, rules, 2 if number % 6 else 1)
    while not hand.over:
        hand = hand.after(Move(chance.pick(hand.view(hand.turn).choices)))
    return hand


def refusal(view, card):
    try:
        after_card(view, card)
    except SpadesError as error:
        return str(error)
    return None


@pytest.mark.parametrize("game", GAMES)
def test_a_real_hand_is_accepted_and_its_moments_are_what_south_saw(game):
    for number in range(9):
        hand = random_hand(game, number)
        position = position_of(Setup(entries_of(hand)))
        assert position.stop is None
        seen = [
            it.view(SOUTH)._replace(number=position.now.number)
            for it in (*hand.positions(), hand)
            if it.phase in (PLAY, "over") or (it.turn == SOUTH and len(it.passed[SOUTH]) != 1)
        ]
        # Where Ace named a blind target first, the player is still taken to have had the offer.
        assert [*position.moments][-len(seen) :] == seen
        assert len(position.moments) - len(seen) <= (hand.blind[SOUTH] and hand.rules.blind_target)


@pytest.mark.parametrize("game", ["traditional", "mirror", "jokers"])
def test_a_card_is_accepted_only_if_some_deal_allows_it_and_each_refusal_is_true(game):
    hand, chance = random_hand(game, 1), Chance.named("allowed")
    for real in [it for it in hand.positions() if it.phase == PLAY][25::4]:
        view, seat = real.view(SOUTH), real.turn
        for card in view.table.unplayed:
            if why := refusal(view, card):
                assert card not in real.view(seat).choices
                assert ("you hold it" in why) == (seat != SOUTH and card in view.holding)
                assert "didn’t follow" not in why or suit_of(card) in view.table.voids[seat]
                assert "led a spade" not in why or {*map(suit_of, real.holdings[seat])} == {SPADES}
            elif chance.fraction() < 0.25:
                after = after_card(view, card)
                assert next(hands_that_fit(after, chance)).view(SOUTH) == after


@pytest.mark.parametrize(
    ("entries", "section", "reason"),
    [
        ({"score-0": "lots"}, "game", "“lots” is not a score"),
        ({"score-1": "500"}, "game", "At that score the match would be over."),
        ({"game": "quick", "bags-0": "7"}, "game", "fewer than 5 bags"),
        ({"cards": "AS KS as"}, "cards", "The ace of spades is there twice."),
        ({"cards": "AK5.T2.Q987.J4325"}, "cards", "no room for the 5 of clubs"),
        ({"game": "jokers"}, "cards", "played without the 2 of hearts"),
        (
            {"game": "whiz", "bid-0": "4"},
            "bids",
            "You can’t have bid 4: in Whiz you must bid Nil, or 3 here.",
        ),
        ({"game": "suicide", "bid-0": "4", "bid-1": "0"}, "bids", "in Suicide Ace must bid Nil here."),
        ({"game": "mirror"}, "bids", "Vex can’t have bid 3: a number shows that many spades"),
        ({"game": "traditional", "bid-1": "blind"}, "bids", "Duke can’t have gone blind: a side must be 100"),
        ({"bid-1": "blind"}, "bids", "Duke can’t make that bid in this game."),
        ({"played": "AS"}, "played", "You can’t play the ace of spades on trick 1: spades are not broken"),
        ({"played": "AH"}, "played", "you don’t hold the ace of hearts"),
        ({"played": "2H 10H"}, "played", "Duke can’t play the 10 of hearts on trick 1: you hold it."),
        (
            {"played": "2H 3H 3H"},
            "played",
            "Ace can’t play the 3 of hearts on trick 1: Duke played it on trick 1.",
        ),
        ({"leader": "3", "played": "3H 2C"}, "played", "you hold a heart and must follow suit"),
        ({"played": "2H 2D 3H AH KH 10H 4H"}, "played", "Duke didn’t follow to hearts on trick 1."),
        ({"played": "2H 2D 3D 4D"}, "played", "Vex can’t play the 4 of diamonds on trick 1"),
        ({"leader": "1", "played": "2S"}, "played", "spades are not broken, and Duke must hold another suit"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_an_impossible_position_is_refused_where_it_becomes_so(entries, section, reason):
    position = position_of(Setup({"game": "secret", "cards": CARDS, **BIDS, **entries}))
    assert (position.stop.section, position.stop.refused) == (section, True)
    assert reason in str(position.stop)
    if section == "played":
        assert len(position.now.table.played) == len(entries["played"].split()) - 1


@pytest.mark.parametrize(
    ("passes", "reason"),
    [
        ({"passed": "AS QS"}, "You can’t have passed the queen of spades: you didn’t hold it."),
        ({"received": "5S"}, "Ace can’t have passed you the 5 of spades: you held it."),
        ({"played": "2H AS"}, "Duke can’t play the ace of spades on trick 1: you passed it to Ace."),
    ],
)
def test_a_pass_must_be_possible_and_binds_the_play(passes, reason):
    blind = {"game": "traditional", "score-1": "100", "cards": CARDS, **BIDS, "bid-0": "blind"}
    assert str(position_of(Setup({**blind, "passed": "AS KS", "received": "KS 2D", **passes})).stop) == reason


@pytest.mark.parametrize("typed", ["-60", " −60 ", "– 60"])
def test_a_score_is_read_as_people_type_it(typed):
    setup = Setup({"game": "secret", "cards": CARDS, "score-0": typed, "score-1": "+040"})
    assert position_of(setup).now.standing.scores == (-60, 40)
