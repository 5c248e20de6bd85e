"""Positions of the kinds that players complain about. `complaints/cases.py` says where they come from."""

from itertools import islice
from math import comb

import pytest

from tests.players.complaints.cases import FOLDER, read_cases, share_right, write_cases
from tests.players.complaints.kinds import KINDS

PLAYBOOKS_SHARES = {
    **dict.fromkeys(("end-tenth-bag", "break-nil", "end-break-nil", "take-the-set"), 0.8),
    **dict.fromkeys(("end-bid-up", "end-bid-down", "one-hand-bid-up", "new-games-ending"), 0.9),
    **dict.fromkeys(("pass-sure-spade", "nil-pass-the-ace", "suicide-nil-sure-spade", "end-bid-lower"), 0.96),
}


def cases_of(kind):
    return [*read_cases(FOLDER / f"{kind}.jsonl")]


@pytest.mark.parametrize("kind", sorted(path.stem for path in FOLDER.glob("*.jsonl")))
def test_the_expert_gets_each_kind_right(kind):
    assert share_right("expert", cases_of(kind)) >= 0.94


@pytest.mark.parametrize("kind", PLAYBOOKS_SHARES)
def test_the_playbook_gets_most_of_those_that_it_has_a_rule_for(kind):
    assert share_right("playbook", cases_of(kind)) >= PLAYBOOKS_SHARES[kind]


@pytest.mark.parametrize("kind", KINDS)
def test_fresh_positions_have_a_wrong_move_and_survive_the_file(kind, tmp_path):
    fresh = [*islice(KINDS[kind]("test"), 2)]
    write_cases(tmp_path / "cases", fresh)
    for made, read in zip(fresh, read_cases(tmp_path / "cases"), strict=True):
        assert (read.view.holding, read.view.table, read.right) == (
            made.view.holding,
            made.view.table,
            made.right,
        )
        assert len(made.right) < comb(len(made.view.choices), len(made.right[0]))
