from types import SimpleNamespace

import pytest

from spades.coach import calibration
from spades.coach.calibration import discounted, fitted
from spades.players.ladder import care_at
from spades.tools.calibration.__main__ import share_and_doubt


def trials(share, luck):
    """Faults of 5 to 24 points, of which `share` is real."""
    return [
        SimpleNamespace(deal=str(n), lost=5 + n // 20, gain=share * (5 + n // 20) + luck * (-1) ** n)
        for n in range(400)
    ]


@pytest.mark.parametrize("share", [0.5, 1.0, 1.8])
def test_the_fit_quotes_what_was_gained(share):
    measured = trials(share, luck=10)
    fit = share_and_doubt(measured)
    quoted = sum(discounted(it.lost, *fit) for it in measured)
    assert quoted == pytest.approx(sum(it.gain for it in measured), rel=0.05)


def test_a_gain_that_is_noise_is_not_quoted_but_a_plain_blunder_still_is():
    measured = trials(0.2, luck=100)
    fit = share_and_doubt(measured)
    assert not any(discounted(it.lost, *fit) for it in measured)
    assert discounted(200, *fit) > 150


def test_a_player_between_two_measured_levels_gets_a_figure_between_theirs(monkeypatch):
    monkeypatch.setattr(calibration, "table", lambda: {"row": [1.0, 2.0, 9.0]})
    figures = [fitted("row", care_at(level)) for level in (1, 3, 5.5, 8, 10, 15)]
    assert figures == pytest.approx([1, 1, 1.5, 2, 4, 9])
