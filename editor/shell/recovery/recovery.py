"""The parts that guard a window's work, and bringing back what an earlier run left unsaved."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.dialogs.questions import Reply, Role, ask, show_error
from dampfross.editor.base.plain_text import as_tooltip, plain_label, shortened
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.user_folders import recovery_folder
from dampfross.editor.base.widgets import vbox
from dampfross.editor.base.window import Window
from dampfross.editor.shell.opening import Opener
from dampfross.editor.shell.recovery.autosave import Autosaver
from dampfross.editor.shell.recovery.backups import Backup, claim_abandoned
from dampfross.editor.shell.recovery.faults import FaultReporter
from dampfross.editor.shell.recovery.watcher import FileWatcher, OutsideChanges, digest_of
from dampfross.editor.shell.status import StatusBar
from dampfross.engine.files import load
from dampfross.engine.messages import DampfrossError, tr


class Recovery(QObject):
    def __init__(self, window: Window, opener: Opener, status: StatusBar) -> None:
        super().__init__(window)
        self._window, self._opener = window, opener
        self.watcher = FileWatcher(window.tabs)
        self.autosaver = Autosaver(
            window.tabs, self.watcher, window.workers.checks, recovery_folder()
        )
        self.faults = FaultReporter(window, self.autosaver)
        window.tabs.holds_back_save = self.watcher.look_now
        OutsideChanges(window, opener, self.watcher)
        self.autosaver.failed.connect(status.warn_of_recovery)
        self.autosaver.succeeded.connect(status.recovery.hide)
        title = tr("Recover unsaved work…")
        window.commands.add(
            Command("recover", title, ALWAYS, self._ask, "recover", "backup-restore")
        )

    def offer(self) -> bool:
        """Return whether there was anything to offer."""
        backups = claim_abandoned(self.autosaver.folder)
        if not backups:
            return False
        dialog = RecoveryDialog(self._window, backups)
        wanted = dialog.ticked() if dialog.exec() else []
        dialog.deleteLater()
        for backup in reversed(backups):
            if not (backup in wanted and self._recover(backup)):
                backup.release()
        return True

    def _ask(self, _: object) -> None:
        if not self.offer():
            reason = tr("After a crash, whatever was not saved is offered here.")
            show_error(self._window, tr("There is no work to recover."), reason)

    def _recover(self, backup: Backup) -> bool:
        window, metadata = self._window, backup.metadata()
        file = Path(metadata.file) if metadata.file else None
        tab = self._opener.page_of(file) if file else None
        try:
            page = self._opener.add(load(backup.path), file, as_scenario=metadata.is_scenario)
        except DampfrossError as fault:
            title = shortened(metadata.title, 80)
            headline = tr("“{title}” cannot be recovered. Its file is kept.", title=title)
            show_error(window, headline, fault)
            return False
        self.autosaver.adopt(page, backup)
        self.watcher.note(page)
        page.mark_unsaved()
        page.recovered.emit(metadata.examples)
        if file and (digest_of(file) not in ("", metadata.digest) or (tab and tab.is_modified())):
            page.leave_file()
            page.mark_unsaved()
            show_error(
                window,
                tr("“{file}” has been changed since.", file=shortened(file.name, 80)),
                tr(
                    "Your work is open as a copy, so that saving it will not replace those changes."
                ),
            )
        elif tab:
            window.tabs.put_in_place_of(tab, page)
        return True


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
        vbox(plain_label(words, wrap=True), self.list, buttons, on=self, spacing=12)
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
            Reply(tr("Cancel"), Role.RejectRole, lambda: None),
            Reply(tr("Delete"), Role.DestructiveRole, self._delete_ticked),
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
