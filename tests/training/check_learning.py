"""Needs PyTorch, so it is run by name: `pytest tests/training/check_learning.py`."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from spades.core.moves import Move
from spades.players.expert.net import Evaluation, Net
from spades.players.expert.position import position_of
from spades.players.expert.weights import shipped
from spades.training.decisions import Decisions
from spades.training.export import export
from spades.training.learning import worth_trying
from spades.training.model import Model
from spades.training.run import Run, margin
from spades.training.seatings import plain_states
from spades.training.simulator import advance
from spades.training.trials import trials_in

torch.set_num_threads(1)


def agreement(run, model, path, count):
    """The share of free choices at which the weights in `path` prefer the same option as `model`."""
    net, same = Net(path), []
    states = plain_states(run.starts, count, np.random.default_rng(4))
    hands = [*map(run.starts.hand_at, states)]
    while live := [place for place, hand in enumerate(hands) if not hand.over]:
        now = Decisions.at(states)
        taken = model.logits(model(now), now).argmax(1).numpy()
        choices = now.choices(taken)
        for at in live:
            if now.width[at] > 1:
                evaluation = Evaluation(net, position_of(hands[at].view(hands[at].turn)))
                same.append(np.argmax(evaluation.preferences) == taken[at])
            hands[at] = hands[at].after(Move(int(choices[at])))
        advance(states, choices)
    return np.mean(same)


def lead(run):
    return margin(run.learner, run.imitator, run.starts, 500, seed=2)


def from_shipped(**more):
    return Run.begun_from(shipped(solo=False), seed=1, solo=False, starts=500, **more)


@pytest.fixture(scope="module")
def trained():
    """A run whose learner began at random, and its margin over the imitator at that time."""
    run = Run(seed=1, solo=False, starts=500)
    run.study_playbook(500)
    for model in (run.learner, run.average):
        model.load_state_dict(Model(run.learner.widths).state_dict())
    before, _ = lead(run)
    for _ in range(6):
        run.train_round(0, 1e-3)
    return run, before


def test_imitation_makes_a_player_of_the_imitator(trained):
    assert trained[1] < -50


def test_trials_teach_the_net(trained):
    run, before = trained
    after, error = lead(run)
    assert after > before + 30 + 3 * error


def test_moves_that_it_thinks_poor_do_lose_points():
    run, random = from_shipped(), np.random.default_rng(5)
    states = plain_states(run.starts, 300, random)
    states["learner"], states["scored"] = 1, False
    found = trials_in(states, run.choosers(), worth_trying, random)
    values = run.learner.scores(run.learner(found.decisions), found.decisions, found.pairs)[:, :, 0].numpy()
    quoted, realised = (pairs[:, 0] - pairs[:, 1] for pairs in (values, found.rewards))
    assert realised[quoted > 10].mean() > 10 > realised[quoted < 2].mean()


def test_playouts_choose_as_the_net_does():
    run = from_shipped()
    states = plain_states(run.starts, 100, np.random.default_rng(7))
    states["learner"] = 1
    found = trials_in(states, run.choosers(), worth_trying, np.random.default_rng(8))
    favourites = run.learner.logits(run.learner(found.decisions), found.decisions).argmax(1).numpy()
    assert np.mean(favourites == found.pairs[:, 0]) >= 0.98


def test_forecasts_are_learnt_without_changing_a_preference_and_survive_export(tmp_path):
    run = from_shipped()
    for layer in (run.learner.outcomes, run.learner.holders):
        torch.nn.init.zeros_(layer.weight)
    choosing = [run.learner.first, run.learner.preference, *run.learner.layers.parameters()]
    untrained = [each.clone() for each in choosing]
    before, after = (run.train_round(0, peak_rate=0) for _ in range(2))
    assert after["outcomes"] < before["outcomes"]
    assert after["holders"] < before["holders"]
    assert all(map(torch.equal, choosing, untrained))

    export(run.learner, tmp_path / "weights.bin")
    state = plain_states(run.starts, 1, np.random.default_rng(6))
    hand, rows = run.starts.hand_at(state[0]), Decisions.at(state)
    evaluation = Evaluation(Net(tmp_path / "weights.bin"), position_of(hand.view(hand.turn)))
    pairs, reading = np.array([[evaluation.favourite, 0]]), run.learner.read(rows)
    expected = run.learner.outcome_logits(run.learner(rows), reading, rows, pairs)[0, 1]
    assert evaluation.outcome_logits(0) == pytest.approx(expected.tolist(), abs=0.2)
    assert evaluation.holder_logits() == pytest.approx(
        run.learner.holder_logits(reading).flatten().tolist(), abs=0.1
    )


def test_the_exported_net_picks_the_same_moves(trained, tmp_path):
    export(trained[0].learner, tmp_path / "weights.bin")
    assert agreement(trained[0], trained[0].learner, tmp_path / "weights.bin", 100) >= 0.99


def test_a_resumed_run_goes_on_exactly(trained, tmp_path):
    run, _ = trained
    run.save(tmp_path / "checkpoint.pt")
    resumed = Run.load(tmp_path / "checkpoint.pt")
    for each in (run, resumed):
        each.train_round(0.5, 1e-3, threads=2)
    assert resumed.hands == run.hands
    assert all(map(torch.equal, resumed.nets.parameters(), run.nets.parameters()))


def test_a_widened_net_plays_as_it_did_and_its_new_units_learn(tmp_path):
    run = from_shipped(widths=(400, 240, 200))
    assert agreement(run, run.learner, shipped(solo=False), 30) >= 0.999
    run.train_round(0, 1e-3)
    assert run.learner.preference[:, -1].abs().max() > 1e-4
    export(run.learner, tmp_path / "weights.bin")
    assert agreement(run, run.learner, tmp_path / "weights.bin", 30) >= 0.98


def train(folder, *flags):
    command = [sys.executable, "-m", "spades.training", folder, *flags]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_command_goes_on_from_a_checkpoint_and_writes_weights(trained, tmp_path):
    run, _ = trained
    run.save(tmp_path / "checkpoint.pt")
    assert "--seed 1" in train(tmp_path, "--seed", "2").stderr
    assert train(tmp_path, "--hands", str(run.hands + 1)).stdout.startswith(f"{run.hands:,} hands")
    resumed = Run.load(tmp_path / "checkpoint.pt")
    assert resumed.hands > run.hands
    assert agreement(resumed, resumed.average, tmp_path / "weights.bin", 30) >= 0.98


def test_the_command_leaves_a_damaged_checkpoint_alone(tmp_path):
    (tmp_path / "checkpoint.pt").write_text("half a file")
    assert "is not a checkpoint" in train(tmp_path).stderr
    assert (tmp_path / "checkpoint.pt").read_text() == "half a file"


def test_the_command_refuses_to_narrow_a_net(tmp_path):
    refusal = train(tmp_path, "--from", shipped(solo=False), "--widths", "512", "8", "512")
    assert "can only grow wider" in refusal.stderr
    assert "at least as wide" in train(tmp_path, "--widths", "128", "64", "64").stderr
