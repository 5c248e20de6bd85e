import pytest

from tests.app.visit import at_level


@pytest.fixture
def reviewed():
    """A visit on the summary of a badly played hand."""
    visit = at_level(5)
    visit.finish_hand("random")
    return visit
