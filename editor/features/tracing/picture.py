"""A photo or scan, kept in several sizes so that it is drawn quickly and smoothly at any zoom."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from dampfross.engine.files.disk import StrPath
from dampfross.engine.map import Pin, Point
from dampfross.engine.tracing.photo import load_photo
from dampfross.engine.tracing.pins import perspective, point_of

_SMALLEST = 256


class Picture:
    """Flattened by an underlay's `bend`. Raises `DampfrossError` if the file cannot be read."""

    def __init__(self, path: StrPath, bend: tuple[tuple[int, ...], ...] = ()) -> None:
        self.path, self.bend = str(path), bend
        """As the map's underlay has them."""
        photo = load_photo(self.path)
        self.size = QSize(*photo.size)
        """In the file's own pixels, upright. Pins count in these."""
        self._images = [image := _for_qt(photo.flattened(bend))]
        while min(image.width(), image.height()) > _SMALLEST:
            image = image.scaled(image.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)
            self._images.append(image)

    @property
    def image(self) -> QImage:
        return self._images[0]

    def paint(self, painter: QPainter, pins: Sequence[Pin], opacity: float = 1) -> None:
        """The painter must be set to board units."""
        density = painter.deviceTransform().m11()
        painter.save()
        painter.setOpacity(opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        to_board = np.linalg.inv(perspective(pins))
        painter.setTransform(QTransform(*to_board.T.ravel().tolist()), combine=True)
        image = self._image_with(density, pins)
        painter.drawImage(QRectF(0, 0, self.size.width(), self.size.height()), image)
        painter.restore()

    def paint_around(
        self, painter: QPainter, pins: Sequence[Pin], area: QRectF, point: Point, scale: float
    ) -> None:
        """With this point of the board amid `area`. The painter is left in board units."""
        painter.setClipRect(area)
        painter.fillRect(area, Qt.GlobalColor.gray)
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-point[0], -point[1])
        self.paint(painter, pins)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _image_with(self, pixels_a_hex: float, pins: Sequence[Pin]) -> QImage:
        """The smallest that has about so many, or else the largest."""
        pixels = sum(math.dist(it[:2], pins[0][:2]) for it in pins)
        hexes = sum(math.dist(point_of(it), point_of(pins[0])) for it in pins)
        least = self.size.width() * pixels_a_hex * hexes / pixels
        return next((it for it in self._images[::-1] if it.width() >= least), self._images[0])


def _for_qt(image: Image.Image) -> QImage:
    rows = QImage(image.tobytes(), *image.size, 3 * image.width, QImage.Format.Format_RGB888)
    return rows.convertToFormat(QImage.Format.Format_RGB32)
