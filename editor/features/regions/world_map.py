"""The world, on which a country is clicked or a box is dragged."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolButton, QVBoxLayout, QWidget

from dampfross.editor.base.canvas.tool import ARROWS
from dampfross.editor.base.icons import ACCENT
from dampfross.editor.base.widgets import icon_button
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.features.regions.jobs import World
from dampfross.editor.features.regions.world_view import WorldPainter, WorldView
from dampfross.engine.geo.request import Box
from dampfross.engine.messages import tr

_Cursor = Qt.CursorShape
_REACH = 7
"""An edge can be taken hold of from this many pixels away, and a box is at least so large."""
_ZOOM_PER_NOTCH, _ZOOM_PER_CLICK = 1.3, 2
_PAN_STEP = 80
_WHOLE = "ltrb"
_CURSORS = {
    **dict.fromkeys(("l", "r"), _Cursor.SizeHorCursor),
    **dict.fromkeys(("t", "b"), _Cursor.SizeVerCursor),
    **dict.fromkeys(("lt", "rb"), _Cursor.SizeFDiagCursor),
    **dict.fromkeys(("rt", "lb"), _Cursor.SizeBDiagCursor),
    _WHOLE: _Cursor.SizeAllCursor,
}


class WorldMap(QWidget):
    chosen = Signal()
    """The user has drawn, moved or resized the box."""
    clicked = Signal(float, float)
    """A longitude and a latitude, while there is no box."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("World map"))
        self.setMinimumSize(240, 240)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.box: Box | None = None
        self.view = WorldView()
        self._painter = WorldPainter(World([], []))
        self._picture: tuple[object, QPixmap] = None, QPixmap()
        self._grip: tuple[str, QPointF, QRectF] | None = None
        """The edges that are being dragged, from where, and the box then. All in degrees."""
        self._dragged: QRectF | None = None
        self._panned_from: QPointF | None = None
        column = QVBoxLayout(self)
        self.zoom_in = self._zoom_button("plus", tr("Zoom in"), _ZOOM_PER_CLICK)
        self.zoom_out = self._zoom_button("minus", tr("Zoom out"), 1 / _ZOOM_PER_CLICK)
        column.setSpacing(2)
        for button in (self.zoom_in, self.zoom_out):
            column.addWidget(button, 0, Qt.AlignmentFlag.AlignRight)
        column.addStretch()

    def show_world(self, world: World) -> None:
        self._painter = WorldPainter(world)
        self.update()

    def clear(self) -> None:
        self.box = None
        self.update()

    def position_of(self, longitude: float, latitude: float) -> QPointF:
        return self.view.to_pixels.map(QPointF(self.view.nearest(longitude), latitude))

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self._look(self.view.zoomed(1 + event.value(), event.position()))
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view = replace(self.view, width=self.width(), height=self.height()).held()
        if (area := self._area()) and event.oldSize().width() != self.width():
            self.view = self.view.showing(area)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = QPointF(event.angleDelta()) / 120
        if abs(notches.y()) > abs(notches.x()):
            self._look(self.view.zoomed(_ZOOM_PER_NOTCH ** notches.y(), event.position()))
        else:
            self._look(self.view.panned(QPointF(notches.x() * _PAN_STEP, 0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._look(self.view.panned(QPointF(*ARROWS[event.key()]) * -_PAN_STEP))
        elif event.text() in ("+", "=", "-"):
            (self.zoom_out if event.text() == "-" else self.zoom_in).click()
        elif event.key() == Qt.Key.Key_Escape and self._grip:
            self._grip = self._dragged = None
            self.update()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.view.to_degrees(event.position())
        if event.button() != Qt.MouseButton.LeftButton:
            self._panned_from = event.position()
            self.setCursor(_Cursor.ClosedHandCursor)
        elif (area := self._area()) and (edges := self._edges_at(event.position())):
            self._grip = edges, at, area
        else:
            self._grip = "rb", at, QRectF(at, at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position()
        if self._panned_from is not None:
            self._look(self.view.panned(position - self._panned_from))
            self._panned_from = position
        elif self._grip:
            edges, pressed, area = self._grip
            by = self.view.to_degrees(position) - pressed
            # Latitude runs upwards, so a rectangle's “top” is its south.
            steps = zip("lbrt", (by.x(), by.y(), by.x(), by.y()), strict=True)
            area = area.adjusted(*(step * (edge in edges) for edge, step in steps)).normalized()
            self._dragged = area & QRectF(area.left(), -90, 359, 180)
            self.update()
        else:
            self.setCursor(_CURSORS.get(self._edges_at(position), _Cursor.CrossCursor))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self.setCursor(_Cursor.CrossCursor)
        if event.button() != Qt.MouseButton.LeftButton:
            self._panned_from = None
            return
        grip, area, self._grip, self._dragged = self._grip, self._dragged, None, None
        self.update()
        frame = self.view.to_pixels.mapRect(area or QRectF())
        if area and min(frame.width(), frame.height()) >= _REACH:
            west, east = ((it + 180) % 360 - 180 for it in (area.left(), area.right()))
            box = Box(*(round(it, 2) for it in (west, area.top(), east, area.bottom())))
            if box != self.box:
                self.box = box
                self.chosen.emit()
        elif grip and not self.box and max(frame.width(), frame.height()) < _REACH:
            self.clicked.emit((grip[1].x() + 180) % 360 - 180, grip[1].y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._world())
            if not (area := self._dragged or self._area()):
                return
            frame = self.view.to_pixels.mapRect(area)
            painter.setPen(pen(ACCENT, 2))
            painter.setBrush(faded(ACCENT, 0.14))
            painter.drawRect(frame)
            painter.setBrush(QColor("white"))
            for x in (frame.left(), frame.right()):
                for y in (frame.top(), frame.bottom()):
                    painter.drawRect(QRectF(x - 3, y - 3, 6, 6))

    def _world(self) -> QPixmap:
        dark, ratio = self.palette().window().color().lightness() < 128, self.devicePixelRatioF()
        if self._picture[0] != (key := (self._painter, self.view, dark, ratio)):
            picture = QPixmap(self.size() * ratio)
            picture.setDevicePixelRatio(ratio)
            font = self.font()
            font.setPointSizeF(0.85 * font.pointSizeF())
            with QPainter(picture) as painter:
                painter.setFont(font)
                self._painter.paint(painter, self.view, dark)
            self._picture = key, picture
        return self._picture[1]

    def _area(self) -> QRectF | None:
        """The box in the copy of the world that is in view."""
        if self.box is None:
            return None
        west, south, east, north = self.box
        width = (east - west) % 360
        return QRectF(self.view.nearest(west + width / 2) - width / 2, south, width, north - south)

    def _edges_at(self, point: QPointF) -> str:
        """The first letters of one edge, of the two at a corner, or from inside of all four."""
        area = self._area()
        frame = self.view.to_pixels.mapRect(area or QRectF())
        if not (area and frame.adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(point)):
            return ""
        nearest = (
            min((abs(point.x() - frame.left()), "l"), (abs(point.x() - frame.right()), "r")),
            min((abs(point.y() - frame.top()), "t"), (abs(point.y() - frame.bottom()), "b")),
        )
        return "".join(edge for distance, edge in nearest if distance <= _REACH) or _WHOLE

    def _look(self, view: WorldView) -> None:
        self.view = view
        self.update()

    def _zoom_button(self, picture: str, tip: str, factor: float) -> QToolButton:
        def zoom() -> None:
            area = self._area()
            middle = self.view.to_pixels.map(area.center()) if area else QPointF(-1, -1)
            frame = QRectF(self.rect())
            self._look(
                self.view.zoomed(factor, middle if frame.contains(middle) else frame.center())
            )

        button = icon_button(picture, tip, focus=Qt.FocusPolicy.NoFocus)
        button.setCursor(_Cursor.ArrowCursor)
        button.clicked.connect(zoom)
        return button
