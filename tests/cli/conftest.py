import json
from types import SimpleNamespace

import pytest

from dampfross.editor.cli.main import main


@pytest.fixture
def dampfross(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main([str(word) for word in words])
        out, err = capsys.readouterr()
        data = json.loads(out) if "--json" in words else None
        return SimpleNamespace(status=status, out=out, err=err, data=data)

    return run
