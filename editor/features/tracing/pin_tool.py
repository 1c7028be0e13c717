"""Aligning the picture: drag a hex of the picture onto its hex of the board, four times."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import draw_badge, mark_hexes, mark_point, pixel_size
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.editing.tools.base import POINTED, REFUSED, SELECTED, EditTool
from dampfross.editor.features.tracing.picture import Picture
from dampfross.engine.map import Hex, Map, Pin, Point, Underlay
from dampfross.engine.map.editing import EditError, with_entry
from dampfross.engine.map.kinds.underlay import pins_hold
from dampfross.engine.messages import Message, tr
from dampfross.engine.tracing.pins import pin_at, pinned_hex, pixel_under, point_of
from dampfross.engine.tracing.snapping import PrintedHexes

_HANDLE = 7
"""Within so many pixels of a pin, a press takes the pin as it is."""
_RADIUS = 72
_ASIDE = 84
_LEAST_SCALE = 52
_CROSS = 7


class PinTool(EditTool):
    """Whatever is pressed in the picture becomes a pin, in place of the one nearest its goal."""

    _held: tuple[Underlay, Point, int | None] | None = None
    """During a drag: the underlay before it, the pixel, and the pin if one was taken."""
    _pixel_size = 0.0
    picture: Picture | None = None
    printed: PrintedHexes | None = None

    @property
    def miscounted(self) -> list[Hex]:
        """Where pins are on the wrong hexes, going by the grid in the picture."""
        underlay = self.map.underlay
        if not (self.printed and underlay):
            return []
        hexes = {pin: at for pin in underlay.pins if (at := pinned_hex(pin, self.map.grid))}
        return [hexes[it] for it in self.printed.miscounted([*hexes], bool(underlay.bend))]

    def hint(self) -> str:
        return tr(
            "Drag the middle of a hex in the picture onto its hex of the board, once near each "
            "corner. With Shift it does not snap."
        )

    def hover(self, mouse: Mouse) -> None:
        self.mouse = mouse
        self.changed.emit()

    def press(self, mouse: Mouse) -> None:
        self.document.settle()
        self.mouse, underlay = mouse, self.map.underlay
        if not (mouse.left and underlay):
            return
        index = _nearest(underlay.pins, mouse.point)
        pin = underlay.pins[index]
        if math.dist(point_of(pin), mouse.point) <= _HANDLE * self._pixel_size:
            self._held = underlay, (pin.pixel_x, pin.pixel_y), index
        else:
            pixel = pixel_under(underlay.pins, mouse.point)
            self._held = (
                *(self._on_print(underlay, pixel) if not mouse.shift else (underlay, pixel)),
                None,
            )
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        self.hover(mouse)
        if self._held and pins_hold((underlay := self._pinned_to(mouse.point)).pins):
            self.document.draft(replace(self.map, underlay=underlay))

    def release(self, mouse: Mouse) -> None:
        if not self._held:
            return
        underlay = self._pinned_to(mouse.point if mouse.shift else self._snapped(mouse))
        self._held = None

        def pin(map: Map) -> Map:
            if not pins_hold(underlay.pins):
                self.document.discard()
                raise EditError(
                    Message("bad-pins", "That would fold the picture. Keep a pin near each corner.")
                )
            return replace(map, underlay=underlay)

        self.document.finish(tr("Align picture"), pin)
        self.changed.emit()

    def drop(self) -> bool:
        held, self._held = self._held, None
        if held:
            self.document.discard()
        return held is not None

    def paint(self, painter: QPainter) -> None:
        self._pixel_size = pixel_size(painter)
        if not self.map.underlay:
            return
        layout, miscounted = self.map.layout, self.miscounted
        for pin in self.map.underlay.pins:
            point, at = point_of(pin), pinned_hex(pin, self.map.grid)
            colour = REFUSED if at in miscounted else POINTED if at else SELECTED
            mark_point(painter, point, colour)
            if at and not self._held:
                draw_badge(painter, point, self.map.names.of(at), colour)
        if self._held and self.pointed:
            holds = pins_hold(self._pinned_to(layout.centre(self.pointed)).pins)
            mark_hexes(painter, layout, [self.pointed], POINTED if holds else REFUSED)
            self.say(painter, self.pointed, self.map.names.of(self.pointed))
        if self.mouse and self.picture and not self._held:
            paint_loupe(painter, self.picture, self.map.underlay.pins, self.mouse.point)

    def _on_print(self, underlay: Underlay, pixel: Point) -> tuple[Underlay, Point]:
        """The centre of the printed hex. The first pin also flattens a bent sheet."""
        if not self.printed:
            return underlay, pixel
        is_first = not any(pinned_hex(it, self.map.grid) for it in underlay.pins)
        bend = self.printed.bend if is_first else underlay.bend
        centre = self.printed.snapped(pixel, bool(underlay.bend), to_flat=bool(bend))
        return (replace(underlay, bend=bend), centre) if centre else (underlay, pixel)

    def _snapped(self, mouse: Mouse) -> Point:
        return self.map.layout.centre(mouse.hex) if mouse.hex in self.map.grid else mouse.point

    def _pinned_to(self, point: Point) -> Underlay:
        assert self._held
        before, pixel, index = self._held
        index = _nearest(before.pins, point) if index is None else index
        return replace(before, pins=with_entry(before.pins, index, pin_at(pixel, point)))


def _nearest(pins: tuple[Pin, ...], point: Point) -> int:
    return min(range(len(pins)), key=lambda index: math.dist(point_of(pins[index]), point))


def paint_loupe(painter: QPainter, picture: Picture, pins: Sequence[Pin], point: Point) -> None:
    """Show the picture alone around `point`. The painter is in board units."""
    if not QRectF(QPointF(), picture.size).contains(*pixel_under(pins, point)):
        return
    mouse, view = painter.worldTransform().map(QPointF(*point)), painter.window()
    scale = max(_LEAST_SCALE, 1.5 / pixel_size(painter))
    x = mouse.x() + (_ASIDE if mouse.x() + _ASIDE + _RADIUS < view.right() else -_ASIDE)
    y = mouse.y() + (-_ASIDE if mouse.y() - _ASIDE - _RADIUS > view.top() else _ASIDE)
    glass = QPainterPath()
    glass.addEllipse(QPointF(), _RADIUS, _RADIUS)
    painter.save()
    painter.setWorldTransform(QTransform.fromTranslate(x, y))
    painter.fillPath(glass, Qt.GlobalColor.gray)
    painter.save()
    painter.setClipPath(glass)
    painter.scale(scale, scale)
    painter.translate(-QPointF(*point))
    picture.paint(painter, pins)
    painter.restore()
    for line in (pen("#ffffff", 4), pen(POINTED, 1.6)):
        painter.setPen(line)
        painter.drawPath(glass)
        painter.drawLines([QLineF(-_CROSS, 0, _CROSS, 0), QLineF(0, -_CROSS, 0, _CROSS)])
    painter.restore()
