"""What a layer paints on, and what a layer is."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

_LARGEST_SPRITE = 72
"""Above this many device pixels a hex, so few hexes are in view that drawing them is quicker."""


class Motif(NamedTuple):
    """A small drawing that is repeated all over a board: `draw(painter, *details)`.

    It is drawn around (0, 0), and stays within `reach` of it.
    """

    draw: Callable[..., None]
    details: tuple[Hashable, ...]
    reach: float
    steps: int = 3
    """How many positions within a pixel are told apart. Pieces of a line need more than one."""


Stamp: TypeAlias = tuple[Motif, float, float]


class Sheet:
    """A painter in board units, the area to cover, and the scale that the board is seen at.

    `scale` is in screen pixels a hex and decides on detail and on the least sizes of lines and
    text. `density` is in the device's own pixels, of which a fine screen has more.
    """

    def __init__(self, painter: QPainter, area: QRectF, scale: float) -> None:
        self.painter = painter
        self.area = area
        self.scale = scale
        self._transform = transform = painter.deviceTransform()
        self.density = math.hypot(transform.m11(), transform.m12())
        self.raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self._sprites = (
            self.raster
            and self.density <= _LARGEST_SPRITE
            and transform == painter.worldTransform()
            and not transform.isRotating()
            and transform.m11() == transform.m22() > 0
        )

    def stamp(self, stamps: Iterable[Stamp]) -> None:
        """Draw motifs at their points: as curves on paper, and from small images on a screen."""
        painter = self.painter
        painter.save()
        if self._sprites:
            self._stamp_sprites(stamps)
        else:
            for motif, x, y in stamps:
                painter.save()
                painter.translate(x, y)
                motif.draw(painter, *motif.details)
                painter.restore()
        painter.restore()

    def _stamp_sprites(self, stamps: Iterable[Stamp]) -> None:
        density, draw = self.density, self.painter.drawImage
        left, part_x = divmod(self._transform.dx(), 1)
        top, part_y = divmod(self._transform.dy(), 1)
        self.painter.setWorldTransform(QTransform.fromTranslate(left, top))
        sprites = _sprites_at(density)
        for motif, x, y in stamps:
            steps = motif.steps
            column, step_x = divmod(round((x * density + part_x) * steps), steps)
            row, step_y = divmod(round((y * density + part_y) * steps), steps)
            key = motif, step_x, step_y
            sprite = sprites.get(key)
            if sprite is None:
                sprite = sprites[key] = _sprite(motif, density, step_x / steps, step_y / steps)
            image, margin = sprite
            draw(column - margin, row - margin, image)


class Layer(Protocol):
    def paint(self, sheet: Sheet) -> None:
        """Paint all that touches the sheet's area, the same whatever that area is."""


@lru_cache(maxsize=2)
def _sprites_at(density: float) -> dict[tuple[Motif, int, int], tuple[QImage, int]]:
    return {}


def _sprite(motif: Motif, density: float, x: float, y: float) -> tuple[QImage, int]:
    margin = math.ceil(motif.reach * density) + 1
    image = QImage(2 * margin + 1, 2 * margin + 1, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setWorldTransform(QTransform(density, 0, 0, density, margin + x, margin + y))
    motif.draw(painter, *motif.details)
    painter.end()
    return image, margin
