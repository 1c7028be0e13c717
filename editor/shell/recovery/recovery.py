"""The parts that guard a window's work, and bringing back what an earlier run left unsaved."""

from pathlib import Path

from PySide6.QtCore import QObject

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.plain_text import shortened
from dampfross.editor.base.user_folders import recovery_folder
from dampfross.editor.base.window import Window
from dampfross.editor.shell.opening import Opener
from dampfross.editor.shell.recovery.autosave import Autosaver
from dampfross.editor.shell.recovery.backups import Backup, claim_abandoned
from dampfross.editor.shell.recovery.faults import FaultReporter
from dampfross.editor.shell.recovery.outside import OutsideChanges
from dampfross.editor.shell.recovery.recovering import RecoveryDialog
from dampfross.editor.shell.recovery.watcher import FileWatcher, digest_of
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
        twin = self._opener.page_of(file) if file else None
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
        if file and (digest_of(file) not in ("", metadata.digest) or (twin and twin.is_modified())):
            page.leave_file()
            page.mark_unsaved()
            show_error(
                window,
                tr("“{file}” has been changed since.", file=shortened(file.name, 80)),
                tr(
                    "Your work is open as a copy, so that saving it will not replace those changes."
                ),
            )
        elif twin:
            window.tabs.put_in_place_of(twin, page)
        return True
