"""Where the program keeps its own files: in the system's usual places, or in `DAMPFROSS_HOME`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

if TYPE_CHECKING:
    from PySide6.QtCore import QObject, QSettings

_NAME = "dampfross"


def user_settings(parent: "QObject") -> "QSettings":
    from PySide6.QtCore import QSettings  # The commands do without Qt.

    if home := _home():
        return QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat, parent)
    return QSettings(_NAME, "studio", parent)


def language_file() -> Path:
    """Apart from the other settings, which only Qt can read."""
    return (_home() or platformdirs.user_config_path(_NAME, False)) / "language.txt"


def recovery_folder() -> Path:
    return (_home() or platformdirs.user_data_path(_NAME, False)) / "recovery"


def thumbnail_folder() -> Path:
    return (_home() or platformdirs.user_cache_path(_NAME, False)) / "thumbnails"


def _home() -> Path | None:
    home = os.environ.get("DAMPFROSS_HOME")
    return Path(home).absolute() if home else None
