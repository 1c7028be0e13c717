"""Noticing that another program has changed or removed a page's file, and asking what to do."""

import hashlib
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from dampfross.editor.base.dialogs.questions import Reply, Role, ask
from dampfross.editor.base.page import Content, Page
from dampfross.editor.base.plain_text import shortened
from dampfross.editor.base.tabs import Tabs
from dampfross.editor.base.window import Window
from dampfross.editor.shell.opening import Opener
from dampfross.engine.files.disk import MAX_BYTES
from dampfross.engine.messages import tr

TICK_MS = 500

_Stamp = tuple[int, ...]


@dataclass
class _Known:
    stamp: _Stamp
    digest: str
    last_seen: _Stamp | None = None
    """Another stamp, at the last look."""


class FileWatcher(QObject):
    """It looks by itself: the system's notices stop at a swapped file and miss network folders."""

    differs = Signal(object, object)
    """This page's file, at this path, is not what it was. Each change is told once."""

    def __init__(self, tabs: Tabs) -> None:
        super().__init__(tabs)
        self._tabs = tabs
        self._known: dict[Page, _Known] = {}
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        tabs.added.connect(self._watch)
        tabs.closing.connect(lambda page: self._known.pop(page, None))

    def digest_for(self, page: Page) -> str:
        """Of the page's file, as it was last known."""
        return self._known[page].digest if page in self._known and page.file() else ""

    def look_now(self, page: Page) -> bool:
        """Before a save. Return whether it would replace changes that have only now been told."""
        file = page.file()
        return bool(file and digest_of(file)) and self._compare(page)

    def note(self, page: Page) -> None:
        """Take the page's file to be right as it is now."""
        if file := page.file():
            self._known[page] = _Known(_stamp(file), digest_of(file))

    def invalidate(self, page: Page) -> None:
        """The change that was told is not settled, so tell it again before a save."""
        self._known[page].digest = "unknown"

    def _watch(self, page: Page) -> None:
        page.written.connect(partial(self.note, page))
        self.note(page)

    def _tick(self) -> None:
        busy = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if busy or QGuiApplication.mouseButtons() or not self._tabs.isActiveWindow():
            return
        for page, known in self._known.items():
            if (file := page.file()) and (stamp := _stamp(file)) != known.stamp:
                # Some programs remove a file before they write it, or write it bit by bit.
                at_rest, known.last_seen = stamp == known.last_seen, stamp
                if at_rest:
                    self._compare(page)
                    return
            else:
                known.last_seen = None

    def _compare(self, page: Page) -> bool:
        before = self.digest_for(page)
        self.note(page)
        if changed := self.digest_for(page) != before:
            self.differs.emit(page, page.file())
        return changed


def digest_of(file: Path) -> str:
    """Empty if there is no file to read."""
    try:
        if not file.is_file():
            return ""
        with file.open("rb") as stream:
            return hashlib.sha256(stream.read(MAX_BYTES + 1)).hexdigest()
    except OSError:
        return ""


def _stamp(file: Path) -> _Stamp:
    try:
        facts = file.stat()
    except OSError:
        return ()
    return facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size, facts.st_ino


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
            Reply(tr("Open both"), Role.RejectRole, lambda: self._open_both(page, file)),
            Reply(tr("Keep mine"), Role.DestructiveRole, lambda: None),
        ]
        if self._was_on_disk.get(page) == page.content():
            words.insert(1, tr("You have changed nothing here, so you can simply reload it."))
            reload = Reply(tr("Reload"), Role.AcceptRole, lambda: self._reload(page, file))
            answers.insert(0, reload)
        ask(self._window, words, answers)

    def _ask_removed(self, page: Page, file: Path) -> None:
        words = [
            tr("“{file}” was removed, moved or renamed.", file=shortened(file.name, 80)),
            tr("It is still open here, as unsaved work."),
        ]
        answers = [
            Reply(tr("Save it again"), Role.AcceptRole, lambda: self._window.tabs.save(page)),
            Reply(tr("Save as…"), Role.AcceptRole, page.save_as),
            Reply(tr("Not now"), Role.RejectRole, lambda: None),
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
