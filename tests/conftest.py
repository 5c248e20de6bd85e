import os

import pytest
from hypothesis import HealthCheck, settings

from spades.tools.site.command import build

# Seeded, so that a failure repeats, and untimed, so that a busy machine fails nothing.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    max_examples=100,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

pytest.register_assert_rewrite("tests.browser.playing")

# The tests simulate too little to repay Numba's optimiser.
os.environ.setdefault("NUMBA_OPT", "0")
os.environ.setdefault("NUMBA_LOOP_VECTORIZE", "0")


def pytest_collection_modifyitems(items):
    """Training goes first. Idle workers steal from the end of a queue, and each would compile it again."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/training/"))


@pytest.fixture(scope="session")
def site():
    """The built site, as contents by path. Shared by every test: change only a copy."""
    return build()
