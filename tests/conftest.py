import os

os.environ["QT_QPA_PLATFORM"] = os.environ.get("DAMPFROSS_TEST_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def workers():
    """One pair of worker processes for all windows, since starting them takes a second."""
    from dampfross.editor.worker import Workers

    workers = Workers()
    yield workers
    workers.close()
