import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """Fonts need one."""
