"""Plain text on the board, in board units."""

import math
from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGlyphRun,
    QPainter,
    QPainterPath,
    QTextLayout,
)

from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.drawing.surface import Surface

_EM = 64
"""Text is laid out at this size and then scaled, so it has the same shape at every scale."""
_BASELINE = 0.36 * _EM
"""From the middle of a capital letter down to its foot."""
_HALO = 0.1 * _EM
_AROUND = [QPointF(math.cos(it * math.pi / 4), math.sin(it * math.pi / 4)) for it in range(8)]
_LARGEST_GLYPH = 60
"""Up to this many device pixels, text comes from Qt's cache of glyphs, which is far quicker."""


class Face(IntEnum):
    REGULAR = auto()
    BOLD = auto()
    ITALIC = auto()
    SPACED = auto()


LETTER_SPACING = {Face.SPACED: 0.22 * _EM, Face.ITALIC: 0.04 * _EM}
SPACED_WEIGHT = 701
"""It looks bold. Qt's SVG omits letter spacing, and this shows where to put it back."""


class Caption(NamedTuple):
    """One line of text, `size` high, around (x, y) and turned by `angle` degrees."""

    text: str
    face: Face
    size: float
    colour: str
    x: float = 0
    y: float = 0
    angle: float = 0
    halo: str | None = None

    @property
    def width(self) -> float:
        return _advance(self.text, self.face) * self.size / _EM

    @property
    def box(self) -> QRectF:
        """Close around level text."""
        across, down = self.width / 2 + 0.2 * self.size, 0.65 * self.size
        return QRectF(self.x - across, self.y - down, 2 * across, 2 * down)

    @property
    def bounds(self) -> QRectF:
        """Holds all its ink, with accents and halo."""
        cos, sin = abs(math.cos(math.radians(self.angle))), abs(math.sin(math.radians(self.angle)))
        along, across = self.width / 2 + 0.35 * self.size, 0.9 * self.size
        dx, dy = along * cos + across * sin, along * sin + across * cos
        return QRectF(self.x - dx, self.y - dy, 2 * dx, 2 * dy)


def one_line(text: str, most: int = 48) -> str:
    """Text without line breaks, and cut short if it would run across the board."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def lacks_letters(text: str) -> bool:
    """Whether no font on this computer has one of its letters, which is then drawn as a box."""
    _, runs = _glyphs(" ".join(text.split()), Face.REGULAR)
    # Glyph 0 is a font's own box. If no font knows the script, Qt makes a nameless one of boxes.
    return any(0 in run.glyphIndexes() or not run.rawFont().familyName() for run in runs)


def paint_captions(surface: Surface, captions: Iterable[Caption]) -> None:
    painter = surface.painter
    for caption in _each_in_place(painter, captions):
        if _is_small(surface, caption):
            _draw_glyphs(painter, caption, caption.colour, [QPointF()])
        elif not surface.raster:
            _write(painter, caption)
        else:
            painter.fillPath(_outline(caption.text, caption.face), QColor(caption.colour))


def write_caption(painter: QPainter, caption: Caption) -> None:
    """Write one that is no part of a board, in whatever units the painter is set to."""
    for _ in _each_in_place(painter, [caption]):
        _write(painter, caption)


def paint_halos(surface: Surface, captions: Iterable[Caption], *, thin: bool = False) -> None:
    """Paint the pale edges that set captions off from the ground."""
    painter, reach = surface.painter, 0.55 * _HALO if thin else _HALO
    shifts = [way * reach for way in _AROUND]
    for caption in _each_in_place(painter, captions):
        if not caption.halo:
            continue
        if _is_small(surface, caption):
            few = thin or caption.size * surface.density < 14
            _draw_glyphs(painter, caption, caption.halo, shifts[1::2] if few else shifts)
        else:
            painter.strokePath(_outline(caption.text, caption.face), pen(caption.halo, 2 * reach))


def _each_in_place(painter: QPainter, captions: Iterable[Caption]) -> Iterator[Caption]:
    """Yield each caption with the painter set to its middle, its angle and its size."""
    board = painter.worldTransform()
    for caption in captions:
        # The nudge keeps text off the steps within a pixel, where rounding could go either way.
        painter.translate(caption.x + 1e-4, caption.y + 1e-4)
        if caption.angle:
            painter.rotate(caption.angle)
        painter.scale(caption.size / _EM, caption.size / _EM)
        yield caption
        painter.setWorldTransform(board)


def _is_small(surface: Surface, caption: Caption) -> bool:
    return surface.raster and caption.size * surface.density <= _LARGEST_GLYPH


def _write(painter: QPainter, caption: Caption) -> None:
    """As real text, which can be searched and copied in a PDF or an SVG."""
    painter.setPen(QColor(caption.colour))
    # `drawText` would lay it out anew, with the letter spacing scaled by the device's resolution.
    origin, layout = _laid_out(caption.text, caption.face)
    layout.draw(painter, origin)


def _draw_glyphs(painter: QPainter, caption: Caption, colour: str, shifts: list[QPointF]) -> None:
    origin, runs = _glyphs(caption.text, caption.face)
    painter.setPen(QColor(colour))
    for run in runs:
        for shift in shifts:
            painter.drawGlyphRun(origin + shift, run)


@cache
def _font(face: Face) -> QFont:
    font = board_font(_EM, bold=face in (Face.BOLD, Face.SPACED), italic=face is Face.ITALIC)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, LETTER_SPACING.get(face, 0))
    # In a PDF, letters that are tied together could not be searched for.
    font.setFeature(QFont.Tag("liga"), 0)
    if face is Face.SPACED:
        font.setWeight(QFont.Weight(SPACED_WEIGHT))
    return font


@lru_cache(maxsize=8192)
def _advance(text: str, face: Face) -> float:
    return QFontMetricsF(_font(face)).horizontalAdvance(text) - _font(face).letterSpacing()


@lru_cache(maxsize=8192)
def _glyphs(text: str, face: Face) -> tuple[QPointF, list[QGlyphRun]]:
    origin, layout = _laid_out(text, face)
    return origin, layout.glyphRuns()


@lru_cache(maxsize=1024)
def _laid_out(text: str, face: Face) -> tuple[QPointF, QTextLayout]:
    layout = QTextLayout(text, _font(face))
    layout.setCacheEnabled(True)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return QPointF(-_advance(text, face) / 2, _BASELINE - line.ascent()), layout


@lru_cache(maxsize=1024)
def _outline(text: str, face: Face) -> QPainterPath:
    path = QPainterPath()
    path.addText(-_advance(text, face) / 2, _BASELINE, _font(face), text)
    return path
