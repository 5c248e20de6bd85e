"""Whole hands against the Playbook. Every test reads the same ones, so that they are played only once."""

from statistics import fmean, stdev

import pytest

from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.scoring import Standing
from spades.core.turns import play_on
from spades.players.lapses import lapses_of
from spades.players.roster import player_named
from tests.players.expert.playouts import is_blunder
from tests.players.expert.views import EXPERT

PLAYBOOK = player_named("playbook")


@pytest.fixture(scope="module")
def rounds():
    """Each is one deal, played with the Experts on side 0 and then on side 1."""
    dealt = (Hand.start(deal_from("strength", number), number % 4) for number in range(400))
    lineups = [EXPERT, PLAYBOOK] * 2, [PLAYBOOK, EXPERT] * 2
    return [[play_on(hand, lineup, "") for lineup in lineups] for hand in dealt]


def turns_in(rounds):
    """The Expert's positions, each with its move."""
    for hands in rounds:
        for side, hand in enumerate(hands):
            turns = zip(hand.positions(), hand.moves, strict=True)
            yield from ((at, move.choice) for at, move in turns if at.turn % 2 == side)


def cards_chosen_in(rounds):
    return [(at, card) for at, card in turns_in(rounds) if not at.bidding and at.view(at.turn).choices[1:]]


def test_it_leads_the_playbook(rounds):
    def margin(hand):
        ours, theirs = (score.worth(hand.rules) for score in hand.scores())
        return ours - theirs

    leads = [(margin(first) - margin(second)) / 2 for first, second in rounds]
    assert fmean(leads) > 2 * stdev(leads) / len(leads) ** 0.5


def test_the_spotter_faults_it_at_under_one_chance_in_a_hundred(rounds):
    turns = [(at.view(at.turn), choice) for at, choice in turns_in(rounds[:200])]
    chances = sum(any(lapses_of(view, choice) for choice in view.choices) for view, _ in turns)
    assert sum(bool(lapses_of(view, choice)) for view, choice in turns) < 0.01 * chances


def test_playouts_find_a_blunder_in_under_one_card_in_a_hundred(rounds):
    turns = cards_chosen_in(rounds[:15])
    assert sum(is_blunder(at, card) for at, card in turns) < 0.01 * len(turns)


def test_playouts_do_find_the_blunders_of_random_cards(rounds):
    turns, chance = cards_chosen_in(rounds[:15]), Chance.named("blunders")
    blunders = (at for at, _ in turns if is_blunder(at, chance.pick(at.view(at.turn).choices)))
    assert all(next(blunders, None) for _ in range(len(turns) // 100 + 1))


def test_it_pushes_the_tenth_bag_onto_the_rivals():
    lineup = [EXPERT, player_named("playbook:classic")] * 2

    def hands_of_three_bags(bags):
        standing = Standing((400, 470), (0, bags))
        dealt = (Hand.start(deal_from("rivals", number), number % 4, standing) for number in range(150))
        return sum(play_on(hand, lineup, "rivals").scores()[1].new_bags >= 3 for hand in dealt)

    assert hands_of_three_bags(7) > hands_of_three_bags(0)
