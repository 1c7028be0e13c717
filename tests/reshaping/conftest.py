import pytest
from PySide6.QtGui import QGuiApplication

from tests.map.worlds import inselland


@pytest.fixture
def page(window, tmp_path):
    QGuiApplication.clipboard().clear()
    return window.add_map(inselland(), tmp_path / "inselland.yaml")
