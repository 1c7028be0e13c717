"""Message boxes. Whatever they are given is shown as plain text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from dampfross.editor import PRODUCT
from dampfross.editor.base.plain_text import first_lines
from dampfross.engine.messages import tr

Role = QMessageBox.ButtonRole

_MOST_LINES = 6


class Reply(NamedTuple):
    words: str
    role: QMessageBox.ButtonRole
    do: Callable[[], object]


def show_error(parent: QWidget, headline: str, reason: object) -> None:
    """Say what failed and why. Of a reason with many lines, the rest is behind a button."""
    box = _box(parent, QMessageBox.Icon.Warning, headline, *first_lines(reason, _MOST_LINES, 500))
    if len(str(reason).splitlines()) > _MOST_LINES:
        box.setDetailedText(str(reason))
    box.setDefaultButton(box.addButton(tr("OK"), Role.RejectRole))
    box.exec()
    box.deleteLater()


def may_close(parent: QWidget, question: str, save: Callable[[], bool]) -> bool:
    """Ask what is to become of unsaved work. True if it is saved now, or may be lost."""
    answers = [
        Reply(tr("Save"), Role.AcceptRole, save),
        Reply(tr("Don't save"), Role.DestructiveRole, lambda: True),
        Reply(tr("Cancel"), Role.RejectRole, lambda: False),
    ]
    return bool(ask(parent, [question, tr("If you don't save them, they will be lost.")], answers))


def may_replace(parent: QWidget, file: str) -> bool:
    answers = [
        Reply(tr("Cancel"), Role.RejectRole, lambda: False),
        Reply(tr("Replace"), Role.DestructiveRole, lambda: True),
    ]
    return bool(ask(parent, [tr("{file} already exists. Replace it?", file=file)], answers))


def ask(parent: QWidget, paragraphs: Sequence[str], answers: Sequence[Reply]) -> object:
    """Do what the user answers, and return its result.

    Enter gives the first answer, and Esc the one whose role is to reject.
    """
    box = _box(parent, QMessageBox.Icon.Question, *paragraphs)
    buttons = [box.addButton(it.words, it.role) for it in answers]
    box.setDefaultButton(buttons[0])
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    chosen = (it for it, button in zip(answers, buttons, strict=True) if button is clicked)
    answer = next(chosen, None)
    return answer.do() if answer else None


def _box(parent: QWidget, icon: QMessageBox.Icon, *paragraphs: str) -> QMessageBox:
    box = QMessageBox(icon, PRODUCT, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText("\n\n".join(paragraphs))
    return box
