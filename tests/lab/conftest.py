import pytest

from dampfross.engine.lab import batch
from tests.lab.support import AtOnce


@pytest.fixture
def no_processes(monkeypatch):
    """Games are played on the spot, since workers take a second to start."""
    monkeypatch.setattr(batch, "LabPool", lambda jobs: AtOnce())
