"""Opens the editor, after setting up its own Python environment if that is missing or out of date.

It runs before anything is installed, and perhaps under an old Python. So it uses only the standard
library and plain syntax, and says each thing in both languages.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
STAMP = ENVIRONMENT / "dampfross-stamp"
LEAST_PYTHON = (3, 11)

TOO_OLD = """Dampfross Studio needs Python 3.11 or newer: https://www.python.org/downloads/
Dampfross Studio braucht Python 3.11 oder neuer: https://www.python.org/downloads/"""
SETTING_UP = """Setting up Dampfross Studio. This happens once, and takes a few minutes.
Dampfross Studio wird eingerichtet. Das geschieht einmal und dauert einige Minuten."""
NO_ENVIRONMENT = """Python could not make its environment in this folder. Move the folder to a place
where you may write. On Debian or Ubuntu, also: sudo apt install python3-venv
Python konnte in diesem Ordner keine Umgebung anlegen. Verschieben Sie den Ordner an einen Ort,
an dem Sie schreiben dürfen. Unter Debian oder Ubuntu außerdem: sudo apt install python3-venv"""
NOT_INSTALLED = """Setting up failed, for the reason above. It needs the internet and 1 GB of disk.
Das Einrichten ist gescheitert, der Grund steht oben. Es braucht Internet und 1 GB Platz."""


def wanted_stamp() -> str:
    """An environment knows its own path, so a folder that was moved is set up anew."""
    recipe = (PROJECT / "pyproject.toml").read_bytes() + os.fsencode(PROJECT)
    return hashlib.sha256(recipe).hexdigest()


def is_set_up() -> bool:
    has_python = any(it.exists() for it in PROGRAMS.glob("python*"))
    return has_python and STAMP.exists() and STAMP.read_text("ascii") == wanted_stamp()


def set_up() -> None:
    print(SETTING_UP, flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(ENVIRONMENT)]):
        sys.exit(NO_ENVIRONMENT)
    if subprocess.call([str(PROGRAMS / "python"), "-m", "pip", "install", "-e", str(PROJECT)]):
        sys.exit(NOT_INSTALLED)
    STAMP.write_text(wanted_stamp(), "ascii")


def main() -> None:
    if sys.version_info < LEAST_PYTHON:
        sys.exit(TOO_OLD)
    if not is_set_up():
        set_up()
    if os.name == "nt":
        # Not waited for, so that the console window closes.
        subprocess.Popen([str(PROGRAMS / "dampfross-studio"), *sys.argv[1:]])
    else:
        program = str(PROGRAMS / "dampfross")
        os.execv(program, [program, *sys.argv[1:]])


if __name__ == "__main__":
    main()
