import subprocess
import sys
import zlib
from array import array

import numpy as np
import pytest

from spades.players.expert.amounts import amounts_of
from spades.players.expert.inputs import inputs_of
from spades.players.expert.layout import AMOUNTS
from spades.players.expert.net import Evaluation, Net, shipped_net
from spades.players.expert.options import options_of
from spades.players.expert.position import position_of
from spades.players.expert.suits import slots_of
from spades.players.expert.weights import DamagedWeightsError, Matrix, read_weights, shipped, write_weights
from tests.players.expert.views import varied_views

SHIPPED = shipped(solo=False)
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1000],
    "one bit flipped": lambda data: data[:9000] + bytes([data[9000] ^ 1]) + data[9001:],
    "line ends converted": lambda data: data.replace(b"\n", b"\r\n"),
    "text": lambda data: b"<html>Not found</html>",
    "other compressed data": lambda data: zlib.compress(b"just some words, not matrices"),
    "a matrix cut short": lambda data: zlib.compress(zlib.decompress(data)[:-10]),
}


def test_the_file_fits_its_budget():
    assert sum(shipped(solo).stat().st_size for solo in (False, True)) <= 1_700_000


def test_matrices_come_back_as_written(tmp_path):
    matrices = [Matrix(2, 0.25, array("h", [-32768, 32767, -1, 0])), Matrix(1, 3.0, array("h", [256]))]
    write_weights(tmp_path / "weights", matrices)
    assert read_weights(tmp_path / "weights") == matrices


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named(tmp_path, damage):
    (tmp_path / "spoilt.bin").write_bytes(DAMAGE[damage](SHIPPED.read_bytes()))
    with pytest.raises(DamagedWeightsError, match=r"spoilt\.bin are damaged"):
        Net(tmp_path / "spoilt.bin")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DamagedWeightsError, match="No such file"):
        Net(tmp_path / "missing.bin")


def test_another_nets_weights_are_refused(tmp_path):
    write_weights(tmp_path / "other.bin", read_weights(SHIPPED)[1:])
    with pytest.raises(DamagedWeightsError, match="another net"):
        Net(tmp_path / "other.bin")


def test_importing_the_expert_loads_no_weights_and_no_heavy_library():
    code = (
        "import sys, spades.players.expert.player, spades.players.expert.judgement as j;"
        "print(j.shipped_net.cache_info().currsize, {'numpy', 'numba', 'torch'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0 set()"


def test_packed_integers_give_what_floats_would():
    first, *hidden, preference = (
        np.reshape(cells, (-1, width)) * step for width, step, cells in read_weights(SHIPPED)[:4]
    )
    for view in varied_views()[::7]:
        position = position_of(view)
        inputs, options = inputs_of(position, slots_of(position)), options_of(position, slots_of(position))
        layer = (first[inputs].sum(0) + amounts_of(position) @ first[:AMOUNTS]).clip(0)
        for weights in hidden:
            layer = (np.append(layer, 1) @ weights).clip(0)
        expected = [(layer @ preference)[traits].sum() for _, *traits in options]
        assert Evaluation(shipped_net(False), position).preferences == pytest.approx(expected, abs=0.05)
