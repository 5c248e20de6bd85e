"""The simulator against the real rules, move by move, under random house rules and scores."""

from collections import Counter

import numpy as np
import pytest

from spades.core.chance import Chance
from spades.core.house import all_choices
from spades.core.moves import NIL, Move
from spades.core.rulebook import RULEBOOK
from spades.core.rules import STANDARD
from spades.players.careless import careless
from spades.players.deduction import sure_spades
from spades.players.expert.amounts import amounts_of
from spades.players.expert.inputs import inputs_of
from spades.players.expert.layout import BAGS, INPUTS, MAKES, NIL_SURVIVES, TRAITS, TRICKS
from spades.players.expert.options import options_of
from spades.players.expert.position import BIDDING, position_of
from spades.players.expert.suits import slots_of
from spades.players.odds import chances_after
from spades.training.company import stray
from spades.training.decisions import Decisions
from spades.training.reward import chance_after, outcomes_of, rewards_of, worth_of
from spades.training.seatings import plain_states, random_states
from spades.training.simulator import advance
from spades.training.starts import Starts


def any_move(view, chance):
    if not view.bidding:
        return chance.pick(view.choices)
    return chance.pick(view.choices if chance.fraction() < 0.1 else view.choices[:5])


@pytest.fixture(scope="module")
def partners():
    return Starts.drawn(3000, np.random.default_rng(3), solo=False)


@pytest.fixture(scope="module")
def played(partners):
    """The finished states, their real hands, and at each move the real views with the simulator's rows."""
    random, chance, turns = np.random.default_rng(1), Chance.named("simulator"), []
    groups = [
        (starts, random_states(starts, count, random))
        for starts, count in ((partners, 320), (Starts.drawn(300, random, solo=True), 60))
    ]
    hands = [starts.hand_at(state) for starts, states in groups for state in states]
    states = np.concatenate([states for _, states in groups])
    while live := [place for place, hand in enumerate(hands) if not hand.over]:
        views = [hands[at].view(hands[at].turn, tuple(states["care"][at])) for at in live]
        rows, choices = Decisions.at(states), np.zeros(len(states), np.int64)
        turns.append((views, states[live], rows.rows(live)))
        for at, view in zip(live, views, strict=True):
            choices[at] = choice = any_move(view, chance)
            hands[at] = hands[at].after(Move(choice))
        advance(states, choices)
    return states, hands, turns


def test_turns_pass_as_in_the_real_game(played):
    for views, states, _ in played[2]:
        assert [view.seat for view in views] == states["seat"].tolist()
    assert {view.phase for views, _, _ in played[2] for view in views} == {"blind", "bid", "pass", "play"}


def test_hands_score_as_in_the_real_game(played):
    states, hands, _ = played
    for state, hand in zip(states, hands, strict=True):
        assert tuple(state["won"]) == hand.table.won
        sides = hand.rules.sides.all
        chances = chances_after(hand.rules, hand.result(), hand.number)
        assert [chance_after(state, side) for side in sides] == pytest.approx(chances)
        if not state["bags_free"]:
            worths = [score.worth(hand.rules) for score in hand.scores()]
            assert [worth_of(state, side) for side in sides] == pytest.approx(worths)


def test_outcomes_are_those_of_the_real_hands(played):
    states, hands, _ = played
    for outcomes, hand in zip(outcomes_of(states), hands, strict=True):
        view, won = hand.view(0), hand.table.won
        for side, score in enumerate(hand.scores()):
            made = score.made if view.target(side) else np.nan
            expected = made, sum(hand.rules.sides.entries(won, side)), score.new_bags
            assert np.array_equal(outcomes[side + np.array([MAKES, TRICKS, BAGS])], expected, equal_nan=True)
        nils = [won[seat] == 0 if view.is_nil(seat) else np.nan for seat in range(4)]
        assert np.array_equal(outcomes[NIL_SURVIVES : NIL_SURVIVES + 4], nils, equal_nan=True)


def test_the_net_trains_on_what_a_view_shows_and_nothing_more(played):
    for views, states, rows in played[2]:
        for view, scored, row in zip(views, states["scored"], zip(*rows, strict=True), strict=True):
            seen, width, amounts, inputs, options, *_ = row
            position = position_of(view)._replace(scored=bool(scored))
            slots = slots_of(position)
            assert list(map(tuple, options[:width].tolist())) == options_of(position, slots)
            assert view.phase in ("pass", "play") or options[:width, 0].tolist() == [*view.choices]
            assert options[:width, 1:].max() < TRAITS
            if width > 1:
                assert inputs[:seen].tolist() == inputs_of(position, slots)
                assert np.allclose(amounts, amounts_of(position), atol=1e-6)
                assert inputs[:seen].max() < INPUTS
                # The chooser pads the inputs out to a multiple of eight.
                assert len(set(inputs[:seen].tolist())) == seen <= len(inputs) - 8


@pytest.mark.parametrize("draw", [0.1, 0.5, 0.9])
def test_careless_moves_are_the_real_ones(played, draw):
    chance = Chance.named("fixed")
    chance.fraction = lambda: float(np.float32(draw))
    for views, states, _ in played[2]:
        careless_states, choices = states.copy(), np.full(len(states), -1)
        careless_states["care"], careless_states["learner"] = 0.5, 0
        careless_states["luck"] = 0.6, draw
        stray(careless_states, choices)
        assert choices.tolist() == [careless(view, chance).choice for view in views]


def test_a_stranger_bids_low_or_high_and_may_shun_nil(played):
    states = played[2][0][1]
    plain = (states["bid_kind"] == 0) & (states["team_bidding"] == 0) & (states["nil_value"] > 0)
    states = states[(states["phase"] == BIDDING) & plain][:4]
    states["care"], states["learner"] = 1, 0
    states["bias"], states["shy"] = np.c_[[-1, 1, -1, 0]], np.c_[[0, 0, 0, 1]]
    choices = np.array([4, 4, 1, NIL])
    stray(states, choices)
    assert choices.tolist() == [3, 5, 1, 1]


def test_blind_to_the_score_the_reward_is_the_margin_over_the_other_sides(played):
    states, hands, _ = played
    blind = states.copy()
    blind["scored"] = blind["bags_free"] = False
    for rewards, hand in zip(rewards_of(blind), hands, strict=True):
        ours, *theirs = (score.worth(hand.rules) for score in hand.scores())
        assert rewards[0] == pytest.approx(ours - np.mean(theirs), abs=1e-3)


def test_a_point_counts_for_far_more_when_it_decides_the_match(played):
    states, hands, _ = played
    states = states[[[hand.rules for hand in hands].index(STANDARD)] * 4]
    states["scored"], states["bags"], states["bids"], states["won"] = True, 0, 3, (3, 3, 3, 4)
    states["scores"][:, :2] = [(480, 478), (480, 480), (200, 198), (200, 200)]
    won, lost, early_ahead, early_behind = rewards_of(states)[:, 0]
    assert won - lost > 100
    assert abs(early_ahead - early_behind) < 3


def test_starts_are_mostly_standard_and_cover_every_house_rule(partners):
    rules = Counter(hand.rules for hand in partners.hands)
    met = {choice for rule in rules for choice in all_choices(rule).items()}
    wanted = {(name, value) for name, rule in RULEBOOK.items() for value in rule.usual}
    assert rules.most_common(1)[0][0] == STANDARD
    assert wanted - met == {("teams", "solo")}


def test_training_deals_strong_hands_far_more_often_than_chance(partners):
    def strong(states):
        hands = map(partners.hand_at, states)
        return sum(sure_spades(cards, hand.rules.pack) >= 7 for hand in hands for cards in hand.deal)

    random = np.random.default_rng(5)
    assert strong(random_states(partners, 3000, random)) > 20 + 5 * strong(
        plain_states(partners, 3000, random)
    )
