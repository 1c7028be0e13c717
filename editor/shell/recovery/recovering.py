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
from dampfross.editor.shell.recovery.backups import Backup
from dampfross.engine.messages import tr


class RecoveryDialog(QDialog):
    def __init__(self, parent: QWidget, backups: Sequence[Backup]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Recover unsaved work"))
        self._backups = list(backups)
        self.list = QTreeWidget()
        self.list.setAccessibleName(tr("Unsaved work"))
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([tr("Name"), tr("File"), tr("Last change")])
        self.list.addTopLevelItems([_row(backup) for backup in backups])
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

    def ticked(self) -> list[Backup]:
        rows = map(self.list.topLevelItem, range(len(self._backups)))
        ticks = (row and row.checkState(0) == Qt.CheckState.Checked for row in rows)
        return [backup for backup, tick in zip(self._backups, ticks, strict=True) if tick]

    def _refresh(self) -> None:
        for button in self._recover, self._delete:
            button.setEnabled(bool(self.ticked()))

    def _ask_delete(self) -> None:
        titles = [f"“{shortened(backup.metadata().title)}”" for backup in self.ticked()]
        question = tr("Delete the unsaved work on {titles} for good?", titles=titles)
        answers = [
            Answer(tr("Cancel"), Role.RejectRole, lambda: None),
            Answer(tr("Delete"), Role.DestructiveRole, self._delete_ticked),
        ]
        ask(self, [question], answers)

    def _delete_ticked(self) -> None:
        for backup in self.ticked():
            backup.delete()
            self.list.takeTopLevelItem(self._backups.index(backup))
            self._backups.remove(backup)
        self._refresh()
        if not self._backups:
            self.reject()


def _row(backup: Backup) -> QTreeWidgetItem:
    metadata, time = backup.metadata(), QDateTime.fromSecsSinceEpoch(int(backup.written_at()))
    file = Path(metadata.file).name or tr("never saved")
    when = QLocale().toString(time, QLocale.FormatType.ShortFormat)
    row = QTreeWidgetItem([shortened(metadata.title, 80), file, when])
    row.setCheckState(0, Qt.CheckState.Checked)
    row.setToolTip(1, as_tooltip(metadata.file or file))
    return row
