"""A photo or scan, kept in several sizes so that it is drawn quickly and smoothly at any zoom."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QPainter, QTransform

from dampfross.editor.base.image_files import ImageFile
from dampfross.engine.files.disk import StrPath
from dampfross.engine.files.pictures import picture_file
from dampfross.engine.map import Pin
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tracing.features import Photo
from dampfross.engine.tracing.pins import perspective, point_of

_MOST_PIXELS = 12_500_000
"""A picture with more is kept at half its width, or a quarter."""
_SMALLEST = 256
_PIXELS_A_HEX = 24
"""So many are enough to tell terrains apart."""


class Picture:
    """Raises `DampfrossError` if the file cannot be read."""

    def __init__(self, path: StrPath) -> None:
        self.path = str(path)
        """As the map's underlay names it."""
        self.size, image = _read(picture_file(self.path))
        """In the file's own pixels, upright. Pins count in these."""
        self._images = [image]
        while min(image.width(), image.height()) > _SMALLEST:
            image = image.scaled(image.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)
            self._images.append(image)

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

    def photo(self, pins: Sequence[Pin]) -> Photo:
        """What a worker needs to fill the board from it."""
        image = self._image_with(_PIXELS_A_HEX, pins).convertToFormat(QImage.Format.Format_RGB888)
        width, height = image.width(), image.height()
        rows = np.frombuffer(image.constBits(), np.uint8).reshape(height, -1)
        shrink = np.diag([width / self.size.width(), height / self.size.height(), 1])
        pixels = rows[:, : 3 * width].reshape(height, width, 3).copy()
        return Photo(pixels, shrink @ perspective(pins))

    def _image_with(self, pixels_a_hex: float, pins: Sequence[Pin]) -> QImage:
        """The smallest that has about so many, or else the largest."""
        pixels = sum(math.dist(it[:2], pins[0][:2]) for it in pins)
        hexes = sum(math.dist(point_of(it), point_of(pins[0])) for it in pins)
        least = self.size.width() * pixels_a_hex * hexes / pixels
        return next((it for it in self._images[::-1] if it.width() >= least), self._images[0])


def _read(file: Path) -> tuple[QSize, QImage]:
    reader = ImageFile(file)
    reader.setAutoTransform(True)
    if not reader.may_be_read():
        raise DampfrossError(_unknown(file, reader))
    size = reader.size()
    kept = QSize(size)
    while kept.width() * kept.height() > _MOST_PIXELS:
        kept /= 2
        reader.setScaledSize(kept)
    if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
        size.transpose()
    image = reader.read()
    if image.isNull():
        raise DampfrossError(
            Message(
                "unreadable-picture",
                "“{name}” is damaged, or too large. Save it again, smaller or as JPEG.",
                name=file.name,
            )
        )
    if image.hasAlphaChannel():
        image.convertTo(QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(image.rect(), Qt.GlobalColor.white)
    image.convertTo(QImage.Format.Format_RGB32)
    return size, image


def _unknown(file: Path, reader: ImageFile) -> Message:
    if reader.device().isOpen():
        return Message(
            "unreadable-picture",
            "“{name}” is damaged, or not a JPEG, PNG, TIFF, WebP, BMP or GIF picture.",
            name=file.name,
        )
    reason = reader.device().errorString()
    return Message(
        "unreadable-picture", "“{name}” cannot be read: {reason}.", name=file.name, reason=reason
    )
