"""The painted board, kept in square images so that panning and editing paint little."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import TypeAlias

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRegion, QTransform

CHUNK = 128
"""The side of a chunk in device pixels."""
_BUDGET = 1024
"""Chunks kept (64 MB), unless twice those in view are more."""
_MANY_CHANGES = 2000
_LEAD_IN = 64
"""Qt rounds a letter's place differently if it begins outside the image, so none may."""

_Key: TypeAlias = tuple[int, int]
Paint: TypeAlias = Callable[[QPainter, QRectF, float], None]
"""Given a painter in board units, the area to cover and the scale."""


class ChunkCache:
    """The board at one scale. Rectangles are in device pixels from the board's (0, 0)."""

    def __init__(self, paint: Paint) -> None:
        self._paint = paint
        self.tint: Paint | None = None
        """What this paints on white is multiplied with the board."""
        self._chunks: OrderedDict[_Key, QImage] = OrderedDict()
        self._stale: dict[_Key, QRect] = {}
        self._surround = QColor()
        self.scale = 1.0
        self.density = 1.0
        """Device pixels to a board unit."""

    def __len__(self) -> int:
        return len(self._chunks)

    def prepare(self, scale: float, ratio: float, surround: QColor) -> None:
        """Start afresh if any of these is not what the chunks were painted for."""
        if (scale, scale * ratio, surround) != (self.scale, self.density, self._surround):
            self.scale, self.density, self._surround = scale, scale * ratio, surround
            self.clear()

    def clear(self) -> None:
        self._chunks.clear()
        self._stale.clear()

    def invalidate(self, areas: list[QRectF]) -> None:
        """Have these areas, in board units, painted again when they are next shown."""
        if not self._chunks or len(areas) > _MANY_CHANGES:
            self.clear()
            return
        to_pixels = QTransform.fromScale(self.density, self.density)
        columns, rows = zip(*self._chunks, strict=True)
        held = _rect_of((min(columns), min(rows))) | _rect_of((max(columns), max(rows)))
        for area in areas:
            pixels = to_pixels.mapRect(area & self._area_of(held)).toAlignedRect()
            if pixels.isEmpty():
                continue
            pixels.adjust(-2, -2, 2, 2)
            for key in _keys_in(pixels):
                if key in self._chunks:
                    self._stale[key] = self._stale.get(key, QRect()) | (pixels & _rect_of(key))

    def refresh(self, view: QRect) -> None:
        """Paint whatever is missing or stale in `view`, and forget the chunks longest unseen."""
        keys = list(_keys_in(view))
        missing = QRegion()
        stale: list[QRect] = []
        for key in keys:
            if key not in self._chunks:
                missing += _rect_of(key)
                continue
            self._chunks.move_to_end(key)
            if key in self._stale:
                stale = _merged(stale, self._stale.pop(key))
        for block in stale:
            image, corner = self._render(block)
            for key in _keys_in(block):
                if key in self._chunks:
                    with QPainter(self._chunks[key]) as painter:
                        painter.translate(-_rect_of(key).topLeft())
                        painter.drawImage(block.topLeft(), image, block.translated(-corner))
        # Neighbouring chunks are painted in one go, since much of a board straddles them.
        for block in missing:  # type: ignore[attr-defined]
            image, corner = self._render(block)
            for key in _keys_in(block):
                self._chunks[key] = image.copy(_rect_of(key).translated(-corner))
        while not missing.isEmpty() and len(self._chunks) > max(_BUDGET, 2 * len(keys)):
            self._stale.pop(self._chunks.popitem(last=False)[0], None)

    def draw(self, painter: QPainter, view: QRect) -> None:
        """Draw the chunks in `view` that are at hand."""
        columns, rows = _spans(view)
        for (column, row), image in self._chunks.items():
            if column in columns and row in rows:
                painter.drawImage(column * CHUNK, row * CHUNK, image)

    def _render(self, pixels: QRect) -> tuple[QImage, QPoint]:
        """An image that has these pixels painted, and where its top left corner lies."""
        whole = pixels.adjusted(-_LEAD_IN, -_LEAD_IN, 0, 0)
        image = self._painted(whole, pixels, self._surround, self._paint)
        if self.tint:
            tint = self._painted(whole, pixels, QColor("white"), self.tint)
            with QPainter(image) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.drawImage(_LEAD_IN, _LEAD_IN, tint, _LEAD_IN, _LEAD_IN)
        return image, whole.topLeft()

    def _painted(self, whole: QRect, pixels: QRect, ground: QColor, paint: Paint) -> QImage:
        image = QImage(whole.size(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.translate(-whole.topLeft())
            painter.setClipRect(pixels)
            painter.fillRect(pixels, ground)
            painter.scale(self.density, self.density)
            paint(painter, self._area_of(pixels.adjusted(-2, -2, 2, 2)), self.scale)
        return image

    def _area_of(self, pixels: QRect) -> QRectF:
        return QTransform.fromScale(1 / self.density, 1 / self.density).mapRect(QRectF(pixels))


def _merged(blocks: list[QRect], block: QRect) -> list[QRect]:
    """Add a block, united with those it touches: one large is painted sooner than many small."""
    near = block.adjusted(-1, -1, 1, 1)
    for other in blocks:
        if other.intersects(near):
            block = block | other
    return [other for other in blocks if not other.intersects(near)] + [block]


def _rect_of(key: _Key) -> QRect:
    return QRect(key[0] * CHUNK, key[1] * CHUNK, CHUNK, CHUNK)


def _spans(pixels: QRect) -> tuple[range, range]:
    """The columns and the rows of chunks that hold these pixels."""
    return (
        range(pixels.left() // CHUNK, pixels.right() // CHUNK + 1),
        range(pixels.top() // CHUNK, pixels.bottom() // CHUNK + 1),
    )


def _keys_in(pixels: QRect) -> Iterable[_Key]:
    columns, rows = _spans(pixels)
    return ((column, row) for row in rows for column in columns)
