"""Opens the editor, after setting up its own Python environment if that is missing or out of date.

It runs before anything is installed, and perhaps under an old Python. So it uses only the standard
library and plain syntax, and says each thing in both languages.
"""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
STAMP = ENVIRONMENT / "dampfross-stamp"
LEAST_PYTHON = (3, 11)
SAFEST_PYTHON = (3, 12)
"""The newest for which numba and pyproj come ready-made on Intel Macs and on macOS 13 alike."""
NO_NETWORK_OR_ROOM = re.compile(r"Retrying \(|ConnectionError|timed out|SSLError|No space left")
TRIAL = (
    "import dampfross.editor.cli.no_console; "
    "from PySide6.QtWidgets import QApplication; QApplication([])"
)

TOO_OLD = """Dampfross Studio needs Python 3.11 or newer: https://www.python.org/downloads/
Dampfross Studio braucht Python 3.11 oder neuer: https://www.python.org/downloads/"""
SETTING_UP = """Setting up Dampfross Studio. This happens once, and takes a few minutes.
Dampfross Studio wird eingerichtet. Das geschieht einmal und dauert einige Minuten."""
NO_ENVIRONMENT = """Python could not make its environment in this folder. Move the folder to a place
where you may write. On Debian or Ubuntu, also: sudo apt install python3-venv
Python konnte in diesem Ordner keine Umgebung anlegen. Verschieben Sie den Ordner an einen Ort,
an dem Sie schreiben dürfen. Unter Debian oder Ubuntu außerdem: sudo apt install python3-venv"""
NOT_INSTALLED = """Setting up failed, for the reason above. It needs the internet and 2 GB of disk.
Das Einrichten ist gescheitert, der Grund steht oben. Es braucht Internet und 2 GB Platz."""
OTHER_PYTHON = """Setting up failed. Probably a library is not ready-made for Python {0}.{1} on this
computer. Install Python 3.12 beside it, and start this again.
Das Einrichten ist gescheitert. Vermutlich gibt es eine Bibliothek nicht fertig für Python {0}.{1}
auf diesem Computer. Installieren Sie zusätzlich Python 3.12, und starten Sie dies erneut.
https://www.python.org/downloads/release/python-31210/"""
UNEXPLAINED = """Setting up failed, for the reason above.
Das Einrichten ist gescheitert, der Grund steht oben."""
NO_TEXT = """Reading names from photos could not be set up here. All the rest works.
Das Lesen von Namen aus Fotos ließ sich hier nicht einrichten. Alles andere funktioniert."""
NOT_STARTED = """Dampfross Studio could not start, for the reason above. To set it up anew, delete
this folder and start again:
Dampfross Studio konnte nicht starten, der Grund steht oben. Um es neu einzurichten, löschen Sie
diesen Ordner, und starten Sie erneut:
{0}"""
LOGGED = "Log / Protokoll: {0}"


def wanted_stamp() -> str:
    """An environment knows its own path, so a folder that was moved is set up anew."""
    recipe = (PROJECT / "pyproject.toml").read_bytes() + os.fsencode(PROJECT)
    return hashlib.sha256(recipe).hexdigest()


def is_set_up() -> bool:
    has_python = any(it.exists() for it in PROGRAMS.glob("python*"))
    return has_python and STAMP.exists() and STAMP.read_text("ascii") == wanted_stamp()


def is_of_another_python() -> bool:
    settings = ENVIRONMENT / "pyvenv.cfg"
    found = settings.exists() and re.search(rb"(?m)^version\D*(\d+)\.(\d+)", settings.read_bytes())
    return (int(found[1]), int(found[2])) != sys.version_info[:2] if found else False


def attempt(*command: str) -> "tuple[int, str]":
    """Its exit status and its complaints, which are also shown."""
    try:
        done = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
        status, complaints = done.returncode, done.stderr
    except OSError as fault:
        status, complaints = 1, str(fault) + "\n"
    sys.stderr.write(complaints)
    return status, complaints


def failure(message: str, status: int, complaints: str) -> SystemExit:
    """Ends with the message, and names a log if one can be written."""
    try:
        handle, log = tempfile.mkstemp(".log", "dampfross-start-")
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            print("Python", sys.version, sys.platform, "status", status, file=file)
            file.write(complaints)
    except OSError:
        return SystemExit(message)
    return SystemExit(message + "\n" + LOGGED.format(log))


def why_not_installed(complaints: str) -> str:
    if NO_NETWORK_OR_ROOM.search(complaints):
        return NOT_INSTALLED
    if sys.version_info[:2] > SAFEST_PYTHON:
        return OTHER_PYTHON.format(*sys.version_info)
    return UNEXPLAINED


def set_up() -> None:
    print(SETTING_UP, flush=True)
    # Otherwise the environment would keep the Python with which setting up failed.
    anew = ["--clear"] if is_of_another_python() else []
    status, complaints = attempt(sys.executable, "-m", "venv", *anew, str(ENVIRONMENT))
    if status:
        raise failure(NO_ENVIRONMENT, status, complaints)
    # The newest release of a library may need a compiler here, while an older one is ready-made.
    install = str(PROGRAMS / "python"), "-m", "pip", "install", "--prefer-binary", "-e"
    status, complaints = attempt(*install, str(PROJECT))
    if status:
        raise failure(why_not_installed(complaints), status, complaints)
    if attempt(
        *install, str(PROJECT) + "[text]", "--only-binary=onnxruntime,opencv-python-headless"
    )[0]:
        print(NO_TEXT, flush=True)
    STAMP.write_text(wanted_stamp(), "ascii")


def start_and_leave() -> None:
    """The editor is not waited for, so that the console window closes.

    It reports its own faults. A trial finds those that would stop it before it can.
    """
    status, complaints = attempt(str(PROGRAMS / "python"), "-X", "faulthandler", "-c", TRIAL)
    if not status:
        try:
            subprocess.Popen([str(PROGRAMS / "dampfross-studio"), *sys.argv[1:]])
            return
        except OSError as fault:
            status, complaints = 1, str(fault)
            print(complaints, file=sys.stderr)
    raise failure(NOT_STARTED.format(ENVIRONMENT), status, complaints)


def main() -> None:
    if sys.version_info < LEAST_PYTHON:
        sys.exit(TOO_OLD)
    if not is_set_up():
        set_up()
    if os.name == "nt":
        start_and_leave()
    else:
        program = str(PROGRAMS / "dampfross")
        os.execv(program, [program, *sys.argv[1:]])


if __name__ == "__main__":
    main()
