"""The parts that guard a window's work, put together."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.user_folders import recovery_folder
from dampfross.editor.shell.recovery.faults import FaultReporter
from dampfross.editor.shell.recovery.keeper import Keeper
from dampfross.editor.shell.recovery.outside import OutsideChanges
from dampfross.editor.shell.recovery.recovering import offer_recovery
from dampfross.editor.shell.recovery.watcher import FileWatcher
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.shell.window import MainWindow


class SafetyNet(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.watcher = FileWatcher(window.tabs)
        self.keeper = Keeper(window.tabs, self.watcher, window.workers.checks, recovery_folder())
        self.faults = FaultReporter(window, self.keeper)
        window.tabs.holds_back_save = self.watcher.look_now
        OutsideChanges(window, self.watcher)
        self.keeper.failed.connect(window.status.warn_of_recovery)
        self.keeper.succeeded.connect(window.status.recovery.hide)
        window.commands.bind(recover=self._recover)

    def _recover(self) -> None:
        if not offer_recovery(self._window):
            reason = tr("After a crash, whatever was not saved is offered here.")
            show_error(self._window, tr("There is no work to recover."), reason)
