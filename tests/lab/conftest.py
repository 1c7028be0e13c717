import errno
from types import SimpleNamespace

import pytest

from dampfross.engine.balance import balancer
from dampfross.engine.bots import BOTS
from dampfross.engine.lab import batch, table
from tests.lab.support import AtOnce, QuickClub


@pytest.fixture
def no_processes(monkeypatch):
    """Games are played on the spot, since workers take a second to start."""
    monkeypatch.setattr(batch, "LabPool", lambda jobs: AtOnce())
    monkeypatch.setattr(balancer, "LabPool", lambda jobs: AtOnce())
    # The window waits for each chunk.
    monkeypatch.setattr(batch, "_CHUNK_SECONDS", 0.02)


@pytest.fixture
def quick_club(no_processes, monkeypatch):
    """For tests of what the lab makes of a club's games, which must not hang on how it plays."""
    monkeypatch.setitem(BOTS, "club", QuickClub)


@pytest.fixture
def full_temporary_folder(monkeypatch):
    def refuse(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(table, "tempfile", SimpleNamespace(TemporaryFile=refuse))
