import pytest

from dampfross.engine.messages import speaking
from tests.cli.conftest import dampfross  # noqa: F401


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "de")
    with speaking("de"):
        yield


@pytest.fixture(scope="module")
def workers():
    """A worker keeps the language in which it was started, so these are not shared."""
    from dampfross.editor.base.worker import Workers

    workers = Workers()
    with speaking("de"):
        workers.checks.submit(int)
    yield workers
    workers.close()
