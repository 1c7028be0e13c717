"""The program as users get it, in new environments outside the checkout.

These download packages and take minutes, so they run only when asked: `pytest tests/installed`.
They install what is committed.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OPEN_THE_EDITOR = """
import sys
from importlib.metadata import entry_points
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report():
    window = next(it for it in QApplication.topLevelWidgets() if isinstance(it, QMainWindow))
    if window.isVisible() and window.tabs.pages():
        print(window.windowTitle(), "| icon:", not window.windowIcon().pixmap(32).isNull())
        QApplication.exit(0)

def watched(application, run=QApplication.exec):
    QTimer(application, interval=200, timeout=report).start()
    return run()

QApplication.exec = watched
sys.argv[1:] = ["germany"]
sys.exit(entry_points(group="gui_scripts")["dampfross-studio"].load()())
"""


def run(*words, folder):
    done = subprocess.run(
        [str(it) for it in words], cwd=folder, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clone(folder):
    run("git", "clone", "--quiet", ROOT, "Dampfroß Studio", folder=folder)
    return folder / "Dampfroß Studio"


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "venv", "für später", folder=folder)
    programs = folder / "für später" / ("Scripts" if os.name == "nt" else "bin")
    pip = programs / "python", "-m", "pip"
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", clone(folder), folder=folder)
        (source,) = folder.glob("dampfross-*.whl")
    run(*pip, "install", "--no-compile", source, folder=folder)
    return programs


def test_the_editor_opens(programs, tmp_path):
    said = run(programs / "python", "-c", OPEN_THE_EDITOR, folder=tmp_path)
    assert "Deutschland" in said
    assert "icon: True" in said


def test_from_a_region_to_paper(programs, tmp_path):
    def dampfross(*words):
        return json.loads(run(programs / "dampfross", *words, "--json", folder=tmp_path))

    map = "Mein Österreich.yaml"
    dampfross("region", "Austria", "-o", map)
    assert dampfross("play", map, "--rules", "quick", "--seed", "1")["winners"]
    assert dampfross("lab", map, "--games", "20", "--jobs", "2")["finished"] == 20
    dampfross("export", map, "-o", "board.pdf")
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")


def test_the_developers_scripts_are_not_installed(programs, tmp_path):
    listed = run(programs / "python", "-m", "pip", "show", "--files", "dampfross", folder=tmp_path)
    listed = listed.replace("\\", "/")
    assert "dampfross/maps/atlas/atlas.zip" in listed
    assert "dampfross/maps/atlas/tools" not in listed
    assert "dampfross/engine/locale/tools" not in listed
    assert "dampfross/engine/bots/tools" not in listed


def test_it_speaks_german(programs, tmp_path, monkeypatch):
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "de")
    assert "Gelände" in run(programs / "dampfross", "info", "germany", folder=tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="needs a shell")
def test_a_launcher_sets_up_once(tmp_path, monkeypatch):
    monkeypatch.setenv("DAMPFROSS_TERMINAL", "1")
    launchers = clone(tmp_path) / "editor" / "launchers"
    first = run(launchers / "dampfross-linux.sh", "--version", folder=tmp_path)
    second = run(launchers / "dampfross-macos.command", "--version", folder=tmp_path)
    assert first.startswith("Setting up")
    assert first.endswith(second)
    assert second.startswith("dampfross ")
