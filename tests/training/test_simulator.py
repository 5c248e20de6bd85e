"""The simulator against the real rules, move by move, under random house rules and scores."""

from collections import Counter

import numpy as np
import pytest

from spades.core.chance import Chance
from spades.core.house import HOUSE_RULES, choices_of
from spades.core.moves import NIL, Move
from spades.core.rules import STANDARD
from spades.players.careless import careless
from spades.players.deduction import sure_spades
from spades.players.expert.inputs import inputs_of
from spades.players.expert.layout import INPUTS, TRAITS
from spades.players.expert.options import options_of
from spades.players.expert.position import BIDDING, position_of
from spades.players.expert.suits import slots_of
from spades.players.odds import chances_after
from spades.training.company import stray
from spades.training.decisions import CRITIC_INPUTS, Decisions, observe
from spades.training.reward import chance_after, rewards_of, worth_of
from spades.training.simulator import advance
from spades.training.starts import Starts
from spades.training.tables import plain_tables, random_tables


def any_move(view, chance):
    if not view.bidding:
        return chance.pick(view.choices)
    return chance.pick(view.choices if chance.fraction() < 0.1 else view.choices[:5])


@pytest.fixture(scope="module")
def partners():
    return Starts.drawn(3000, np.random.default_rng(3), solo=False)


@pytest.fixture(scope="module")
def played(partners):
    """The finished tables, their real hands, and at each move the real views with the simulator's rows."""
    random, chance, turns = np.random.default_rng(1), Chance.named("simulator"), []
    groups = [
        (starts, random_tables(starts, count, random))
        for starts, count in ((partners, 320), (Starts.drawn(300, random, solo=True), 60))
    ]
    hands = [starts.hand_at(table) for starts, tables in groups for table in tables]
    tables = np.concatenate([tables for _, tables in groups])
    while live := [place for place, hand in enumerate(hands) if not hand.over]:
        views = [hands[at].view(hands[at].turn, tuple(tables["care"][at])) for at in live]
        rows, choices = Decisions.empty(len(tables)), np.zeros(len(tables), np.int64)
        observe(tables, rows)
        turns.append((views, tables[live], rows.rows(live)))
        for at, view in zip(live, views, strict=True):
            choices[at] = choice = any_move(view, chance)
            hands[at] = hands[at].after(Move(choice))
        advance(tables, choices)
    return tables, hands, turns


def test_turns_pass_as_in_the_real_game(played):
    for views, tables, _ in played[2]:
        assert [view.seat for view in views] == tables["seat"].tolist()
    assert {view.phase for views, _, _ in played[2] for view in views} == {"blind", "bid", "pass", "play"}


def test_hands_score_as_in_the_real_game(played):
    tables, hands, _ = played
    for table, hand in zip(tables, hands, strict=True):
        assert tuple(table["won"]) == hand.table.won
        sides = hand.rules.sides.all
        chances = chances_after(hand.rules, hand.result(), hand.number)
        assert [chance_after(table, side) for side in sides] == pytest.approx(chances)
        if not table["bags_free"]:
            worths = [score.worth(hand.rules) for score in hand.scores()]
            assert [worth_of(table, side) for side in sides] == pytest.approx(worths)


def test_the_net_trains_on_what_a_view_shows_and_nothing_more(played):
    for views, tables, rows in played[2]:
        for view, scored, row in zip(views, tables["scored"], zip(*rows, strict=True), strict=True):
            inputs, seen, known, options, width, *_ = row
            position = position_of(view)._replace(scored=bool(scored))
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
        careless_tables, choices = tables.copy(), np.full(len(tables), -1)
        careless_tables["care"], careless_tables["learner"] = 0.5, 0
        stray(careless_tables, choices, np.tile([0.6, draw], (len(tables), 1)))
        assert choices.tolist() == [careless(view, chance).choice for view in views]


def test_a_stranger_bids_low_or_high_and_may_shun_nil(played):
    tables = played[2][0][1]
    tables = tables[(tables["phase"] == BIDDING) & (tables["bid_kind"] == 0)][:4]
    tables["care"], tables["learner"] = 1, 0
    tables["bias"], tables["shy"] = np.c_[[-1, 1, -1, 0]], np.c_[[0, 0, 0, 1]]
    choices = np.array([4, 4, 1, NIL])
    stray(tables, choices, np.zeros((4, 2)))
    assert choices.tolist() == [3, 5, 1, 1]


def test_blind_to_the_score_the_reward_is_the_margin_over_the_other_sides(played):
    tables, hands, _ = played
    blind = tables.copy()
    blind["scored"] = blind["bags_free"] = False
    for rewards, hand in zip(rewards_of(blind), hands, strict=True):
        ours, *theirs = (score.worth(hand.rules) for score in hand.scores())
        assert rewards[0] == pytest.approx(ours - np.mean(theirs), abs=1e-3)


def test_a_point_counts_for_far_more_when_it_decides_the_match(played):
    tables, hands, _ = played
    tables = tables[[[hand.rules for hand in hands].index(STANDARD)] * 4]
    tables["scored"], tables["bags"], tables["bids"], tables["won"] = True, 0, 3, (3, 3, 3, 4)
    tables["scores"][:, :2] = [(480, 478), (480, 480), (200, 198), (200, 200)]
    won, lost, early_ahead, early_behind = rewards_of(tables)[:, 0]
    assert won - lost > 100
    assert abs(early_ahead - early_behind) < 3


def test_starts_are_mostly_standard_and_cover_every_house_rule(partners):
    rules = Counter(hand.rules for hand in partners.hands)
    met = {choice for rule in rules for choice in choices_of(rule).items()}
    wanted = {(rule, value) for rule, values in HOUSE_RULES.items() for value in list(values)[1:]}
    assert rules.most_common(1)[0][0] == STANDARD
    assert wanted - met == {("teams", "solo")}


def test_training_deals_strong_hands_far_more_often_than_chance(partners):
    def strong(tables):
        hands = map(partners.hand_at, tables)
        return sum(sure_spades(cards, hand.rules.pack) >= 7 for hand in hands for cards in hand.deal)

    random = np.random.default_rng(5)
    assert strong(random_tables(partners, 3000, random)) > 20 + 5 * strong(
        plain_tables(partners, 3000, random)
    )
