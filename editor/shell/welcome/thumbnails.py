"""Small pictures of maps, painted once and then kept on the disk."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage

from dampfross.editor.base.user_folders import thumbnail_folder
from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.drawing import board
from dampfross.editor.drawing.style import Layer, Style
from dampfross.engine.files import load_map
from dampfross.engine.files.disk import write_bytes
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError

_PIXELS = QSize(420, 420)
"""Enough for a screen at 200%."""
_STYLE = Style(grid=False, hidden=frozenset({Layer.NAMES, Layer.LABELS, Layer.COORDINATES}))


class Thumbnails(QObject):
    """The worker reads one map after another, so the window only has to paint them."""

    ready = Signal(object, object)
    """A map's path, and its picture."""

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = thumbnail_folder()
        self._missing: list[Path] = []
        self._query = Query(worker, self)
        self._query.answered.connect(self._paint)
        self._query.failed.connect(self._skip)

    def fetch(self, maps: Iterable[Path]) -> None:
        """Replace any earlier request with this one."""
        self._query.cancel()
        self._missing = []
        for path in maps:
            if (image := QImage(str(self._cached(path)))).isNull():
                self._missing.append(path)
            else:
                self.ready.emit(path, image)
        self._read_next()

    def _read_next(self) -> None:
        if self._missing:
            self._query.ask(load_map, self._missing[0])

    def _skip(self) -> None:
        del self._missing[0]
        self._read_next()

    def _paint(self, map: Map) -> None:
        path = self._missing.pop(0)
        self._read_next()
        image = board.render_image(map, _PIXELS.width(), style=_STYLE).scaled(
            _PIXELS, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        self.ready.emit(path, image)
        buffer = QBuffer()
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        with suppress(OSError, DampfrossError):  # Without a cache it is merely slower.
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in self._folder.glob(f"{path.stem}.*.png"):
                old.unlink()
            write_bytes(self._cached(path), bytes(buffer.data().data()))

    def _cached(self, path: Path) -> Path:
        """Its name changes with the map, and with each installation of the painter."""
        painter = str(Path(board.__file__).stat().st_mtime_ns)
        digest = hashlib.sha256(path.read_bytes() + painter.encode()).hexdigest()
        return self._folder / f"{path.stem}.{digest[:16]}.png"
