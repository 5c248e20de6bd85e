import pytest

from tests.browser.native import NativeHost


@pytest.fixture
def host():
    """These tests are about the page, so CPython answers it. Those in platform/ run Pyodide."""
    with NativeHost() as host:
        yield host
