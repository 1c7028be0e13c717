"""An exception that nobody expected: the work is kept, and the user is told once."""

import platform
import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, QSize, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMainWindow, QPlainTextEdit, QWidget

from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import vbox
from dampfross.editor.shell.recovery.autosave import Autosaver
from dampfross.engine.messages import tr

_SAID_MS = 6000


class FaultDialog(QDialog):
    def __init__(self, parent: QWidget, is_kept: bool) -> None:
        from importlib.metadata import version

        super().__init__(parent, modal=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Something went wrong"))
        words = [
            tr("The program ran into a fault of its own. What you just did may not have worked."),
            tr("Your work is still open, and whatever is unsaved has a recovery file.")
            if is_kept
            else tr("Your work is still open. Save it now, best under a new name."),
            tr("If you report the fault, please include these details:"),
        ]
        self.words = plain_label("\n\n".join(words), wrap=True)
        self.details = QPlainTextEdit(readOnly=True)
        self.details.setAccessibleName(tr("Details"))
        self.details.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.details.setPlainText(
            f"dampfross {version('dampfross')}, Python {platform.python_version()}, "
            f"Qt {qVersion()}, {platform.platform()}\n"
        )
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        buttons.addButton(tr("Copy the details"), roles.ActionRole).clicked.connect(self._copy)
        go_on = buttons.addButton(tr("Carry on"), roles.AcceptRole)
        buttons.accepted.connect(self.accept)
        vbox(self.words, self.details, buttons, on=self, spacing=12)
        go_on.setDefault(True)
        go_on.setFocus()
        resize_within_screen(self, QSize(680, 400))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())


class FaultReporter(QObject):
    """Each fault gets a dialog once. One in a repaint would otherwise get one for every frame."""

    _found = Signal(str)
    _found_again = Signal()

    def __init__(self, window: QMainWindow, autosaver: Autosaver) -> None:
        super().__init__(window)
        self._window, self._autosaver = window, autosaver
        self._seen: set[tuple[object, ...]] = set()
        # No dialog may open in the middle of a repaint.
        self._found.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self._found_again.connect(self._mention, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], fault: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        lines = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        if (place := (kind, *lines[-1:])) in self._seen:
            self._found_again.emit()
            return
        self._seen.add(place)
        sys.__excepthook__(kind, fault, trace)
        self._found.emit("".join(traceback.format_exception(kind, fault, trace)))

    def _show(self, details: str) -> None:
        try:
            is_kept = self._autosaver.save_now()
        except Exception:  # The fault may lie in the very page that is to be kept.
            is_kept = False
        dialog = next((it for it in self._window.findChildren(FaultDialog) if it.isVisible()), None)
        dialog = dialog or FaultDialog(self._window, is_kept)
        dialog.details.appendPlainText(details)
        dialog.show()

    def _mention(self) -> None:
        bar, words = self._window.statusBar(), tr("The same fault happened again.")
        if bar.currentMessage() != words:
            bar.showMessage(words, _SAID_MS)
