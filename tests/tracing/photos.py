"""Made-up photos of printed boards: askew, unevenly lit, a little blurred, noisy, and JPEG."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform
from scipy.ndimage import map_coordinates

from dampfross.editor.drawing.board import BoardPainter, Layer, Style, render_image
from dampfross.editor.drawing.shapes import polygon
from dampfross.engine.files import load_map
from dampfross.engine.map import Hex, Map, Pin, Underlay
from dampfross.engine.map.edits.painting import paint_symbols
from dampfross.engine.tracing.filling import guess_from_examples
from dampfross.engine.tracing.readings import fill_terrain, present_letters

_PRINTED = 44
"""Pixels a hex."""


class Photo(NamedTuple):
    jpeg: bytes
    to_pixels: QTransform
    """From board units, before the sheet is bent."""
    bend: Callable = np.zeros_like
    """For pixels of the photo, how far from them the flat sheet would have what they show."""

    def pixels(self, points):
        """The truth."""
        pixels = flat = np.array([self.to_pixels.map(QPointF(*it)).toTuple() for it in points])
        for _ in range(8):
            pixels = flat - self.bend(pixels)
        return pixels

    @property
    def image(self):
        return QImage.fromData(self.jpeg)


@cache
def germany():
    return load_map("germany-draft")


def corner_hexes(grid):
    last_row, last_column = grid.rows - 1, grid.columns - 1
    return [Hex(0, 0), Hex(0, last_column), Hex(last_row, last_column), Hex(last_row, 0)]


def blank_sheet(map):
    return Map.blank("Traced", map.grid.rows, map.grid.columns, map.layout)


def drawn(map, pixels=_PRINTED):
    """The board as we print it, with its names, rivers and tinted foreign land."""
    card = BoardPainter(map, {}).bounds
    return render_image(map, round(card.width() * pixels)), card


def dotted(map):
    """An old print: mountains are the same paper as plains, with dots on it."""
    return _old_print(map, {"~": "#a9cbe0", "o": "#8fd0c8"}, dots="^")


def grey(map):
    """Mountains are only darker than plains, and by less than a shadow makes them."""
    return _old_print(map, {"~": "#a9cbe0", "o": "#8fd0c8", "^": "#c4beaf"}, dots="")


def _old_print(map, colours, dots):
    board = BoardPainter(map, {}, Style(hidden=frozenset({Layer.TERRAIN})))
    card = board.bounds
    image = QImage((card.size() * _PRINTED).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor("#efe8d5"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / card.width(), image.height() / card.height())
        painter.translate(-card.topLeft())
        painter.setPen(Qt.PenStyle.NoPen)
        for at in map.grid:
            if colour := colours.get(map.symbol_at(at)):
                painter.setBrush(QColor(colour))
                painter.drawPolygon(polygon(map.layout.outline(at)))
        # One screen of dots runs over the whole sheet, so no two hexes have them alike.
        painter.setBrush(QColor("#6b5a44"))
        rows, columns = np.mgrid[
            : int(map.grid.extent[1] / 0.157) + 1, : int(map.grid.extent[0] / 0.183) + 1
        ]
        xs, ys = (rows % 2 * 0.09 + columns * 0.183).ravel(), (rows * 0.157).ravel()
        for at in (it for it in map.grid if map.symbol_at(it) == dots):
            middle = map.layout.centre(at)
            near = (xs - middle[0]) ** 2 + (ys - middle[1]) ** 2 < 0.58**2
            for x, y in zip(xs[near].tolist(), ys[near].tolist(), strict=True):
                if map.layout.hex_at(x, y) == at:
                    painter.drawEllipse(QPointF(x, y), 0.027, 0.027)
        board.paint(painter, card, _PRINTED)
    return image, card


def photograph(printed, seed, bent=False, scales=(30, 46)):
    """On a brown table. A hex gets about 85% as many pixels as one of the `scales`."""
    (image, card), lot = printed, np.random.default_rng(seed)
    scale = lot.uniform(*scales)
    width, height = round(card.width() * scale), round(card.height() * scale)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    askew = abs(corners - lot.uniform(0.01, 0.14, (4, 2))) * (width, height)
    flat = corners * (card.width(), card.height()) + (card.left(), card.top())
    to_pixels = QTransform()
    QTransform.quadToQuad(polygon(flat.tolist()), polygon(askew.tolist()), to_pixels)
    shot = QImage(width, height, QImage.Format.Format_RGBX8888)
    shot.fill(QColor("#5d4632"))
    with QPainter(shot) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(to_pixels)
        painter.drawImage(card, image, QRectF(image.rect()))
    values = np.frombuffer(shot.bits(), np.uint8).reshape(height, width, 4)[..., :3]
    bend = _bend(np.random.default_rng([seed, 3]), width, height, scale) if bent else np.zeros_like
    if bent:
        pixels = np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1).astype(np.float32)
        source = np.moveaxis(pixels + bend(pixels), -1, 0)[::-1]
        for plane in np.moveaxis(values, -1, 0):
            plane[:] = map_coordinates(plane, source, order=1, mode="nearest")
    lit = values * _light(lot, width, height)
    soft = lot.uniform(0.05, 0.3)
    for axis in (0, 1):
        lit = lit * (1 - 2 * soft) + soft * (np.roll(lit, 1, axis) + np.roll(lit, -1, axis))
    lit += lot.standard_normal((height, width, 1), np.float32) * lot.uniform(2, 6)
    values[:] = lit.clip(0, 255)
    file = QBuffer()
    shot.save(file, "JPEG", int(lot.integers(55, 86)))
    return Photo(bytes(file.data()), to_pixels, bend)


def _bend(lot, width, height, scale):
    """A wave across the sheet, and a corner that curls up: each up to about half a hex."""
    wave, curl = lot.uniform(-0.35, 0.35, 2) * scale, lot.uniform(-0.7, 0.7, 2) * scale
    pace, phase, corner = lot.uniform(-5, 5, 2), lot.uniform(0, 7), lot.integers(0, 2, 2)

    def bend(pixels):
        at = pixels / (width, height)
        lifted = np.exp(-((at - corner) ** 2).sum(axis=-1) / 0.08)
        return np.sin(at @ pace + phase)[..., None] * wave + lifted[..., None] * curl

    return bend


def _light(lot, width, height):
    """A slope, darker corners, a soft shadow, and a lamp on one side with daylight on the other."""
    y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    x, y = x.astype(np.float32), y.astype(np.float32)

    def slope():
        angle = lot.uniform(0, 2 * np.pi)
        return x * float(np.cos(angle)) + y * float(np.sin(angle))

    light = (1 + lot.uniform(0.1, 0.25) * slope()) * (1 - lot.uniform(0, 0.12) * (x * x + y * y))
    far = (x - lot.uniform(-0.7, 0.7)) ** 2 + (y - lot.uniform(-0.7, 0.7)) ** 2
    light = light * (1 - lot.uniform(0.15, 0.35) * np.exp(-far / lot.uniform(0.04, 0.2)))
    warmth = lot.uniform(-0.06, 0.06) + lot.uniform(0, 0.05) * slope()
    light *= lot.uniform(0.85, 1.05) / light.max()
    return np.stack([light * (1 + warmth), light, light * (1 - warmth)], axis=2)


def pins_by_hand(photo, grid, seed):
    """On the corner hexes, each up to a tenth of a hex off either way."""
    lot, pins = np.random.default_rng([seed, 1]), []
    for at in corner_hexes(grid):
        x, y = grid.layout.centre(at)
        pixel = photo.to_pixels.map(QPointF(*np.add((x, y), lot.uniform(-0.1, 0.1, 2))))
        pins.append(Pin(round(pixel.x()), round(pixel.y()), round(100 * x), round(100 * y)))
    return tuple(pins)


def five_of_each(map, seed):
    """Examples drawn by lot, from under names too. Only cities are passed over."""
    lot, examples = np.random.default_rng([seed, 2]), {}
    for symbol in sorted(set(map.symbols)):
        hexes = [at for at in map.grid if map.symbol_at(at) == symbol and not map.city_at(at)]
        examples |= {hexes[index]: symbol for index in lot.permutation(len(hexes))[:5]}
    return examples


def pinned(photo, map, seed, folder):
    """A blank sheet for the map, with the photo pinned on it by hand."""
    (file := folder / "photo.jpg").write_bytes(photo.jpeg)
    underlay = Underlay(str(file), pins_by_hand(photo, map.grid, seed))
    return replace(blank_sheet(map), underlay=underlay)


def filled(sheet, examples):
    sheet = paint_symbols(sheet, examples.items())
    return fill_terrain(sheet, {}, guess_from_examples(sheet, examples), examples)


def wrong_in(sheet, map):
    return {at for at in map.grid if sheet.symbol_at(at) != map.symbol_at(at)}


def doubtful_in(sheet):
    return {at for at, it in present_letters(sheet).items() if it.isupper()}
