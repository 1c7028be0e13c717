import pytest

from tests.tracing import prints
from tests.tracing.boards import SMALL, printed, with_lines
from tests.tracing.photos import drawn, germany, photograph


@pytest.fixture(scope="session")
def photo(qapp):
    return photograph(drawn(germany()), 100)


@pytest.fixture(scope="session")
def small(qapp, tmp_path_factory):
    return printed(with_lines(SMALL), prints.classic, 7, tmp_path_factory.mktemp("small"))
