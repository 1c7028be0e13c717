import ctypes
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from dampfross.editor.base.language import store_language, system_language, users_language


@pytest.fixture(autouse=True)
def _plain_linux(monkeypatch, home):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("DAMPFROSS_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "de_DE@euro"}, "de"),
        ({"LANG": "fr_CH", "LANGUAGE": "fr:de:en"}, "de"),
        ({"LC_ALL": "C", "LANGUAGE": "de"}, "en"),
    ],
)
def test_linux_is_asked_as_gettext_asks(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language


def test_macos_is_asked_for_its_preferred_languages(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["de-DE", "en"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "de"


@pytest.mark.parametrize(("number", "language"), [(0x0407, "de"), (0x0807, "de"), (0x040C, "en")])
def test_windows_is_asked_for_its_display_language(monkeypatch, number, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert system_language() == language


def test_the_variable_beats_the_setting_which_beats_the_system(monkeypatch):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    store_language("en")
    assert users_language() == "en"
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "de")
    assert users_language() == "de"
    monkeypatch.delenv("DAMPFROSS_LANGUAGE")
    store_language(None)
    assert users_language() == "de"


@pytest.mark.parametrize("content", [b"", b"klingon", b"\xff\xfe\0", b"../de"])
def test_a_damaged_setting_leaves_the_choice_to_the_system(monkeypatch, home, content):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    (home / "language.txt").write_bytes(content)
    assert users_language() == "de"
