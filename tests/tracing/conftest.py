import pytest

from tests.tracing.photos import drawn, germany, photograph


@pytest.fixture(scope="session")
def photo(qapp):
    return photograph(drawn(germany()), 100)
