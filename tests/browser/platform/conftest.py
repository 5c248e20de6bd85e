from threading import Event

import pytest

from tests.browser.hosting import held_until


@pytest.fixture
def hold_python(host):
    """Call it to hold Python back until the event that it returns is set."""
    gates = []

    def hold():
        gates.append(Event())
        host.faults["*.wasm"] = held_until(gates[-1])
        return gates[-1]

    yield hold
    for gate in gates:
        gate.set()


@pytest.fixture
def python_may_arrive(hold_python):
    """Python is held back from the start, until this is set."""
    return hold_python()
