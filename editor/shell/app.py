"""Starting the editor, and ending it on a signal."""

import gc
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from os import PathLike
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QProcess, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from dampfross.editor import PRODUCT
from dampfross.editor.base.worker import Workers
from dampfross.editor.drawing.fonts import install_fonts
from dampfross.editor.shell.language_menu import translate_qt
from dampfross.editor.shell.window import MainWindow
from dampfross.engine.messages import tr

_SETTLED_MS = 400
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")
_LISTEN_MS = 200


def run(files: Iterable[str | PathLike[str]]) -> int:
    """Open these maps and games, or the welcome page, and return the exit status when done."""
    application = QApplication(sys.argv[:1])
    application.setApplicationName(PRODUCT)
    translate_qt(application)
    apply_theme(application)
    with ending_on_signals(), closing(Workers()) as workers:
        window = MainWindow(workers)
        sys.excepthook = window.recovery.faults.report
        QTimer.singleShot(0, window, lambda: window.begin_with(files))
        QTimer.singleShot(_SETTLED_MS, window, _warm_up)
        try:
            status = application.exec()
        finally:
            sys.excepthook = sys.__excepthook__
            _keep_unsaved(window)
    if (reopened := window.languages.files_to_reopen) is not None:
        window.settings.sync()
        # -P keeps files in the current folder from being taken for modules.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "dampfross.editor"]
        QProcess.startDetached(sys.executable, [*module, *reopened])
    return status


def _warm_up() -> None:
    """While the user chooses what to open."""
    import_module("jsonschema")
    # What is loaded by now stays, so no later search for garbage need look at it during a stroke.
    gc.freeze()


def _keep_unsaved(window: MainWindow) -> None:
    """After Ctrl+C in the terminal, where nobody can be asked."""
    if not window.isVisible():
        return
    is_kept = window.recovery.autosaver.save_now()
    has_unsaved = any(page.is_modified() and page.content() for page in window.tabs.pages())
    window.leave()
    window.close()
    if has_unsaved:
        kept = tr("Your unsaved work will be offered when you start the editor again.")
        with suppress(OSError):  # The terminal may be gone.
            print(kept if is_kept else tr("Your unsaved work could not be kept."), file=sys.stderr)


def apply_theme(application: QApplication) -> None:
    """Fusion takes the system's light or dark colours on every platform, and follows a change."""
    if sys.platform != "darwin":
        application.setStyle("Fusion")
    if not QFontDatabase.families():
        application.setFont(QFont(install_fonts(), 10))
    application.setWindowIcon(QIcon(str(Path(__file__).with_name("icon.svg"))))
    if sys.platform == "win32":
        from ctypes import windll

        # Otherwise the task bar shows Python's icon.
        windll.shell32.SetCurrentProcessExplicitAppUserModelID("dampfross.studio")


@contextmanager
def ending_on_signals() -> Iterator[None]:
    """A signal ends Qt's loop with the shell's usual status. A second one ends the process."""

    def end(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        status.append(128 + number)

    status: list[int] = []
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    # Under `nohup`, a closed terminal is no reason to end.
    handled = [it for it in numbers if signal.getsignal(it) is not signal.SIG_IGN]
    before = {number: signal.signal(number, end) for number in handled}
    # Python notices a signal only while it runs, which it does not while Qt waits for events.
    listener = QTimer(interval=_LISTEN_MS)
    listener.timeout.connect(lambda: status and QCoreApplication.exit(status[0]))
    listener.start()
    try:
        yield
    finally:
        listener.stop()
        for number, handler in before.items():
            signal.signal(number, handler)
