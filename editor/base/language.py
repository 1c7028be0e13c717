"""Which language the user reads. This needs no Qt, because the commands ask too."""

import locale
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from dampfross.editor.base.user_folders import language_file
from dampfross.engine.files.disk import write_text
from dampfross.engine.messages import LANGUAGES, SOURCE_LANGUAGE

VARIABLE = "DAMPFROSS_LANGUAGE"


def users_language() -> str:
    return forced_language() or stored_language() or system_language()


def forced_language() -> str | None:
    return _first_known([os.environ.get(VARIABLE, "")])


def stored_language() -> str | None:
    """What was chosen in the menu, or None for the system's."""
    try:
        return _first_known([language_file().read_text(encoding="utf-8-sig")])
    except (OSError, ValueError):
        return None


def store_language(language: str | None) -> None:
    """Raises `DampfrossError`."""
    with suppress(OSError):  # Writing will say what is wrong.
        language_file().parent.mkdir(parents=True, exist_ok=True)
    write_text(language_file(), f"{language or 'system'}\n")


def system_language() -> str:
    preferred = {"win32": _on_windows, "darwin": _on_macos}.get(sys.platform, list)()
    return _first_known(preferred or _in_the_environment()) or SOURCE_LANGUAGE


def _first_known(names: list[str]) -> str | None:
    """
    >>> _first_known(["fr_FR", "de-CH", "en"])
    'de'
    """
    codes = (re.split("[-_.@]", name.strip().lower())[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), None)


def _in_the_environment() -> list[str]:
    """In gettext's order. As there, the C locale means no translation, whatever else is set."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [] if name in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), name]


def _on_windows() -> list[str]:
    import ctypes

    number = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    return [locale.windows_locale.get(number, SOURCE_LANGUAGE)]


def _on_macos() -> list[str]:
    """A program that was not started from a terminal has no LANG there."""
    import plistlib

    try:
        stored = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return [str(it) for it in plistlib.loads(stored)["AppleLanguages"]]
    except Exception:  # The file is not ours, and its parsers fail in many ways.
        return []
