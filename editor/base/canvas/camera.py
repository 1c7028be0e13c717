"""Which part of the board is in view, and how large."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dampfross.engine.map import Point

MAX_SCALE = 240.0
_MAX_FIT = 72.0
_MIN_SCALE = 6.0
_MARGIN = 12
_KEPT_IN_VIEW = 96
"""So many pixels of the board cannot be panned away."""


class Camera:
    """Maps board units to a widget's pixels, and keeps the board from getting lost."""

    def __init__(self) -> None:
        self.scale = 32.0
        """Widget pixels from one hex's centre to the next."""
        self.ratio = 1.0
        """Device pixels to a widget pixel."""
        self.size = QSizeF(1, 1)
        self.board = QRectF(0, 0, 1, 1)
        self._origin = QPointF()

    @property
    def device_origin(self) -> tuple[int, int]:
        """Where the board's (0, 0) is. Whole device pixels keep cached chunks sharp."""
        return round(self._origin.x() * self.ratio), round(self._origin.y() * self.ratio)

    @property
    def origin(self) -> QPointF:
        return QPointF(*self.device_origin) / self.ratio

    @property
    def middle(self) -> QPointF:
        return QPointF(self.size.width() / 2, self.size.height() / 2)

    @property
    def visible(self) -> QRectF:
        return QRectF(QPointF(*self.to_board(QPointF())), self.size / self.scale)

    def to_widget(self, point: Point) -> QPointF:
        return self.origin + QPointF(*point) * self.scale

    def to_board(self, position: QPointF) -> Point:
        point = (position - self.origin) / self.scale
        return point.x(), point.y()

    def fit(self) -> None:
        self.scale = min(self._scale_for(self.board), _MAX_FIT)
        self._centre_on(self.board)

    def show(self, area: QRectF) -> None:
        """Bring `area` to the middle, zooming out only if it is too large."""
        self.scale = min(self.scale, self._scale_for(area))
        self._centre_on(area)

    def pan(self, by: QPointF) -> None:
        self._origin += by
        self.keep_board_in_view()

    def zoom(self, factor: float, fixed: QPointF) -> None:
        least = min(_MIN_SCALE, self._scale_for(self.board), self.scale)
        scale = min(max(self.scale * factor, least), MAX_SCALE)
        self._origin = fixed + (self._origin - fixed) * (scale / self.scale)
        self.scale = scale
        self.keep_board_in_view()

    def keep_board_in_view(self) -> None:
        def held(origin: float, low: float, high: float, room: float) -> float:
            kept = min(max(_KEPT_IN_VIEW, self.scale), (high - low) * self.scale, room / 2)
            return min(max(origin, kept - high * self.scale), room - kept - low * self.scale)

        self._origin = QPointF(
            held(self._origin.x(), self.board.left(), self.board.right(), self.size.width()),
            held(self._origin.y(), self.board.top(), self.board.bottom(), self.size.height()),
        )

    def _scale_for(self, area: QRectF) -> float:
        across = max(self.size.width() - 2 * _MARGIN, 16) / max(area.width(), 1)
        down = max(self.size.height() - 2 * _MARGIN, 16) / max(area.height(), 1)
        return min(across, down)

    def _centre_on(self, area: QRectF) -> None:
        self._origin = self.middle - area.center() * self.scale
