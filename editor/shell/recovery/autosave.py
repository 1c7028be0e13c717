"""Keeping unsaved work in recovery files.

The worker puts it into words and a thread waits for the disk, so neither holds up the window.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from dampfross.editor.base.page import Content, Page
from dampfross.editor.base.tabs import Tabs
from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.shell.recovery.backups import Backup, Metadata
from dampfross.editor.shell.recovery.watcher import FileWatcher
from dampfross.engine.files import game_text, map_text
from dampfross.engine.map import Map

TICK_MS = 500
LONGEST_STROKE_MS = 10_000
"""Handing a large map to the worker takes a frame's time, so that waits for a stroke to end."""
_POLL_MS = 25
_TICKS_TO_RETRY = 20


@dataclass
class _Autosave:
    backup: Backup
    query: Query
    latest: tuple[Content, Metadata] | None = None
    """What the backup holds, or is about to."""


class Autosaver(QObject):
    failed = Signal(object)
    """A recovery file could not be written, for this reason. It will be tried again."""
    succeeded = Signal()

    def __init__(self, tabs: Tabs, watcher: FileWatcher, worker: Worker, folder: Path) -> None:
        super().__init__(tabs)
        self.folder = folder
        self._tabs, self._watcher, self._worker = tabs, watcher, worker
        self._kept: dict[Page, _Autosave] = {}
        # One thread, so that a file is never deleted before the write that came first.
        self._disk = ThreadPoolExecutor(1, "recovery")
        self._waited_ms = 0
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._retry = QTimer(self, singleShot=True, interval=_TICKS_TO_RETRY * TICK_MS)
        self._retry.timeout.connect(self._forget_latest)
        self.failed.connect(self._retry_later)
        tabs.added.connect(lambda page: page.written.connect(partial(self._drop, page)))
        tabs.closing.connect(self._drop)

    def adopt(self, page: Page, backup: Backup) -> None:
        """The page came from this backup, which stays until the page is saved or closed."""
        self._drop(page)
        self._begin(page, backup)

    def save_now(self) -> bool:
        """Write all unsaved work and wait for the disk. Return whether all of it is safe."""
        writes = []
        for page in self._tabs.pages():
            if work := self._unsaved(page):
                kept = self._kept.get(page) or self._begin(page, Backup.new(self.folder))
                kept.query.cancel()
                kept.latest = work
                writes.append(self._disk.submit(self._write, kept.backup, *work))
        return all([write.result() for write in writes])  # noqa: C419 (it waits for each)

    def close(self) -> None:
        """Leave what is kept to the next editor."""
        self._timer.stop()
        for kept in self._kept.values():
            kept.query.cancel()
            self._disk.submit(kept.backup.release)
        self._kept.clear()
        self._disk.submit(lambda: None).result()

    def _tick(self) -> None:
        if QGuiApplication.mouseButtons() and self._waited_ms < LONGEST_STROKE_MS:
            self._waited_ms += _POLL_MS
            self._timer.setInterval(_POLL_MS)
            return
        self._waited_ms = 0
        self._timer.setInterval(TICK_MS)
        for page in self._tabs.pages():
            if not (work := self._unsaved(page)):
                self._drop(page)
                continue
            kept = self._kept.get(page) or self._begin(page, Backup.new(self.folder))
            # A new question would void the one under way, and busy hands would get no answer.
            if work != kept.latest and not kept.query.busy:
                kept.latest = work
                kept.query.ask(_writer(work[0]), work[0])

    def _unsaved(self, page: Page) -> tuple[Content, Metadata] | None:
        if not page.is_modified() or not (content := page.content()):
            return None
        file, digest = str(page.file() or ""), self._watcher.digest_for(page)
        return content, Metadata(page.title(), file, digest, page.kind == "scenario", page.marks())

    def _begin(self, page: Page, backup: Backup) -> _Autosave:
        kept = self._kept[page] = _Autosave(backup, Query(self._worker, self))
        kept.query.answered.connect(partial(self._take_text, kept))
        kept.query.failed.connect(self.failed)
        return kept

    def _take_text(self, kept: _Autosave, text: str) -> None:
        assert kept.latest
        self._disk.submit(self._write, kept.backup, *kept.latest, text)

    def _write(
        self, backup: Backup, content: Content, metadata: Metadata, text: str | None = None
    ) -> bool:
        like = content.source if isinstance(content, Map) else None
        try:
            backup.write(text or _writer(content)(content), like, metadata)
        except Exception as fault:  # Nobody else would hear of it from this thread.
            self.failed.emit(fault)
            return False
        self.succeeded.emit()
        return True

    def _drop(self, page: Page) -> None:
        if kept := self._kept.pop(page, None):
            kept.query.cancel()
            kept.query.deleteLater()
            self._disk.submit(kept.backup.delete)

    def _retry_later(self) -> None:
        if not self._retry.isActive():
            self._retry.start()

    def _forget_latest(self) -> None:
        for kept in self._kept.values():
            if not kept.query.busy:
                kept.latest = None


def _writer(content: Content) -> Callable[..., str]:
    return map_text if isinstance(content, Map) else game_text
