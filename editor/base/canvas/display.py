"""The half of the canvas that shows the board; `view.py` adds the mouse and the keys."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.canvas.camera import Camera
from dampfross.editor.base.canvas.chunks import ChunkCache, Paint
from dampfross.editor.drawing.board import BoardPainter, Style
from dampfross.editor.drawing.cities import shown_at
from dampfross.editor.drawing.names import Names
from dampfross.editor.drawing.shapes import polygon
from dampfross.editor.drawing.surface import Backdrop
from dampfross.editor.drawing.track import TrackPainter
from dampfross.engine.map import Hex, Map, Point, Territory

Overlay: TypeAlias = Callable[[QPainter], None]

_SETTLE_MS = 30
"""While zooming goes on, so long a pause has the board painted afresh."""
_PREVIEW_MS = 4
_LONE_STEP = 1.1, 0.25
"""A step of this factor or more, after so many seconds without one, is sharpened at once."""
_LIGHT, _DARK = "#dedad2", "#25272a"


class BoardDisplay(QWidget):
    """Shows a map from a cache, with track and overlays, at any place and scale."""

    view_changed = Signal()
    """The board was panned or zoomed, or the widget resized."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._board = BoardPainter(Map("", ()), {})
        self._track: TrackPainter | None = None
        self._in_the_way: Sequence[Point] = ()
        self._backdrop: Backdrop | None = None
        self._overlays: list[Overlay] = []
        self._top_overlays: list[Overlay] = []
        self._camera = Camera()
        self._fitted = True
        self._cache = ChunkCache(self._paint_board)
        self._zooming = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._zooming.timeout.connect(self.update)
        self._zoomed_at = -math.inf

    @property
    def map(self) -> Map:
        """The map on show; an empty one until `set_map` is called."""
        return self._board.map

    @property
    def names(self) -> Names:
        return self._board.names

    @property
    def backdrop(self) -> Backdrop | None:
        return self._backdrop

    @property
    def board_style(self) -> Style:
        return self._board.style

    @property
    def scale(self) -> float:
        """Pixels from one hex's centre to the next."""
        return self._view().scale

    def set_map(self, map: Map, territory: Territory) -> None:
        """Show this map, painting again only where it differs from the one before."""
        before = self._board
        self._board = self._next_board(map, territory, before.style)
        self._invalidate(self._board.changes(before, self._cache.scale) if self._cache else None)
        if self._board.bounds != self._camera.board:
            self._camera.board = self._board.bounds
            self._reframe()

    def set_style(self, style: Style) -> None:
        if style != self.board_style:
            self._board = self._next_board(self.map, self._board.territory, style)
            self._invalidate(None)

    def set_track(self, track: TrackPainter | None, in_the_way: Sequence[Point] = ()) -> None:
        """Names make way for the points `in_the_way` where they can."""
        before, self._track = self._track, track
        if track is not before:
            self._invalidate(track.changes(before) if track and before else None)
        if in_the_way != self._in_the_way:
            self._in_the_way = in_the_way
            self.set_map(self.map, self._board.territory)

    def set_backdrop(self, backdrop: Backdrop | None, changed: list[QRectF] | None = None) -> None:
        """It is cached with the board, so set it again when it has `changed` in some areas."""
        self._backdrop = backdrop
        self._invalidate(changed)

    def set_tint(self, tint: Paint | None) -> None:
        """Colour the board with what `tint` paints on white. It is cached with the board."""
        if tint != self._cache.tint:
            self._cache.tint = tint
            self._invalidate(None)

    def add_overlay(self, overlay: Overlay, *, over_tool: bool = False) -> None:
        """Have `overlay(painter)` paint over the board in every frame, in board units."""
        (self._top_overlays if over_tool else self._overlays).append(overlay)
        self.update()

    def remove_overlay(self, overlay: Overlay) -> None:
        for overlays in self._overlays, self._top_overlays:
            if overlay in overlays:
                overlays.remove(overlay)
                self.update()

    def raise_cities(self, painter: QPainter, hexes: Iterable[Hex]) -> None:
        """For an overlay: bring the cities on these hexes, and their names, back to the top."""
        self._board.paint_cities(painter, hexes, self._cache.scale)

    def fit(self) -> None:
        """Show the whole board, and keep it so until the view is panned or zoomed."""
        self._fitted = True
        self._zooming.stop()
        self._reframe()

    def zoom_by(self, factor: float, at: QPointF | None = None) -> None:
        """Zoom around a position in the widget, by default its middle."""
        camera = self._view()
        camera.zoom(factor, camera.middle if at is None else at)
        self._fitted = False
        since, self._zoomed_at = time.monotonic() - self._zoomed_at, time.monotonic()
        lone = max(factor, 1 / factor) >= _LONE_STEP[0] and since > _LONE_STEP[1]
        self._zooming.start(_PREVIEW_MS if lone else _SETTLE_MS)
        self._view_moved()

    def sharpen(self) -> None:
        """End the stretched preview of a zoom, as happens by itself after a moment."""
        self._zooming.stop()
        self.update()

    def pan_by(self, pixels: QPointF) -> None:
        """Move the board by so many pixels."""
        self._view().pan(pixels)
        self._fitted = False
        self._view_moved()

    def show_hexes(self, hexes: Iterable[Hex]) -> None:
        """Bring the hexes into view, if they are not. Zooms out only if it must."""
        grid = self.map.grid
        corners = [corner for at in hexes for corner in grid.layout.outline(shown_at(grid, at))]
        area = polygon(corners).boundingRect()
        if corners and not self.visible_area().contains(area):
            self._view().show(area.adjusted(-1, -1, 1, 1))
            self._fitted = False
            self._view_moved()

    def to_widget(self, point: Point) -> QPointF:
        return self._view().to_widget(point)

    def to_board(self, position: QPointF) -> Point:
        return self._view().to_board(QPointF(position))

    def position_of(self, at: Hex) -> QPoint:
        """The pixel at a hex's centre."""
        return self.to_widget(self.map.layout.centre(at)).toPoint()

    def visible_area(self) -> QRectF:
        """What the widget shows, in board units."""
        return self._view().visible

    def sizeHint(self) -> QSize:
        return QSize(800, 600)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reframe()

    def paintEvent(self, event: QPaintEvent) -> None:
        camera = self._view()
        with QPainter(self) as painter:
            self._draw_chunks(painter, camera, event.rect())
            origin = camera.origin
            painter.setWorldTransform(
                QTransform(camera.scale, 0, 0, camera.scale, origin.x(), origin.y())
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for overlay in (*self._overlays, self._paint_tool, *self._top_overlays):
                painter.save()
                overlay(painter)
                painter.restore()

    def _is_dragging(self) -> bool:
        return False

    def _update_in(self, areas: list[QRectF]) -> None:
        """These areas have changed, and overlays may have too."""
        self.update()

    def _paint_tool(self, painter: QPainter) -> None:
        pass

    def _next_board(self, map: Map, territory: Territory, style: Style) -> BoardPainter:
        dragging, in_the_way = self._is_dragging(), self._in_the_way
        return BoardPainter(
            map, territory, style, self._board, dragging=dragging, in_the_way=in_the_way
        )

    def _draw_chunks(self, painter: QPainter, camera: Camera, part: QRect) -> None:
        surround = surround_colour(self.palette())
        cache = self._cache
        preview = self._zooming.isActive() and len(cache) > 0 and cache.scale != camera.scale
        if preview:
            painter.fillRect(self.rect(), surround)
        else:
            cache.prepare(camera.scale, camera.ratio, surround)
        stretch = camera.scale / cache.density
        origin = camera.origin
        painter.setWorldTransform(QTransform(stretch, 0, 0, stretch, origin.x(), origin.y()))
        pixels = painter.worldTransform().inverted()[0].mapRect(QRectF(part)).toAlignedRect()
        if not preview:
            cache.refresh(pixels)
        cache.draw(painter, pixels)

    def _paint_board(self, painter: QPainter, area: QRectF, scale: float) -> None:
        card = self._board.bounds
        if self.map.grid and not card.contains(area):
            paint_shadow(painter, card, 1 / scale)
        self._board.paint(painter, area, scale, self._track, self._backdrop)

    def _invalidate(self, areas: list[QRectF] | None) -> None:
        if areas is None:
            self._cache.clear()
            self.update()
        else:
            self._cache.invalidate(areas)
            self._update_in(areas)

    def _view(self) -> Camera:
        """The camera, brought up to date: a hidden widget is not told when it is resized."""
        camera = self._camera
        camera.ratio = self.devicePixelRatioF()
        if (size := QSizeF(self.size())) != camera.size:
            middle = camera.middle
            camera.size = size
            if self._fitted:
                camera.fit()
            else:
                camera.pan(camera.middle - middle)
        return camera

    def _reframe(self) -> None:
        if self._fitted:
            self._view().fit()
        else:
            self._view().keep_board_in_view()
        self._view_moved()

    def _view_moved(self) -> None:
        self.update()
        self.view_changed.emit()


def surround_colour(palette: QPalette) -> QColor:
    return QColor(_DARK if palette.color(QPalette.ColorRole.Window).lightness() < 128 else _LIGHT)


def paint_shadow(painter: QPainter, card: QRectF, pixel: float) -> None:
    for spread in range(1, 7):
        reach = spread * pixel
        outer = card.adjusted(-reach / 2, -reach / 4, reach / 2, reach)
        for strip in (
            QRectF(outer.topLeft(), QPointF(outer.right(), card.top())),
            QRectF(QPointF(outer.left(), card.bottom()), outer.bottomRight()),
            QRectF(QPointF(outer.left(), card.top()), card.bottomLeft()),
            QRectF(card.topRight(), QPointF(outer.right(), card.bottom())),
        ):
            painter.fillRect(strip, QColor(0, 0, 0, 10))
