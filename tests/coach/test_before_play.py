"""Reasons for going blind and for a pass, under each rule that changes them."""

import pytest

from spades.coach.hint import hint
from spades.coach.review import mistake_in
from spades.coach.words import percent
from spades.core.cards import TEN, rank_of
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import LOOK, Move
from spades.core.scoring import Standing
from spades.core.seats import NORTH, SOUTH, US
from spades.core.turns import play_on
from spades.players.expert.forecast import forecast
from spades.players.roster import player_named
from tests.coach.hands import cards_in


@pytest.mark.parametrize(
    ("choices", "called"),
    [({"blind": "nil"}, "Blind Nil"), ({"blind": "six"}, "blind 6"), ({"game": "cookout"}, "blind {}")],
)
@pytest.mark.parametrize("scores", [(0, 100), (-100, 290)])
def test_a_reason_about_going_blind_names_the_bid_and_its_chance(choices, called, scores):
    rules = rules_from(choices)
    view = Hand.start(deal_from("blind", 1, rules.pack), SOUTH, Standing(scores, (0, 0)), rules, 2).view(
        SOUTH
    )
    hinted = hint(view)
    choice = view.choices[1] if hinted.choice == LOOK else hinted.choice
    outcome = forecast(view)[choice]
    assert hinted.reason.startswith(f"A {called.format(choice)} ")
    assert percent(outcome.makes[US] if rules.blind_target else outcome.nils[SOUTH]) in hinted.reason
    assert ("look" in hinted.reason) == (hinted.choice == LOOK)
    assert "trail" not in hint(view, for_match=False).reason


def test_a_blind_thirteen_is_a_blunder_and_the_reason_says_how_seldom_it_is_made():
    rules = rules_from({"game": "cookout"})
    view = Hand.start(deal_from("blind", 1, rules.pack), SOUTH, Standing((0, 100), (0, 0)), rules, 2).view(
        SOUTH
    )
    mistake = mistake_in(view, (13,))
    assert (mistake.kind, mistake.grade) == ("blind", "blunder")
    assert mistake.risk == f"A blind 13 is made {percent(forecast(view)[13].makes[US])} of the time."


@pytest.mark.parametrize("size", [1, 2, 4])
@pytest.mark.parametrize("on_nil", [SOUTH, NORTH])
def test_a_pass_of_any_size_is_hinted_and_reviewed_with_true_words(size, on_nil):
    rules, faulted = rules_from({"pass": "nil", "pass-cards": size}), 0
    for number in range(6):
        bids = [Move(0 if seat == on_nil else 3) for seat in range(4)]
        start = Hand.start(deal_from("pass", number), SOUTH, rules=rules).replayed(bids)
        hand = play_on(start, [None, *[player_named("playbook")] * 3], "")
        view, hinted = hand.view(SOUTH), hint(hand.view(SOUTH))
        assert len({*hinted.choices}) == size
        assert ("Ace’s Nil" in hinted.reason) == (on_nil == NORTH)
        assert {*cards_in(hand, hinted.reason.partition("time.")[2])} <= {*hinted.choices}
        assert "Low cards" not in hinted.reason or max(map(rank_of, hinted.choices)) < TEN
        assert mistake_in(view, hinted.choices[::-1]) is None
        worst = view.holding[:size] if on_nil == SOUTH else view.holding[-size:]
        if mistake := mistake_in(view, worst):
            given, kept = (
                cards_in(hand, part) for part in mistake.why.rpartition("Pass ")[2].split(", and keep ")
            )
            assert ({*given}, {*kept}) == ({*mistake.better} - {*worst}, {*worst} - {*mistake.better})
            faulted += 1
    assert faulted
