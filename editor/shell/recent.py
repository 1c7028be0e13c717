"""The menu of files that were opened or saved lately."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import QMenu, QWidget

from dampfross.editor.base.plain_text import as_caption, shortened
from dampfross.engine.messages import tr

_KEY = "files/recent"
_MOST = 10


class RecentMenu(QMenu):
    chosen = Signal(object)
    changed = Signal()

    def __init__(self, settings: QSettings, parent: QWidget) -> None:
        super().__init__(tr("Open recent"), parent)
        self._settings = settings
        self.aboutToShow.connect(self._fill)
        self.setEnabled(bool(self.paths()))

    def paths(self) -> list[Path]:
        """The latest first."""
        stored = self._settings.value(_KEY, [], list)
        return [Path(str(it)) for it in stored] if isinstance(stored, list) else []

    def add(self, path: Path) -> None:
        path = path.absolute()
        self._store([path, *(it for it in self.paths() if it != path)][:_MOST])

    def remove(self, path: Path) -> None:
        self._store([it for it in self.paths() if it != path])

    def _store(self, paths: list[Path]) -> None:
        self._settings.setValue(_KEY, [str(path) for path in paths])
        self.setEnabled(bool(paths))
        self.changed.emit()

    def _fill(self) -> None:
        self.clear()
        for path in self.paths():
            title = f"{shortened(path.name, 60)} – {shortened(path.parent.name)}"
            self.addAction(as_caption(title), partial(self.chosen.emit, path))
        self.addSeparator()
        self.addAction(tr("Clear this list"), lambda: self._store([]))
