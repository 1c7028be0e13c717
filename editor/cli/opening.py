"""Opening the editor."""

import os
import sys

from dampfross.editor.cli.qt import load_qt, missing_libraries
from dampfross.editor.cli.terminal import Status, complain
from dampfross.engine.files.shipped import find_file, shipped_files
from dampfross.engine.messages import DampfrossError, Message


def open_editor(files: list[str]) -> int:
    for file in files:
        find_file(file, shipped_files())
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform.startswith("linux") and not any(map(os.environ.get, screens)):
        raise DampfrossError(
            Message(
                "no-display",
                "The editor needs a screen, and there is none here. Start it from a desktop, or "
                "install a virtual screen (sudo apt install xvfb) and use “xvfb-run dampfross”. "
                "The commands in “dampfross --help” work without one.",
            )
        )
    load_qt()
    return _run_editor(files)


def _run_editor(files: list[str]) -> int:
    """Qt aborts the process if it cannot open a window, so its last words must be caught."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    from dampfross.editor.shell.app import run

    def handle(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg and "platform plugin" in text:
            complain(missing_libraries(text.partition(".")[0]))
            os._exit(Status.BAD_INPUT)
        complain(text)

    earlier = qInstallMessageHandler(handle)
    try:
        return run(files)
    finally:
        qInstallMessageHandler(earlier)
