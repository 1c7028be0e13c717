import pytest

from dampfross.engine.map import Map


@pytest.fixture
def page(window):
    """A blank sheet of 10 rows and 12 columns."""
    return window.add_map(Map.blank("Sheet", 10, 12))
