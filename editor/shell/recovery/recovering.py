"""Offering the work that an earlier run left unsaved."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor.base.dialogs.questions import Answer, Role, ask
from dampfross.editor.base.plain_text import as_tooltip, plain_label, shortened
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.shell.recovery.slots import Slot
from dampfross.engine.messages import tr


class RecoveryDialog(QDialog):
    def __init__(self, parent: QWidget, slots: Sequence[Slot]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Recover unsaved work"))
        self._slots = list(slots)
        self.list = QTreeWidget()
        self.list.setAccessibleName(tr("Unsaved work"))
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([tr("Name"), tr("File"), tr("Last change")])
        self.list.addTopLevelItems([_row(slot) for slot in slots])
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.ResizeToContents)
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self._recover = buttons.addButton(tr("Recover"), roles.AcceptRole)
        self._delete = buttons.addButton(tr("Delete…"), roles.ResetRole)
        buttons.addButton(tr("Not now"), roles.RejectRole)
        words = tr(
            "This work was not saved when the program last ended. "
            "Whatever you neither recover nor delete is offered again next time."
        )
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(plain_label(words, wrap=True))
        column.addWidget(self.list)
        column.addWidget(buttons)
        self._recover.setDefault(True)
        resize_within_screen(self, QSize(600, 280))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self._delete.clicked.connect(self._ask_delete)
        self.list.itemChanged.connect(self._refresh)

    def ticked(self) -> list[Slot]:
        rows = map(self.list.topLevelItem, range(len(self._slots)))
        ticks = (row and row.checkState(0) == Qt.CheckState.Checked for row in rows)
        return [slot for slot, tick in zip(self._slots, ticks, strict=True) if tick]

    def _refresh(self) -> None:
        for button in self._recover, self._delete:
            button.setEnabled(bool(self.ticked()))

    def _ask_delete(self) -> None:
        titles = [f"“{shortened(slot.note().title)}”" for slot in self.ticked()]
        question = tr("Delete the unsaved work on {titles} for good?", titles=titles)
        answers = [
            Answer(tr("Cancel"), Role.RejectRole, lambda: None),
            Answer(tr("Delete"), Role.DestructiveRole, self._delete_ticked),
        ]
        ask(self, [question], answers)

    def _delete_ticked(self) -> None:
        for slot in self.ticked():
            slot.delete()
            self.list.takeTopLevelItem(self._slots.index(slot))
            self._slots.remove(slot)
        self._refresh()
        if not self._slots:
            self.reject()


def _row(slot: Slot) -> QTreeWidgetItem:
    note, time = slot.note(), QDateTime.fromSecsSinceEpoch(int(slot.written_at()))
    file = Path(note.file).name or tr("never saved")
    when = QLocale().toString(time, QLocale.FormatType.ShortFormat)
    row = QTreeWidgetItem([shortened(note.title, 80), file, when])
    row.setCheckState(0, Qt.CheckState.Checked)
    row.setToolTip(1, as_tooltip(note.file or file))
    return row
