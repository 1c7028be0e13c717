import sys

import pytest

from dampfross.engine.tracing import ocr
from tests.tracing import prints
from tests.tracing.boards import SMALL, printed, with_lines
from tests.tracing.photos import drawn, germany, photograph


@pytest.fixture(scope="session")
def photo(qapp):
    return photograph(drawn(germany()), 100)


@pytest.fixture(scope="session")
def small(qapp, tmp_path_factory):
    return printed(with_lines(SMALL), prints.classic, 7, tmp_path_factory.mktemp("small"))


@pytest.fixture
def without_text(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    ocr._engine.cache_clear()
    yield
    ocr._engine.cache_clear()
