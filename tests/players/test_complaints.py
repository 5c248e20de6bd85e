"""Positions from self-play, of kinds that players complain about. In each, other moves are provably worse."""

import json
from pathlib import Path

import pytest

from spades.players.roster import player_named
from spades.tools.engine.protocol import reply_for
from spades.tools.engine.request import view_from

FOLDER = Path(__file__).with_name("complaints")
PLAYBOOKS_SHARES = {
    **dict.fromkeys(("end-tenth-bag", "break-nil", "end-break-nil", "take-the-set"), 0.8),
    **dict.fromkeys(("end-bid-up", "end-bid-down", "one-hand-bid-up"), 0.9),
}


def share_right(name, kind):
    player, right = player_named(name), []
    for case in map(json.loads, (FOLDER / f"{kind}.jsonl").read_text().splitlines()):
        view = view_from(case["request"], player.care)
        answer, *_ = reply_for(view, player.move(view, "")).values()
        right.append(answer in case["right"])
    return sum(right) / len(right)


@pytest.mark.parametrize("kind", sorted(path.stem for path in FOLDER.iterdir()))
def test_the_expert_gets_each_kind_right(kind):
    assert share_right("expert", kind) >= 0.94


@pytest.mark.parametrize("kind", PLAYBOOKS_SHARES)
def test_the_playbook_gets_most_of_those_that_it_has_a_guard_for(kind):
    assert share_right("playbook", kind) >= PLAYBOOKS_SHARES[kind]
