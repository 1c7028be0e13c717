"""What the layers paint on."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from dampfross.editor.drawing.style import Inks
from dampfross.engine.map import Layout

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]

_LARGEST_SPRITE = 128
"""Above this many device pixels a hex, so few hexes are in view that drawing them is quicker."""
_LARGEST_SHRUNK = 36
"""Up to this size a motif is drawn once, enlarged, and shrunk for each position in a pixel."""
_PAPER_BLEED = 0.008


class Look(NamedTuple):
    """All that a motif's appearance depends on."""

    layout: Layout
    inks: Inks
    scale: float
    """Screen pixels a hex. It decides on detail, and on the least sizes of lines and text."""
    bleed: float
    """By how much shapes that adjoin must overlap to leave no seam."""

    def width(self, units: float, least_pixels: float) -> float:
        """A line's width: it shrinks with the board, but stays visible."""
        return max(units, min(least_pixels / self.scale, 2.5 * units))


class Motif(NamedTuple):
    """A small drawing that is repeated all over a board: `draw(painter, variant, look)`.

    It is drawn around (0, 0), and stays within `reach` of it.
    """

    draw: Callable[[QPainter, int, Look], None]
    reach: float
    steps: int = 3
    """How many positions within a pixel are told apart. Pieces of a line need more than one."""


class Surface:
    """A painter in board units, and the area to cover.

    A layer paints all that touches the area, and paints it the same whatever the area is.
    """

    def __init__(
        self, painter: QPainter, area: QRectF, scale: float, layout: Layout, inks: Inks
    ) -> None:
        self.painter, self.area, self.scale, self.inks = painter, area, scale, inks
        self._transform = transform = painter.deviceTransform()
        self.density = math.hypot(transform.m11(), transform.m12())
        """The device's own pixels to a hex. A fine screen has more of them than `scale` says."""
        self.raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self.look = Look(layout, inks, scale, 0.6 / self.density if self.raster else _PAPER_BLEED)
        self._sprites = (
            self.raster
            and self.density <= _LARGEST_SPRITE
            and transform == painter.worldTransform()
            and not transform.isRotating()
            and transform.m11() == transform.m22() > 0
        )

    def stamp(self, motif: Motif, xs: Floats, ys: Floats, variants: Ints) -> None:
        """Draw a motif at these points: as curves on paper, and from small images on a screen."""
        if not len(xs):
            return
        near = self.area.adjusted(-motif.reach, -motif.reach, motif.reach, motif.reach)
        seen = (xs > near.left()) & (xs < near.right()) & (ys > near.top()) & (ys < near.bottom())
        if not seen.any():
            return
        xs, ys, variants = xs[seen], ys[seen], variants[seen]
        if self._sprites:
            self._stamp_sprites(motif, xs, ys, variants)
            return
        for x, y, variant in zip(xs.tolist(), ys.tolist(), variants.tolist(), strict=True):
            self.painter.save()
            self.painter.translate(x, y)
            motif.draw(self.painter, variant, self.look)
            self.painter.restore()

    def _stamp_sprites(self, motif: Motif, xs: Floats, ys: Floats, variants: Ints) -> None:
        sprites, steps = _sprites_of(motif, self.look, self.density), motif.steps
        left, part_x = divmod(self._transform.dx(), 1)
        top, part_y = divmod(self._transform.dy(), 1)
        columns, step_x = np.divmod(((xs * self.density + part_x) * steps + 0.501) // 1, steps)
        rows, step_y = np.divmod(((ys * self.density + part_y) * steps + 0.501) // 1, steps)
        keys = (variants * steps + step_x) * steps + step_y
        self.painter.save()
        self.painter.setWorldTransform(
            QTransform.fromTranslate(left - sprites.margin, top - sprites.margin)
        )
        lefts, tops, kinds = np.array([columns, rows, keys], int).tolist()
        # From afar there are tens of thousands, and a loop in Python would slow each of them.
        list(map(self.painter.drawImage, lefts, tops, map(sprites.__getitem__, kinds)))
        self.painter.restore()


Backdrop: TypeAlias = Callable[[Surface], None]
"""Paints over a board's terrain, and under its grid, lines and cities."""


class _Sprites(dict[int, QImage]):
    """A motif's images by variant and position within a pixel, each drawn when first needed."""

    def __init__(self, motif: Motif, look: Look, density: float) -> None:
        self._motif, self._look, self._density = motif, look, density
        self._enlarged: dict[int, QImage] = {}
        self.margin = math.ceil(motif.reach * density) + 1

    def __missing__(self, key: int) -> QImage:
        steps, size = self._motif.steps, 2 * self.margin + 1
        variant, place = divmod(key, steps * steps)
        x, y = divmod(place, steps)
        if self._density > _LARGEST_SHRUNK:
            self[key] = self._drawn(variant, 1, size, x / steps, y / steps)
            return self[key]
        if variant not in self._enlarged:
            self._enlarged[variant] = self._drawn(variant, steps, size, 0, 0)
        shifted = self._enlarged[variant].copy(-x, -y, size * steps, size * steps)
        self[key] = shifted.scaledToWidth(size, Qt.TransformationMode.SmoothTransformation)
        return self[key]

    def _drawn(self, variant: int, zoom: int, size: int, x: float, y: float) -> QImage:
        image = QImage(size * zoom, size * zoom, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(zoom * self.margin + x, zoom * self.margin + y)
            painter.scale(zoom * self._density, zoom * self._density)
            self._motif.draw(painter, variant, self._look)
        return image


_sprites_of = lru_cache(maxsize=80)(_Sprites)
