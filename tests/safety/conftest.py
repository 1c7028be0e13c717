import pytest

from dampfross.editor.shell.recovery import autosave, watcher
from tests.editing.support import click
from tests.safety.support import TEXT


@pytest.fixture(autouse=True)
def _hurry(monkeypatch):
    monkeypatch.setattr(autosave, "TICK_MS", 20)
    monkeypatch.setattr(watcher, "TICK_MS", 20)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "insel.yaml"
    path.write_text(TEXT)
    return path


@pytest.fixture
def edited(window, path):
    page = window.opener.open(path)
    click(page, "A2")
    return page
