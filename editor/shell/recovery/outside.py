"""What becomes of a page whose file was changed or removed by another program."""

from pathlib import Path

from PySide6.QtCore import QObject

from dampfross.editor.base.dialogs.questions import Answer, Role, ask
from dampfross.editor.base.page import Content, Page
from dampfross.editor.base.plain_text import shortened
from dampfross.editor.base.window import Window
from dampfross.editor.shell.opening import Opener
from dampfross.editor.shell.recovery.watcher import FileWatcher
from dampfross.engine.messages import tr


class OutsideChanges(QObject):
    def __init__(self, window: Window, opener: Opener, watcher: FileWatcher) -> None:
        super().__init__(window)
        self._window, self._opener, self._watcher = window, opener, watcher
        self._was_on_disk: dict[Page, Content | None] = {}
        """What pages held that counted as unsaved only because their file had changed."""
        watcher.differs.connect(self._ask)
        window.tabs.closing.connect(lambda page: self._was_on_disk.pop(page, None))

    def _ask(self, page: Page, file: Path) -> None:
        self._window.tabs.setCurrentWidget(page)
        page.settle()
        if not page.is_modified():
            self._was_on_disk[page] = page.content()
        # This may now be the only copy, so it needs a recovery file whatever the answer.
        page.mark_unsaved()
        if self._watcher.digest_for(page):
            self._ask_changed(page, file)
        else:
            self._ask_removed(page, file)

    def _ask_changed(self, page: Page, file: Path) -> None:
        words = [
            tr("“{file}” was changed by another program.", file=shortened(file.name, 80)),
            tr(
                "“Open both” opens the changed file, and keeps what you have here as an unsaved "
                "copy. After “Keep mine”, saving replaces the changed file."
            ),
        ]
        answers = [
            Answer(tr("Open both"), Role.RejectRole, lambda: self._open_both(page, file)),
            Answer(tr("Keep mine"), Role.DestructiveRole, lambda: None),
        ]
        if self._was_on_disk.get(page) == page.content():
            words.insert(1, tr("You have changed nothing here, so you can simply reload it."))
            reload = Answer(tr("Reload"), Role.AcceptRole, lambda: self._reload(page, file))
            answers.insert(0, reload)
        ask(self._window, words, answers)

    def _ask_removed(self, page: Page, file: Path) -> None:
        words = [
            tr("“{file}” was removed, moved or renamed.", file=shortened(file.name, 80)),
            tr("It is still open here, as unsaved work."),
        ]
        answers = [
            Answer(tr("Save it again"), Role.AcceptRole, lambda: self._window.tabs.save(page)),
            Answer(tr("Save as…"), Role.AcceptRole, page.save_as),
            Answer(tr("Not now"), Role.RejectRole, lambda: None),
        ]
        ask(self._window, words, answers)

    def _open_both(self, page: Page, file: Path) -> None:
        page.leave_file()
        page.mark_unsaved()
        self._opener.open(file)

    def _reload(self, page: Page, file: Path) -> None:
        if new := self._opener.open(file, again=True):
            self._window.tabs.put_in_place_of(page, new)
        else:
            self._watcher.invalidate(page)
