from threading import Event

import pytest

from tests.browser.hosting import held_until


@pytest.fixture
def python_may_arrive(host):
    """Pyodide's download is held back until this is set."""
    gate = Event()
    host.faults["*.wasm"] = held_until(gate)
    yield gate
    gate.set()
