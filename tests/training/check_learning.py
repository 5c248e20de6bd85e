"""Needs PyTorch, so it is run by name: `pytest tests/training/check_learning.py`."""

import subprocess
import sys

import numpy as np
import pytest
import torch
from spades.training.mirror import hand_at

from spades.core.moves import Move
from spades.players.expert.choice import think
from spades.players.expert.net import Net
from spades.players.expert.position import position_of
from spades.training.audit import deviations
from spades.training.decisions import Decisions
from spades.training.export import export
from spades.training.model import Model
from spades.training.run import Run, Settings
from spades.training.selfplay import decide
from spades.training.simulator import MOVES, advance
from spades.training.tables import random_tables

torch.set_num_threads(1)


def agreement(actor, path, count):
    """The share of free choices at which the weights in `path` prefer the same option as `actor`."""
    net, same = Net(path), []
    tables, now = random_tables(count, np.random.default_rng(4)), Decisions.empty(count)
    hands = list(map(hand_at, tables))
    for _ in range(MOVES):
        taken, _ = decide(tables, now, actor, actor, None)
        for hand, care, option, width in zip(hands, tables["care"], taken, now.width, strict=True):
            if width > 1:
                thought = think(net, position_of(hand.view(hand.turn, tuple(care))))
                same.append(np.argmax(thought.preferences()) == option)
        choices = now.options[np.arange(count), taken, 0].astype(np.int64)
        advance(tables, choices)
        hands = [hand.after(Move(choice)) for hand, choice in zip(hands, choices.tolist(), strict=True)]
    return np.mean(same)


@pytest.fixture(scope="module")
def trained():
    """A run whose actor began at random, and its lead over the imitator at that time."""
    run = Run(seed=1)
    run.study_playbook(500)
    run.actor.load_state_dict(Model().state_dict())
    before, _ = run.lead(500)
    for _ in range(12):
        run.train_round(Settings.at(0))
    return run, before


def test_imitation_makes_a_player_of_the_imitator(trained):
    assert trained[1] < -50


def test_self_play_teaches_the_net(trained):
    run, before = trained
    after, error = run.lead(500)
    assert after > before + 30 + 3 * error


def test_moves_that_it_thinks_poor_do_lose_points(trained):
    random = np.random.default_rng(5)
    _, gaps, realised = deviations(trained[0], random_tables(300, random), random)
    foreseen = gaps[:, 0]
    assert realised[foreseen > 10].mean() > 10 > realised[foreseen < 2].mean()


def test_the_exported_net_picks_the_same_moves(trained, tmp_path):
    export(trained[0].actor, tmp_path / "weights.bin")
    assert agreement(trained[0].actor, tmp_path / "weights.bin", 100) >= 0.99


def test_a_resumed_run_goes_on_exactly(trained, tmp_path):
    run, _ = trained
    run.save(tmp_path / "checkpoint.pt")
    resumed = Run.load(tmp_path / "checkpoint.pt")
    for each in (run, resumed):
        each.train_round(Settings.at(0.5))
    assert resumed.hands == run.hands
    assert all(map(torch.equal, resumed.nets.parameters(), run.nets.parameters()))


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
    assert agreement(resumed.actor, tmp_path / "weights.bin", 30) >= 0.98


def test_the_command_leaves_a_damaged_checkpoint_alone(tmp_path):
    (tmp_path / "checkpoint.pt").write_text("half a file")
    assert "is not a checkpoint" in train(tmp_path).stderr
    assert (tmp_path / "checkpoint.pt").read_text() == "half a file"
