import pytest

from dampfross.editor.features.printing import printers
from tests.cli.conftest import dampfross  # noqa: F401


@pytest.fixture(autouse=True)
def _application_without_printers(qapp, monkeypatch):
    """Fonts need an application, and no test may reach a real printer."""
    monkeypatch.setattr(printers, "printer_names", list)
