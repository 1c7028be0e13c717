"""Opening the editor, or saying what this computer lacks for that."""

import os
import sys
from importlib import import_module

from dampfross.editor.cli.terminal import Status, complain
from dampfross.editor.tuning import import_plainly
from dampfross.engine.files.shipped import find_file, shipped_files
from dampfross.engine.messages import DampfrossError, Message

_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)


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
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as fault:
        raise DampfrossError(_no_qt(str(fault))) from fault
    import_plainly()
    return _run_editor(files)


def _run_editor(files: list[str]) -> int:
    """Qt aborts the process if it cannot open a window, so its last words must be caught."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    from dampfross.editor.app import run

    def handle(kind: QtMsgType, _context: object, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg and "platform plugin" in text:
            complain(_no_qt(text.partition(".")[0]))
            os._exit(Status.BAD_INPUT)
        complain(text)

    earlier = qInstallMessageHandler(handle)
    try:
        return run(files)
    finally:
        qInstallMessageHandler(earlier)


def _no_qt(reason: str) -> Message:
    if "PySide6" in reason and "No module" in reason:
        return Message(
            "no-qt", "The editor needs Qt. Install it with: pip install PySide6-Essentials"
        )
    return Message(
        "no-qt",
        "The editor cannot open a window ({reason}). Either the screen cannot be reached, or "
        "libraries that Qt needs are missing. On Debian or Ubuntu, install them with:\n"
        "  sudo apt install {packages}\n"
        "The commands in “dampfross --help” work without them.",
        reason=reason,
        packages=_DEBIAN_PACKAGES,
    )
