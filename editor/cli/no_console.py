"""Running the editor where nothing can be printed: a failure gets a message box and a log.

What failed may be any library, so the report needs none of them, nor the engine's file writer.
"""

import ctypes
import os
import platform
import tempfile
import traceback
from contextlib import ExitStack, suppress

from dampfross.editor import PRODUCT
from dampfross.engine.messages import speaking, tr

_ERROR_ICON = 0x10


def run_editor(files: list[str]) -> int:
    said: list[str] = []
    with ExitStack() as stack:
        try:
            from dampfross.editor.base.language import users_language

            stack.enter_context(speaking(users_language()))
            _listen_to_qt(said, stack)
            from dampfross.editor.shell.app import run

            return run(files)
        except Exception as fault:
            _report(f"{type(fault).__name__}: {fault}", [*said, traceback.format_exc()])
            return 1


def _listen_to_qt(said: list[str], stack: ExitStack) -> None:
    """Qt aborts the process if it cannot open a window."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, _context: object, text: str) -> None:
        said[:] = [*said[-99:], text]
        if kind == QtMsgType.QtFatalMsg:
            _report(text, said)
            os._exit(1)

    stack.callback(qInstallMessageHandler, qInstallMessageHandler(handle))


def _report(reason: str, details: list[str]) -> None:
    words = [tr("The program cannot run. Installing it anew may help."), reason.strip()[:600]]
    system = f"Python {platform.python_version()}, {platform.platform()}"
    with suppress(OSError):
        handle, log = tempfile.mkstemp(".log", "dampfross-start-")
        with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
            print(system, *details, sep="\n", file=file)
        words.append(tr("The details are in {file}", file=log))
    if windows := getattr(ctypes, "windll", None):
        windows.user32.MessageBoxW(None, "\n\n".join(words), PRODUCT, _ERROR_ICON)
