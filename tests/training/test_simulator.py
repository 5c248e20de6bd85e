"""The simulator against the real rules, move by move, under random house rules and scores."""

from collections import Counter

import numpy as np
import pytest

from spades.core.chance import Chance
from spades.core.house import HOUSE_RULES, choices_of
from spades.core.moves import Move
from spades.core.rules import STANDARD
from spades.players.careless import careless
from spades.players.expert.inputs import INPUTS, inputs_of
from spades.players.expert.options import TRAITS, options_of
from spades.players.expert.position import position_of
from spades.players.expert.suits import slots_of
from spades.training.decisions import CRITIC_INPUTS, Decisions, blunder, observe
from spades.training.mirror import hand_at
from spades.training.reward import rewards_of
from spades.training.simulator import MOVES, advance, score
from spades.training.tables import random_tables

HANDS = 400


def any_move(view, chance):
    if not view.bidding:
        return chance.pick(view.choices)
    return chance.pick(view.choices if chance.fraction() < 0.1 else view.choices[:5])


@pytest.fixture(scope="module")
def played():
    """The finished tables, their real hands, and at each move the real views with the simulator's rows."""
    tables, chance, turns = random_tables(HANDS, np.random.default_rng(1)), Chance.named("simulator"), []
    hands = list(map(hand_at, tables))
    for _ in range(MOVES):
        views = [hand.view(hand.turn, tuple(care)) for hand, care in zip(hands, tables["care"], strict=True)]
        rows = Decisions.empty(HANDS)
        observe(tables, rows)
        turns.append((views, tables.copy(), rows))
        choices = [any_move(view, chance) for view in views]
        advance(tables, np.array(choices))
        hands = [hand.after(Move(choice)) for hand, choice in zip(hands, choices, strict=True)]
    return tables, hands, turns


def test_turns_pass_as_in_the_real_game(played):
    for views, tables, _ in played[2]:
        assert [view.seat for view in views] == tables["seat"].tolist()


def test_hands_score_as_in_the_real_game(played):
    tables, hands, _ = played
    for table, hand in zip(tables, hands, strict=True):
        assert tuple(table["won"]) == hand.table.won
        for team, real in enumerate(hand.scores()):
            assert score(table, team) == pytest.approx((real.points, real.bags_after, real.worth(hand.rules)))


def test_the_net_trains_on_what_a_view_shows_and_nothing_more(played):
    for views, _, rows in played[2]:
        for view, (inputs, seen, known, options, width) in zip(views, zip(*rows, strict=True), strict=True):
            position = position_of(view)
            slots = slots_of(position)
            assert list(map(tuple, options[:width].tolist())) == options_of(position, slots)
            assert options[:width, 1:].max() < TRAITS
            if width > 1:
                assert inputs[:seen].tolist() == inputs_of(position, slots)
                assert inputs[:seen].max() < INPUTS
                assert all(INPUTS <= secret < CRITIC_INPUTS for secret in inputs[seen:known])
                assert len(set(inputs[:known].tolist())) == known <= len(inputs)


@pytest.mark.parametrize("draw", [0.1, 0.5, 0.9])
def test_careless_moves_are_the_real_ones(played, draw):
    chance = Chance.named("fixed")
    chance.fraction = lambda: draw
    for views, tables, _ in played[2]:
        choices, draws = np.full(HANDS, -1), np.tile([0.6, draw], (HANDS, 1))
        blunder(tables, choices, draws)
        expected = [careless(view, chance).choice if view.care[view.seat] <= 0.6 else -1 for view in views]
        assert choices.tolist() == expected


def test_blind_to_the_score_the_reward_is_the_hands_worth(played):
    tables, hands, _ = played
    blind = tables.copy()
    blind["scored"] = False
    worths = [[team.worth(hand.rules) for team in hand.scores()] for hand in hands]
    assert rewards_of(blind).tolist() == pytest.approx([ours - theirs for ours, theirs in worths])


def test_a_point_counts_for_far_more_when_it_decides_the_match():
    tables = random_tables(1, np.random.default_rng(2)).repeat(4)
    tables["scored"], tables["bags"], tables["bids"], tables["won"] = True, 0, 3, (3, 3, 3, 4)
    tables["to_win"] = [(20, 22), (20, 20), (300, 302), (300, 300)]
    won, lost, early_ahead, early_behind = rewards_of(tables)
    assert won - lost > 100
    assert abs(early_ahead - early_behind) < 2


def test_tables_are_mostly_standard_and_cover_every_house_rule():
    hands = map(hand_at, random_tables(3000, np.random.default_rng(3)))
    rules = Counter(hand.rules for hand in hands)
    met = {choice for rule in rules for choice in choices_of(rule).items()}
    wanted = {(rule, value) for rule, values in HOUSE_RULES.items() for value in list(values)[1:]}
    assert rules.most_common(1)[0][0] == STANDARD
    # A match's length reaches the net only as the distance to its end.
    assert {rule for rule, _ in wanted - met} <= {"play-to"}
