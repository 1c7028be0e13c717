"""Starting the editor."""

import gc
import sys
from collections.abc import Iterable
from contextlib import closing, suppress
from importlib import import_module
from os import PathLike

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from dampfross.editor import PRODUCT
from dampfross.editor.cli.terminal import complain
from dampfross.editor.drawing.fonts import install_fonts
from dampfross.editor.icons import icon
from dampfross.editor.safety.interrupts import ending_on_signals
from dampfross.editor.window import MainWindow
from dampfross.editor.worker import Workers
from dampfross.engine.messages import tr

_SETTLED_MS = 400


def run(files: Iterable[str | PathLike[str]]) -> int:
    """Open these maps and games, or the welcome page, and return the exit status when done."""
    application = QApplication(sys.argv[:1])
    application.setApplicationName(PRODUCT)
    dress(application)
    with ending_on_signals(), closing(Workers()) as workers:
        window = MainWindow(workers)
        sys.excepthook = window.safety.faults.report
        QTimer.singleShot(0, window, lambda: window.begin_with(files))
        QTimer.singleShot(_SETTLED_MS, window, _use_the_lull)
        try:
            return application.exec()
        finally:
            sys.excepthook = sys.__excepthook__
            _keep_unsaved(window)


def _use_the_lull() -> None:
    """While the user chooses what to open."""
    import_module("jsonschema")
    # What is loaded by now stays, so no later search for garbage need look at it during a stroke.
    gc.freeze()


def _keep_unsaved(window: MainWindow) -> None:
    """After Ctrl+C in the terminal, where nobody can be asked."""
    if not window.isVisible():
        return
    is_kept = window.safety.keeper.keep_now()
    has_unsaved = any(page.is_modified() for page in window.tabs.pages())
    window.leave()
    window.close()
    if has_unsaved:
        kept = tr("Your unsaved work will be offered when you start the editor again.")
        with suppress(OSError):  # The terminal may be gone.
            complain(kept if is_kept else tr("Your unsaved work could not be kept."))


def dress(application: QApplication) -> None:
    """Fusion takes the system's light or dark colours on every platform, and follows a change."""
    if sys.platform != "darwin":
        application.setStyle("Fusion")
    if not QFontDatabase.families():
        application.setFont(QFont(install_fonts(), 10))
    application.setWindowIcon(icon("train", "#b8324b"))
