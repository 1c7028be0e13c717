"""The pages on the screen: all of them as they will lie on the table, or one enlarged."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dampfross.editor.features.printing.output import page_image
from dampfross.editor.features.printing.printout import Printout
from dampfross.engine.messages import tr

_TABLE = "#6f7378"
_EDGE = 12
_GAP = 0.04
"""Between pages, as a share of their width."""
_MOST_GUIDES_ACROSS = 3


class PagePreview(QWidget):
    """Paints one page between events, so that a large board never holds up the dialog."""

    turned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(300, 220)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.printout: Printout | None = None
        self.enlarged: int | None = None
        """The page on show, or None for all."""
        self._images: dict[int, tuple[float, QImage]] = {}
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._paint_next)

    @property
    def is_complete(self) -> bool:
        return self._wanted() is None

    def show_printout(self, printout: Printout | None) -> None:
        self.printout, self._images = printout, {}
        keep = printout and self.enlarged is not None and self.enlarged < len(printout.pages)
        self.enlarge(self.enlarged if keep else None)

    def enlarge(self, page: int | None) -> None:
        self.enlarged = page
        self.update()
        self.turned.emit()

    def turn(self, step: int) -> None:
        if self.printout:
            now = self.enlarged if self.enlarged is not None else -1 if step > 0 else 0
            self.enlarge((now + step) % len(self.printout.pages))

    def places(self) -> dict[int, QRectF]:
        """Where each page on show is, in the widget's pixels."""
        laid = self._laid_out()
        whole = QRectF()
        for place in laid.values():
            whole |= place
        if whole.isEmpty():
            return {}
        room = QRectF(self.rect()).adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        scale = min(room.width() / whole.width(), room.height() / whole.height())
        shift = room.center() - whole.center() * scale
        return {
            index: QRectF(it.topLeft() * scale + shift, it.size() * scale)
            for index, it in laid.items()
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(_TABLE))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index, place in self.places().items():
                painter.fillRect(place.translated(1.5, 1.5), QColor(0, 0, 0, 70))
                painter.fillRect(place, Qt.GlobalColor.white)
                if index in self._images:
                    painter.drawImage(place, self._images[index][1])
        self._timer.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit = (index for index, it in self.places().items() if it.contains(event.position()))
        self.enlarge(next(hit, None) if self.enlarged is None else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key())):
            self.turn(step)
        else:
            event.ignore()

    def _laid_out(self) -> dict[int, QRectF]:
        """In millimetres: the board's sheets in their places, and the others to their right."""
        if not self.printout:
            return {}
        pages, places = self.printout.pages, {}
        if self.enlarged is not None:
            return {self.enlarged: QRectF(0, 0, *pages[self.enlarged].size)}
        board, gap = QRectF(), _GAP * min(pages[0].size)
        for index, (_, size, _, tile) in enumerate(pages):
            if tile:
                corner = QPointF(tile.column * (size.width + gap), tile.row * (size.height + gap))
                places[index] = QRectF(corner.x(), corner.y(), *size)
                board |= places[index]
        others = [index for index in range(len(pages)) if index not in places]
        for count, index in enumerate(others):
            size = pages[index].size
            down = max(round(board.height() / size.height), -(-len(others) // _MOST_GUIDES_ACROSS))
            column, row = divmod(count, down)
            left = board.right() + 3 * gap + column * (size.width + gap)
            places[index] = QRectF(left, board.top() + row * (size.height + gap), *size)
        return places

    def _wanted(self) -> tuple[int, float] | None:
        """The next page that has no picture of the right width, and that width."""
        for index, place in self.places().items():
            # Small pages are painted twice as fine, so that their lines do not turn coarse.
            width = place.width() * self.devicePixelRatioF() * (2 if place.width() > 80 else 1)
            if index not in self._images or self._images[index][0] != width:
                return index, width
        return None

    def _paint_next(self) -> None:
        if self.printout and (wanted := self._wanted()):
            index, width = wanted
            page = self.printout.pages[index]
            self._images[index] = width, page_image(page, width / page.size.width)
            self.update()
