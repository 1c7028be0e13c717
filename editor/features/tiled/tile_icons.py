"""Small pictures of a Tiled map's tiles, where their files can be found."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPixmap

from dampfross.editor.base.image_files import ImageFile
from dampfross.engine.tiled import Tile

_MOST_PIXELS = 40_000_000
"""Of all pictures together. Tiles beyond them go without."""


def tile_icons(tiles: Iterable[Tile], size: int) -> Iterator[QPixmap | None]:
    pixels_left = _MOST_PIXELS

    @cache
    def read(file: Path) -> QImage:
        nonlocal pixels_left
        reader = ImageFile(file)
        if not reader.may_be_read():
            return QImage()
        pixels = reader.size().width() * reader.size().height()
        if pixels > pixels_left:
            return QImage()
        pixels_left -= pixels
        return reader.read()

    for tile in tiles:
        image = read(file) if tile.picture and (file := tile.picture.file()) else QImage()
        if tile.picture and (box := tile.picture.box):
            left, top, width, height = box
            fits = left + width <= image.width() and top + height <= image.height()
            image = image.copy(QRect(*box)) if fits else QImage()
        yield None if image.isNull() else _scaled(image, size)


def _scaled(image: QImage, size: int) -> QPixmap:
    # Sampling first keeps a large picture quick, and pixel art crisp.
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return QPixmap.fromImage(
        image.scaled(4 * size, 4 * size, keep).scaled(size, size, keep, smooth)
    )
