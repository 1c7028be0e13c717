"""Starting the editor."""

import signal
import sys
from collections.abc import Iterable
from os import PathLike

from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from dampfross.editor.drawing.fonts import install_fonts
from dampfross.editor.icons import icon
from dampfross.editor.window import PRODUCT, MainWindow
from dampfross.editor.worker import Workers


def run(files: Iterable[str | PathLike[str]]) -> int:
    """Open these maps and games, or a blank sheet, and return the exit status when done."""
    application = QApplication(sys.argv[:1])
    application.setApplicationName(PRODUCT)
    dress(application)
    # Python would not notice Ctrl+C in the terminal while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    workers = Workers()
    try:
        window = MainWindow(workers)
        window.opener.begin_with(files)
        return application.exec()
    finally:
        workers.close()


def dress(application: QApplication) -> None:
    """Fusion takes the system's light or dark colours on every platform, and follows a change."""
    if sys.platform != "darwin":
        application.setStyle("Fusion")
    if not QFontDatabase.families():
        application.setFont(QFont(install_fonts(), 10))
    application.setWindowIcon(icon("train", "#b8324b"))
