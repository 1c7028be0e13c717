"""Message boxes. Whatever they are given is shown as plain text."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from dampfross.editor.plain_text import shortened
from dampfross.engine.messages import tr, trn

_MOST_LINES = 6


def show_error(parent: QWidget, headline: str, reason: object) -> None:
    """Say what failed and why. Of a reason with many lines, the rest is behind a button."""
    lines = str(reason).splitlines()
    shown = [shortened(line, 500) for line in lines[:_MOST_LINES]]
    if more := len(lines) - len(shown):
        shown.append(trn("… and {n} more.", "… and {n} more.", more))
    box = _box(parent, QMessageBox.Icon.Warning, headline, *shown)
    if more:
        box.setDetailedText(str(reason))
    box.setDefaultButton(box.addButton(tr("OK"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()


def may_close(parent: QWidget, title: str, save: Callable[[], bool]) -> bool:
    """Ask what is to become of unsaved work. True if it is saved now, or may be lost."""
    box = _box(
        parent,
        QMessageBox.Icon.Question,
        tr("Save the changes to “{title}”?", title=shortened(title, 80)),
        tr("If you don't save them, they will be lost."),
    )
    roles = QMessageBox.ButtonRole
    keep = box.addButton(tr("Save"), roles.AcceptRole)
    lose = box.addButton(tr("Don't save"), roles.DestructiveRole)
    box.addButton(tr("Cancel"), roles.RejectRole)
    box.setDefaultButton(keep)
    box.exec()
    answer = box.clickedButton()
    box.deleteLater()
    return answer is lose or (answer is keep and save())


def _box(parent: QWidget, icon: QMessageBox.Icon, *paragraphs: str) -> QMessageBox:
    box = QMessageBox(icon, "Dampfross Studio", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(paragraphs))
    return box
