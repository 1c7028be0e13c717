"""The program with the lowest version of each dependency that pyproject.toml allows.

It downloads packages and takes minutes, so it runs only when asked. It installs the working tree.
"""

import json
import os
import sys
import tomllib

import pytest

from tests.installed.test_installed import ROOT, run

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
USE_THE_WINDOW = """
import gc, json, os, sys, traceback
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from dampfross.editor.cli.main import main

def fail(*fault):
    traceback.print_exception(*fault)
    os._exit(1)

def menus(window):
    # The editor freezes what it has loaded at some moment, after which a lost menu would linger.
    gc.unfreeze()
    gc.collect()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return [it.iconText() for it in window.menuBar().actions()]

def use(window):
    seen = {}
    for key, modifier in [
        (Qt.Key.Key_F1, Qt.KeyboardModifier.ShiftModifier),
        (Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier),
    ]:
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        QTest.keyClick(window.windowHandle(), key, modifier)
        QApplication.processEvents()
        opened = QApplication.activePopupWidget() or QApplication.activeWindow()
        assert not opened.grab().isNull()
        seen[type(opened).__name__] = menus(window)
        opened.close()
    assert not window.grab().isNull()
    print(json.dumps(seen))

def look(timer):
    sys.excepthook = fail
    window = QApplication.activeWindow()
    if window and window.tabs.pages():
        timer.stop()
        use(window)
        QApplication.exit(0)

def watched(application, run=QApplication.exec):
    sys.excepthook = fail
    timer = QTimer(application, interval=200)
    timer.timeout.connect(lambda: look(timer))
    timer.start()
    return run()

QApplication.exec = watched
sys.exit(main(["germany"]))
"""


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    python = f">={sys.version_info.major}.{sys.version_info.minor}"
    assert python == PROJECT["requires-python"], "Old libraries need the lowest Python too."
    assert all(">=" in it for it in PROJECT["dependencies"])
    lowest = [it.replace(">=", "==") for it in PROJECT["dependencies"]]
    folder = tmp_path_factory.mktemp("lowest")
    run(sys.executable, "-m", "venv", folder, folder=folder)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    install = programs / "python", "-m", "pip", "install", "--no-compile", "--prefer-binary"
    run(*install, *lowest, "-e", ROOT, folder=folder)
    with pytest.MonkeyPatch.context() as patch:
        # What an old numba compiles has no place in the working tree.
        patch.setenv("NUMBA_CACHE_DIR", str(folder / "compiled"))
        yield programs


@pytest.fixture
def dampfross(programs, tmp_path):
    return lambda *words: json.loads(run(programs / "dampfross", *words, "--json", folder=tmp_path))


def test_validate_and_info(dampfross, programs, tmp_path):
    assert dampfross("validate", "germany")["problems"] == []
    assert "Deutschland" in run(programs / "dampfross", "info", "germany", folder=tmp_path)


def test_play_and_replay(dampfross):
    played = dampfross("play", "sundland", "--seed", "1", "-o", "game.yaml")
    assert played["winners"]
    assert dampfross("replay", "game.yaml")["winners"] == played["winners"]


def test_region_and_lab(dampfross, programs, tmp_path):
    dampfross("region", "Austria", "-o", "austria.yaml")
    lab = "lab", "austria.yaml", "--games", "20", "--jobs", "2"
    assert dampfross(*lab, "--report", "report.html")["finished"] == 20
    assert "</html>" in (tmp_path / "report.html").read_text("utf-8")
    assert "20" in run(programs / "dampfross", *lab, folder=tmp_path)


@pytest.mark.parametrize(
    ("file", "start"), [("a.pdf", b"%PDF"), ("a.svg", b"<?xml"), ("a.png", b"\x89PNG")]
)
def test_export(dampfross, tmp_path, file, start):
    dampfross("export", "germany", "-o", file)
    assert (tmp_path / file).read_bytes().startswith(start)


@pytest.mark.parametrize("file", ["a.tmx", "a.tmj"])
def test_convert(dampfross, tmp_path, file):
    dampfross("convert", "germany", file)
    dampfross("convert", file, "back.yaml")
    original = ROOT / "maps" / "germany.yaml"
    assert (tmp_path / "back.yaml").read_text("utf-8") == original.read_text("utf-8")


def test_the_menus_outlive_the_list_of_keys_and_find(programs, tmp_path):
    python = programs / "python", "-X", "faulthandler"
    seen = json.loads(run(*python, "-c", USE_THE_WINDOW, folder=tmp_path))
    menus = ["File", "Edit", "View", "Tools", "Map", "Help"]
    assert seen == {"ShortcutsDialog": menus, "FindBox": menus}
